use super::*;
use crate::program::Language::{self, C, Cpp, Java, Python, Rust};
use crate::program::Source;

/// The tokens' texts, with `|` between them.
fn tokens(source: &str, language: Language) -> String {
    let code = Code::parse(source, language);
    Vec::from_iter(code.tokens.iter().map(|token| token.text)).join("|")
}

/// A block's statements by their first tokens, with their bodies in brackets.
fn outline(code: &Code, block: usize) -> String {
    let statements = code.outline.blocks[block].statements.iter().map(|&id| {
        let statement = code.statement(id);
        let bodies = statement
            .bodies
            .iter()
            .map(|&body| format!("[{}]", outline(code, body)));
        code.text(statement.tokens.start).to_owned() + &String::from_iter(bodies)
    });
    Vec::from_iter(statements).join(" ")
}

fn unused_lines(text: &str, language: Language) -> Vec<usize> {
    let source = Source::new("a", language, text);
    let lines = 1..=text.lines().count();
    lines
        .filter(|&line| is_line_unused(&source, line))
        .collect()
}

#[test]
fn comments_and_strings_hide_what_is_in_them() {
    for (language, source, expected) in [
        (
            Cpp,
            "a /* < */ <= \"x\\\"<\" // <\r\n'<'",
            "a|<=|\"x\\\"<\"|'<'",
        ),
        (Cpp, "R\"x(\")x\" 1'000 1e-9", "R\"x(\")x\"|1'000|1e-9"),
        (
            Python,
            "a // 2 # <\n'''\n<''' f'{a}'",
            "a|//|2||'''\n<'''|f'{a}'|",
        ),
        (Python, "f(a,\n b) + \\\r\n 1\n\n", "f|(|a|,|b|)|+|1|"),
        (Rust, "'a: 1..n 'b' r#\"\"\"#", "'a|:|1|..|n|'b'|r#\"\"\"#"),
        (Java, "größe >>>= 1L", "größe|>>>=|1L"),
    ] {
        assert_eq!(tokens(source, language), expected);
    }
}

#[test]
fn only_what_a_judge_compiles_is_read() {
    let source = "#include <x>\n#ifdef LOCAL\ndon't\n#elif 0\nb\n#else\nc\n#endif\n\
                  #define f(x) \\\n x+1 // one\n#ifndef ONLINE_JUDGE\nd\n#endif\ne";
    assert_eq!(tokens(source, C), "f|(|x|)||x|+|1||c|e");
}

#[test]
fn brackets_of_types_are_no_comparisons() {
    let code = Code::parse(
        "int f() { map<int, vector<int>> m; return a < b && c > d >> 1; }",
        Cpp,
    );
    let is_operator = |&index: &usize| code.precedence(index).is_some();
    let operators = (0..code.tokens.len())
        .filter(is_operator)
        .map(|index| code.text(index));
    assert_eq!(Vec::from_iter(operators), ["<", "&&", ">", ">>"]);
}

#[test]
fn statements_nest_as_they_are_written() {
    for (language, source, expected) in [
        (
            Cpp,
            "struct S { int a[2] = {1, 2}; S() : b(1) { c(); } } s;
             int main() { rep(i, n) if (a) b; else { c; } do d; while (e);
             sort(all(v), [&](int x) { return x; }); switch (k) { case 1: f; } }",
            "struct[int S[c]] int[rep[if[b][c]] do[d] sort[return] switch[case f]]",
        ),
        (
            Java,
            "class A { static { a(); } void f() throws E { try { b(); } catch (E e) { c(); } } }",
            "class[static[a] void[try[b][c]]]",
        ),
        (
            Rust,
            "fn main() { for i in 0..n { if a { b(); } else if c { d } } let e = 1; }",
            "fn[for[if[b][if[d]]] let]",
        ),
        (
            Python,
            "def f():\r\n\tif a: b; c\r\n\telse:\r\n\t\td[1:]\r\n\r\n\te\r\ng()",
            "def[if[b c][d] e] g",
        ),
    ] {
        assert_eq!(outline(&Code::parse(source, language), 0), expected);
    }
}

#[test]
fn what_main_cannot_reach_is_unused() {
    let cpp = "#define A 1\n#define B g()\nint f() { return A; }\nint g() { return 2; }\n\
               struct S {\nint h() { return f(); }\nbool operator<(S) { return 1; }\n};\n\
               const int MOD = 7;\nint main() { S s; return B; }";
    assert_eq!(unused_lines(cpp, Cpp), [1, 3, 6, 9]);
    let python =
        "MOD = 7\nn = input()\ndef f():\n  return MOD\nclass S:\n  def __lt__(a, b): pass\nS()";
    assert_eq!(unused_lines(python, Python), [1, 3, 4]);
    let java = "class Any {\nint f() { return 1; }\npublic static void main(String[] a) {}\n}";
    assert_eq!(unused_lines(java, Java), [2]);
}

#[test]
fn a_variable_is_visible_from_where_it_is_named_to_the_end_of_its_block() {
    let source =
        "int n, a[9]; int main() { for (int i;;) { int x = a[n]; } int y; here(); int z; }";
    let code = Code::parse(source, C);
    let variables = Variables::find(&code, &used_statements(&code));
    let here = code.tokens.iter().position(|token| token.text == "here");
    let visible = |shape| Vec::from_iter(variables.visible(code.owner(here.unwrap()), shape));
    assert_eq!(visible(Shape::Scalar), ["n", "y"]);
    assert_eq!(visible(Shape::Array), ["a"]);
}
