//! The loops of a program: which ones a line is in, and whether they must end.

use super::code::Code;
use super::outline::StatementKind;
use std::ops::Range;

/// The methods that make a list longer, in the five languages.
const GROWING_METHODS: [&str; 8] = [
    "append",
    "extend",
    "insert",
    "add",
    "push",
    "push_back",
    "emplace_back",
    "offer",
];

/// The operators that change a counter.
const CHANGING_OPERATORS: [&str; 7] = ["=", "+=", "-=", "*=", "/=", "++", "--"];

impl Code<'_> {
    /// Every loop, each before those inside it.
    pub fn loops(&self) -> impl DoubleEndedIterator<Item = usize> {
        let statements = 0..self.outline.statements.len();
        statements.filter(|&id| self.statement(id).kind == StatementKind::Loop)
    }

    /// The loops that a line is part of, the innermost first.
    pub fn loops_around(&self, line: usize) -> impl Iterator<Item = usize> {
        self.loops().rev().filter(move |&id| {
            let tokens = &self.statement(id).tokens;
            (self.line(tokens.start)..=self.line(tokens.end - 1)).contains(&line)
        })
    }

    /// Whether a loop counts up to a bound or goes through a list, and its body changes neither the
    /// counter nor the list's length. Such a loop ends if its body does.
    pub fn is_counted_loop(&self, id: usize) -> bool {
        let tokens = self.statement(id).tokens.clone();
        if ["while", "do", "loop"].contains(&self.text(tokens.start)) {
            return false;
        }
        let (head, body): (Vec<usize>, Vec<usize>) =
            tokens.clone().partition(|&index| self.owner(index) == id);
        let uses_in_body = |name: usize| {
            let is_same = move |index: &usize| self.text(*index) == self.text(name);
            body.iter().copied().filter(is_same)
        };
        let grows =
            |index| self.after(index) == "." && GROWING_METHODS.contains(&self.text(index + 2));
        let mut names = head.into_iter().filter(|&index| self.is_name(index));
        if names.any(|name| uses_in_body(name).any(grows)) {
            return false;
        }

        let parts = self.split(self.inside(tokens.start + 1), ";");
        let [_, condition, step] = &parts[..] else {
            return true;
        };
        let is_changed = |index| {
            CHANGING_OPERATORS.contains(&self.after(index))
                || ["++", "--"].contains(&self.before(index))
        };
        self.counter(condition, step)
            .is_some_and(|counter| !uses_in_body(counter).any(is_changed))
    }

    /// The variable that the `step` of a `for` as in C moves towards the bound in its `condition`.
    fn counter(&self, condition: &Range<usize>, step: &Range<usize>) -> Option<usize> {
        let counter = step.clone().find(|&index| self.is_name(index))?;
        let steps_with = |signs: [&str; 2]| step.clone().any(|it| signs.contains(&self.text(it)));
        let nears_bound = match self.after(condition.start) {
            "<" | "<=" | "!=" => steps_with(["++", "+="]),
            ">" | ">=" => steps_with(["--", "-="]),
            _ => false,
        };
        (nears_bound && self.text(condition.start) == self.text(counter)).then_some(counter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;

    #[test]
    fn a_line_is_in_the_loops_that_span_it() {
        let source = "while a:\n    for x in a:\n        f(x)\n    a = b\nprint(a)\n";
        let code = Code::parse(source, Language::Python);
        let heads = |line| -> Vec<usize> {
            let head = |id| code.line(code.statement(id).tokens.start);
            code.loops_around(line).map(head).collect()
        };
        assert_eq!(heads(3), [2, 1]);
        assert_eq!(heads(4), [1]);
        assert_eq!(heads(5), [0; 0]);
    }

    #[test]
    fn only_a_loop_that_nears_its_end_by_itself_is_counted() {
        for (source, is_counted) in [
            ("for (int i = 0; i < n; i++) b.push_back(a[i]);", true),
            ("for (int i = n; i >= 1; --i) { a[i] = 0; }", true),
            ("for (int x : a) b.push_back(x);", true),
            ("for (int i = 0; i < a.size(); i++) a.push_back(1);", false),
            ("for (int i = 0; i < n; i++) { if (a[i]) i--; }", false),
            ("for (int j = 0; j < n; i++) f(j);", false),
            ("for (int i = n; i > 0; i++) f(i);", false),
            ("for (;;) f();", false),
            ("while (n--) f();", false),
        ] {
            let text = format!("int main() {{ {source} }}");
            let code = Code::parse(&text, Language::Cpp);
            let only = code.loops().next().unwrap();
            assert_eq!(code.is_counted_loop(only), is_counted, "{source}");
        }
    }
}
