//! The line of a source that prints what is not part of the answer.

use super::causes::quoted;
use super::finding::{Finding, Kind};
use super::loose_output::is_text;
use crate::program::Source;
use crate::syntax::{Code, PRINTS, StatementKind, TokenKind, is_among, used_statements};
use std::cmp::Reverse;
use upruns_text::clipped;

/// Enough of a prompt or a label to know it by.
const QUOTED_CHARS: usize = 40;

/// The words that send what is printed to standard error.
const STANDARD_ERROR: &str = "stderr err";

const ADVICE: &str = "A judge compares all that is printed, so remove prompts, labels and \
    debugging text.";

/// The finding for an `output` that holds more than an attempt at the `answer`.
pub fn finding(source: Option<&Source>, answer: &str, output: &str) -> Finding {
    let mut line = None;
    let mut extra = "more than the answer".into();
    if let Some(source) = source {
        let code = Code::parse(&source.text, source.language);
        if let Some((number, text)) = first_printed_literal(&code, output) {
            line = Some(number);
            let text = clipped(text, QUOTED_CHARS);
            extra = format!("{}, which is not part of the answer", quoted(&text));
        } else if starts_with_extra(answer, output) {
            line = first_print(&code);
        }
    }
    let message = format!("The program prints {extra}. {ADVICE}");
    Finding::new(Kind::ExtraOutput, line, message)
}

/// The quoted text of the source that comes first in the output, and the line that it stands on.
fn first_printed_literal<'a>(code: &Code<'a>, output: &str) -> Option<(usize, &'a str)> {
    let mut printed = Vec::new();
    for (index, token) in code.tokens.iter().enumerate() {
        if token.kind != TokenKind::Quoted {
            continue;
        }
        // Python's `f` and its like stand before the quotes.
        let literal = token.text.trim_start_matches(char::is_alphabetic);
        for text in fixed_parts(literal.trim_matches(['"', '\''])) {
            if let Some(place) = output.find(text) {
                printed.push((place, Reverse(text.len()), code.line(index), text));
            }
        }
    }
    let (_, _, line, text) = printed.into_iter().min()?;
    Some((line, text))
}

/// The parts of a string literal that are printed as they stand: those between its escapes, such
/// as `\n`, and its placeholders, such as `%d` and `{n}`.
fn fixed_parts(literal: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    let mut rest = literal;
    while let Some(start) = rest.find(['\\', '%', '{']) {
        parts.push(&rest[..start]);
        let after = &rest[start + 1..];
        let closing = match rest.as_bytes()[start] {
            b'{' => after.split_once('}'),
            b'%' => after.split_once(|c: char| c.is_alphabetic() && c != 'l'),
            _ => after.split_once(|_| true),
        };
        rest = closing.map_or("", |(_, rest)| rest);
    }
    parts.push(rest);
    let trimmed = parts.into_iter().map(str::trim);
    trimmed.filter(|part| part.contains(is_text)).collect()
}

/// Whether the output's first line cannot be the start of the answer.
fn starts_with_extra(answer: &str, output: &str) -> bool {
    let first_line = output.lines().next().unwrap_or_default();
    let mut due = answer.split_whitespace();
    (first_line.split_whitespace()).any(|word| due.next() != Some(word))
}

/// The line that prints first, if the source makes that plain: there are several, all in one
/// function, and the first is under no `if`.
fn first_print(code: &Code) -> Option<usize> {
    let is_used = used_statements(code);
    let holds = |id, words| code.own_tokens(id).any(|it| is_among(code.text(it), words));
    let prints = (0..code.outline.statements.len())
        .filter(|&id| is_used[id] && holds(id, PRINTS) && !holds(id, STANDARD_ERROR));
    let [first, ref others @ ..] = Vec::from_iter(prints)[..] else {
        return None;
    };
    let is_beside_first = |&other: &usize| code.function_of(other) == code.function_of(first);
    let mut enclosing = code.outline.ancestors(first);
    let is_conditional = enclosing.any(|id| code.statement(id).kind == StatementKind::If);
    if others.is_empty() || !others.iter().all(is_beside_first) || is_conditional {
        return None;
    }
    Some(code.line(code.statement(first).tokens.start))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::program::Language;

    fn line(source: &str, output: &str) -> Option<usize> {
        let source = Source::new("a.py", Language::Python, source);
        finding(Some(&source), "5\n", output).line
    }

    #[test]
    fn the_line_is_that_of_the_first_text_that_was_printed() {
        let source = r#"# print("Enter n:")
print("never shown")
print(f"Pass {number}: {values}")
print("n is %lld\n" % n)
n = int(input('Enter n: '))"#;
        assert_eq!(line(source, "Enter n: Pass 1: 5\n"), Some(5));
        assert_eq!(line(source, "Pass 1: 5\n"), Some(3));
        assert_eq!(line(source, "n is 4\n5\n"), Some(4));
    }

    #[test]
    fn without_text_a_line_is_named_only_if_it_must_have_printed_first() {
        let plain = "print(n, file=sys.stderr)\nprint(values)\nprint(*run)\n";
        assert_eq!(line(plain, "[5]\n5\n"), Some(2));
        assert_eq!(line(plain, "5\n[5]\n"), None);
        assert_eq!(line("if n > 9:\n    print(n)\nprint(n)\n", "1\n5\n"), None);
        let calls = "def show():\n    print(*run)\nprint(n)\nshow()\n";
        assert_eq!(line(calls, "1\n5\n"), None);
    }
}
