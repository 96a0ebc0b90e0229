//! Small rewritings that fit a source to be built among many others. They go by its tokens, so they
//! leave strings and comments alone.

use super::preprocessor::directive_tokens;
use super::tokens::{Token, TokenKind, tokenize};
use crate::program::Language;

/// The source with new text for each run of tokens that reads as a pattern. Each of `replacements`
/// is a pattern, which has spaces between its tokens, and its new text.
pub fn with_replacements(
    source: &str,
    language: Language,
    replacements: &[(&str, &str)],
) -> String {
    rewritten(source, language, |tokens| {
        replacements.iter().find_map(|&(pattern, text)| {
            let count = pattern.split(' ').count();
            let texts = tokens.iter().take(count).map(|token| token.text);
            texts.eq(pattern.split(' ')).then_some((count, text))
        })
    })
}

/// A Java source without the statement that names its package.
pub fn without_package(source: &str) -> String {
    rewritten(source, Language::Java, |tokens| {
        if tokens[0].text != "package" {
            return None;
        }
        Some((tokens.iter().position(|it| it.text == ";")? + 1, ""))
    })
}

/// A C or C++ source without its `#pragma GCC optimize` lines.
pub fn without_optimisation(source: &str) -> String {
    rewritten(source, Language::Cpp, |tokens| {
        if tokens[0].kind != TokenKind::Directive {
            return None;
        }
        let words = directive_tokens(source, tokens[0]).into_iter().take(3);
        let optimises = words.map(|it| it.text).eq(["pragma", "GCC", "optimize"]);
        optimises.then_some((1, ""))
    })
}

/// `replace` is given the tokens from each one on, and may give a number of them and their new text.
fn rewritten<'a>(
    source: &str,
    language: Language,
    replace: impl Fn(&[Token]) -> Option<(usize, &'a str)>,
) -> String {
    let tokens = tokenize(source, 0..source.len(), language);
    let mut text = String::new();
    let (mut index, mut copied) = (0, 0);
    while index < tokens.len() {
        let Some((count, new)) = replace(&tokens[index..]) else {
            index += 1;
            continue;
        };
        text += &source[copied..tokens[index].start];
        text += new;
        index += count;
        copied = tokens[index - 1].end();
    }
    text + &source[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn code_is_rewritten_however_it_is_spaced_and_text_is_not() {
        let source = "package a.b; System\n.exit (0); f(\"System.exit(\"); // package c;";
        let replaced = with_replacements(source, Language::Java, &[("System . exit", "end")]);
        assert_eq!(
            without_package(&replaced),
            " end (0); f(\"System.exit(\"); // package c;"
        );

        let source = "# pragma GCC optimize(\"O3\")\n#pragma once\nint a;";
        assert_eq!(without_optimisation(source), "\n#pragma once\nint a;");
    }
}
