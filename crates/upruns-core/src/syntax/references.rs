//! What a source says about other files: the headers that it includes and the modules that it uses.

use super::preprocessor::directive_tokens;
use super::tokens::{Token, TokenKind, tokenize};
use crate::program::Language;
use std::collections::BTreeSet;

/// The paths that a C or C++ source has in quotes in its directives, as in `#include "lib/a.h"`.
///
/// Those in a `#define` and in code that is left out are among them, since only a compiler can tell
/// which are read.
pub fn quoted_includes(source: &str) -> Vec<&str> {
    let mut paths = Vec::new();
    for directive in directives(source) {
        let tokens = directive_tokens(source, directive);
        let quoted = tokens.iter().filter(|it| it.kind == TokenKind::Quoted);
        paths.extend(quoted.map(|token| token.text.trim_matches('"')));
    }
    paths
}

/// The headers that a C or C++ source includes, in any of its branches.
pub fn included_headers(source: &str) -> Vec<String> {
    let headers = directives(source).filter_map(|directive| included_by(source, directive));
    headers.collect()
}

/// Whether a C or C++ source includes `header`, in any of its branches.
pub fn includes(source: &str, header: &str) -> bool {
    included_headers(source).iter().any(|it| it == header)
}

/// Whether nothing but comments comes before the include of `header` in a C or C++ source.
pub fn starts_by_including(source: &str, header: &str) -> bool {
    let Some(&first) = tokenize(source, 0..source.len(), Language::Cpp).first() else {
        return false;
    };
    // A backslash at the end of a line joins the next one to a comment.
    let mut lines_before = source[..first.start].lines();
    let may_be_in_comment = lines_before.any(|line| line.trim_end().ends_with('\\'));
    first.kind == TokenKind::Directive
        && !may_be_in_comment
        && included_by(source, first).as_deref() == Some(header)
}

fn directives(source: &str) -> impl Iterator<Item = Token<'_>> {
    let tokens = tokenize(source, 0..source.len(), Language::Cpp).into_iter();
    tokens.filter(|token| token.kind == TokenKind::Directive)
}

/// The header that a directive includes, if it does.
fn included_by(source: &str, directive: Token) -> Option<String> {
    let tokens = directive_tokens(source, directive);
    let words: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    match words.as_slice() {
        ["include", "<", name @ .., ">"] => Some(name.concat()),
        ["include", quoted] => Some(quoted.trim_matches('"').into()),
        _ => None,
    }
}

/// The names in a Python source's imports that may be modules or packages. For `from a.b import c`
/// they are `a`, `b` and `c`.
pub fn imported_names(source: &str) -> BTreeSet<&str> {
    let tokens = tokenize(source, 0..source.len(), Language::Python);
    let ends_statement = |it: &Token| it.kind == TokenKind::End || matches!(it.text, ";" | ":");
    let mut names = BTreeSet::new();
    for statement in tokens.split(ends_statement) {
        let first = statement.first().map(|token| token.text);
        if !matches!(first, Some("import" | "from")) {
            continue;
        }
        for pair in statement.windows(2) {
            let is_name =
                pair[1].kind == TokenKind::Word && !matches!(pair[1].text, "import" | "as");
            if is_name && pair[0].text != "as" {
                names.insert(pair[1].text);
            }
        }
    }
    names
}

/// Every name by which a source could mean another file or a folder, with or without an extension.
///
/// Java finds a class's file by any use of its name, Python can import by a string, and Rust can
/// give a module a path. So outside C and C++ this is every word, and every part of a string.
pub fn possible_file_names(source: &str, language: Language) -> BTreeSet<&str> {
    if matches!(language, Language::C | Language::Cpp) {
        let paths = quoted_includes(source).into_iter();
        return paths.flat_map(|path| path.split(['/', '\\'])).collect();
    }
    let mut names = BTreeSet::new();
    for token in tokenize(source, 0..source.len(), language) {
        match token.kind {
            TokenKind::Word => _ = names.insert(token.text),
            TokenKind::Quoted => names.extend(token.text.split(['/', '\\', '.', '"', '\''])),
            _ => {}
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    const BITS: &str = "bits/stdc++.h";

    #[test]
    fn only_comments_may_come_before_the_first_include() {
        for (before, is_first) in [
            ("", true),
            ("\r\n  // a comment\r\n/* and\n#define one more */ ", true),
            ("#define _GLIBCXX_DEBUG\n", false),
            ("#pragma GCC optimize(\"O3\")\n", false),
            ("#include <cstdio>\n", false),
            ("#ifdef LOCAL\n", false),
            ("// ", false),
            ("// C:\\\n", false),
            ("/* ", false),
        ] {
            let source = format!("{before}# include<bits/stdc++.h> // all\nint main() {{}}");
            assert_eq!(starts_by_including(&source, BITS), is_first, "{before}");
        }
    }

    #[test]
    fn includes_are_found_in_every_branch_and_in_no_comment() {
        let source = "#ifdef LOCAL\n#include \"lib/a.h\"\n#endif\n#define B \"b.h\"\n\
                      // #include \"c.h\"\nchar *d = \"d.h\";\n#include <bits/stdc++.h>";
        assert_eq!(quoted_includes(source), ["lib/a.h", "b.h"]);
        assert!(includes(source, BITS) && includes(source, "lib/a.h"));
        assert!(!includes(source, "c.h"));
    }

    #[test]
    fn imports_are_found_wherever_a_statement_starts() {
        let source = "import a, b.c as x; import d\nif y: from .e import (\n f as z)\n\
                      # import no\n'''\nimport never\n'''\nyield from w";
        assert_eq!(
            Vec::from_iter(imported_names(source)),
            ["a", "b", "c", "d", "e", "f"]
        );
    }
}
