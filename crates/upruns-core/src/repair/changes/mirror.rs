//! Code that comes in two halves, such as one for the left and one for the right.

use super::layout::{Place, is_jump};
use crate::repair::change::Need::{Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::subject::Subject;
use crate::syntax::{Precedence, StatementKind, TokenKind};
use std::collections::HashSet;
use std::ops::Range;

/// Parts of names that people use in pairs.
const OPPOSITES: &[(&str, &str)] = &[
    ("left", "right"),
    ("l", "r"),
    ("lo", "hi"),
    ("low", "high"),
    ("lower", "upper"),
    ("prev", "next"),
    ("prv", "nxt"),
    ("pre", "nxt"),
    ("pre", "next"),
    ("pre", "suf"),
    ("prev", "nxt"),
    ("min", "max"),
    ("mn", "mx"),
    ("first", "last"),
    ("first", "second"),
    ("fi", "se"),
    ("f", "s"),
    ("front", "back"),
    ("head", "tail"),
    ("begin", "end"),
    ("start", "end"),
    ("x", "y"),
    ("i", "j"),
    ("a", "b"),
    ("u", "v"),
    ("1", "2"),
];

/// The names that mirror `name`, as `maxLeft` and `minRight` mirror `minLeft`.
pub fn opposites(name: &str) -> Vec<String> {
    let mut names = Vec::new();
    let both_ways = OPPOSITES.iter().flat_map(|&(a, b)| [(a, b), (b, a)]);
    for (part, opposite) in both_ways {
        for spell in [str::to_owned, str::to_uppercase, capitalised] {
            if let Some(rest) = name.strip_prefix(&spell(part)) {
                names.push(spell(opposite) + rest);
            }
            if let Some(rest) = name.strip_suffix(&spell(part)) {
                names.push(rest.to_owned() + &spell(opposite));
            }
        }
    }
    names
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// A statement that was copied from its other half and not mirrored, or whose other half is missing.
pub fn mirror_statement(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let words: HashSet<&str> = subject
        .tokens
        .iter()
        .map(|&index| code.text(index))
        .collect();
    for id in subject.executable_statements() {
        let statement = code.statement(id);
        let tokens = statement.tokens.clone();
        let is_one_line = code.line(tokens.start) == code.line(tokens.end - 1);
        if !is_one_line || statement.kind == StatementKind::Loop || code.is_declaration(id) {
            continue;
        }
        for mirrored in mirror_images(subject, tokens.clone(), &words) {
            proposals.replace(tokens.clone(), &mirrored, Seldom);
            if !is_jump(code, id) {
                proposals.add(
                    tokens.start,
                    Place::after(id).insert(code, &mirrored),
                    Sometimes,
                );
                proposals.add(
                    tokens.start,
                    Place::before(id).insert(code, &mirrored),
                    Seldom,
                );
            }
        }
    }
}

/// Mirrored forms of `tokens`: with `+` and `-` exchanged, with one pair of opposite names
/// exchanged, and with both. Only names among the program's `words` are used.
fn mirror_images(subject: &Subject, tokens: Range<usize>, words: &HashSet<&str>) -> Vec<String> {
    let code = &subject.code;
    let flip_sign = |index| match (code.precedence(index), code.text(index)) {
        (Some(Precedence::Sum), "+") => Some("-"),
        (Some(Precedence::Sum), "-") => Some("+"),
        _ => None,
    };
    let mut images = vec![code.quote_with(tokens.clone(), flip_sign)];
    for index in tokens
        .clone()
        .filter(|&it| code.kind(it) == TokenKind::Word)
    {
        let name = code.text(index);
        let is_alike = |other: &str| {
            let variables = &subject.variables;
            !code.is_variable(index)
                || variables.shape(other) == variables.shape(name)
                    && !variables.is_out_of_scope(other, code.owner(index))
        };
        for opposite in opposites(name)
            .iter()
            .filter(|it| words.contains(it.as_str()) && is_alike(it))
        {
            let exchange = |index| match code.text(index) {
                text if text == name => Some(opposite.as_str()),
                text if text == opposite => Some(name),
                _ => None,
            };
            images.push(code.quote_with(tokens.clone(), exchange));
            images.push(code.quote_with(tokens.clone(), |it| exchange(it).or(flip_sign(it))));
        }
    }
    images.retain(|image| image != code.quote(tokens.clone()));
    images
}
