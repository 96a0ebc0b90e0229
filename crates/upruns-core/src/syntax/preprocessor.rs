//! As much of the C preprocessor as tells which code is compiled. Macros are not expanded: a
//! change is made to the text that the student wrote.

use super::tokens::{Token, TokenKind, tokenize};
use crate::program::Language;
use std::collections::HashSet;
use std::ops::Range;

/// What is defined wherever a solution is judged.
const PREDEFINED: [&str; 3] = ["ONLINE_JUDGE", "__GNUC__", "__cplusplus"];

/// A source's tokens, without its directives and the code that they leave out.
pub struct Preprocessed<'a> {
    /// The macros' tokens, and after them those of the code that is compiled.
    pub tokens: Vec<Token<'a>>,
    /// Each macro's tokens: its name and parameters, an end, its body, and another end.
    pub macros: Vec<Range<usize>>,
}

/// Where we are in one `#if` ... `#endif`.
#[derive(Clone, Copy, PartialEq)]
enum Branch {
    /// This branch is compiled.
    Taken,
    /// No branch has been taken so far, so a later one may be.
    NotYet,
    /// An earlier branch was taken, so the rest are skipped.
    Over,
}

/// Cuts a source into tokens and follows its directives. Only C and C++ have any.
pub fn preprocess(source: &str, language: Language) -> Preprocessed<'_> {
    let mut defined = HashSet::from(PREDEFINED);
    let mut branches: Vec<Branch> = Vec::new();
    let mut tokens = Vec::new();
    let mut macros = Vec::new();
    let mut code = Vec::new();
    for token in tokenize(source, 0..source.len(), language) {
        let is_compiled = branches.iter().all(|&branch| branch == Branch::Taken);
        if token.kind != TokenKind::Directive {
            if is_compiled {
                code.push(token);
            }
            continue;
        }
        let directive = directive_tokens(source, token);
        let words: Vec<&str> = directive.iter().map(|token| token.text).collect();
        let branch = if holds(&words, &defined) {
            Branch::Taken
        } else {
            Branch::NotYet
        };
        match (words.as_slice(), branches.last_mut()) {
            (["if" | "ifdef" | "ifndef", ..], _) => branches.push(branch),
            (["elif" | "else", ..], Some(last @ Branch::NotYet)) => *last = branch,
            (["elif" | "else", ..], Some(last)) => *last = Branch::Over,
            (["endif", ..], _) => drop(branches.pop()),
            (["define", name, ..], _) if is_compiled => {
                defined.insert(name);
                let start = tokens.len();
                push_macro(&mut tokens, &directive[1..]);
                macros.push(start..tokens.len());
            }
            _ => {}
        }
    }
    tokens.extend(code);
    Preprocessed { tokens, macros }
}

/// The tokens of a directive, after its `#`.
pub fn directive_tokens<'a>(source: &'a str, directive: Token) -> Vec<Token<'a>> {
    tokenize(source, directive.start + 1..directive.end(), Language::C)
}

/// Whether a directive's condition is true. One that is too hard to work out counts as true.
fn holds(words: &[&str], defined: &HashSet<&str>) -> bool {
    match words {
        ["ifndef", name]
        | [_, "!", "defined", name]
        | [_, "!", "defined", "(", name, ")"]
        | [_, "!", name] => !defined.contains(name),
        [_, name] if name.starts_with(|c: char| c.is_ascii_digit()) => *name != "0",
        [_, name] | [_, "defined", name] | [_, "defined", "(", name, ")"] => defined.contains(name),
        _ => true,
    }
}

/// Adds a macro's head and its body to `tokens`, each with an end marker. `definition` is what
/// follows `#define`.
fn push_macro<'a>(tokens: &mut Vec<Token<'a>>, definition: &[Token<'a>]) {
    let head_length = match definition {
        [name, open, ..] if open.text == "(" && open.start == name.end() => {
            let close = definition.iter().position(|token| token.text == ")");
            close.map_or(1, |close| close + 1)
        }
        _ => 1,
    };
    let (head, body) = definition.split_at(head_length);
    for part in [head, body] {
        tokens.extend(part);
        tokens.push(Token::end_marker(tokens.last().map_or(0, Token::end)));
    }
}
