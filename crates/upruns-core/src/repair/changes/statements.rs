//! Statements that should not be there, and statements that are missing.

use super::layout::{Place, is_jump, removal, terminated};
use super::output::has_words;
use crate::repair::change::Need::{Often, Rarely, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::subject::{Subject, nearest};
use crate::syntax::{Code, PRINTS, Shape, StatementKind, TokenKind, is_among};
use std::collections::BTreeSet;
use std::ops::Range;

/// A statement is copied to this many of the nearest places.
const MOST_PLACES: usize = 50;

/// Words that mark a statement as reading input or setting up the streams. Such a statement is
/// hardly ever needed at a second place.
const INPUT_AND_SETUP: &str =
    "cin scanf input readline read_line nextInt freopen sync_with_stdio tie";

/// One statement, or two in a row, that should not be there.
pub fn remove(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for id in subject
        .executable_statements()
        .filter(|&it| !code.is_declaration(it))
    {
        let start = code.statement(id).tokens.start;
        let own = || code.own_tokens(id);
        let prints_words = own().any(|it| is_among(code.text(it), PRINTS))
            && own().any(|it| code.kind(it) == TokenKind::Quoted && has_words(code.text(it)));
        let is_for_debugging = prints_words || is_among(code.text(start), "freopen assert");
        proposals.add(
            start,
            vec![removal(code, &[id])],
            if is_for_debugging { Often } else { Sometimes },
        );
        let next = code.outline.later_siblings(id).first();
        if let Some(&next) = next.filter(|&&it| !code.is_declaration(it)) {
            proposals.add(
                start,
                vec![removal(code, &[id, next])],
                if is_for_debugging { Often } else { Rarely },
            );
        }
    }
}

/// A declaration that hides the variable that it was meant to set.
pub fn shadowing(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for id in subject.executable_statements() {
        let tokens = code.statement(id).tokens.clone();
        let Some(owner) = code.block_of(id).owner.filter(|_| code.is_declaration(id)) else {
            continue;
        };
        let Some(name) = tokens.clone().find(|&it| code.is_variable(it)) else {
            continue;
        };
        let is_known_outside = subject
            .variables
            .unknown(code, name..name + 1, owner)
            .is_empty();
        match code.after(name) {
            "=" if is_known_outside => {
                proposals.replace(tokens.start..name + 1, code.text(name), Often)
            }
            ";" if is_known_outside => proposals.add(name, vec![removal(code, &[id])], Often),
            _ => {}
        }
    }
}

/// A `break`, a `continue` or a `return` that is missing at the end of a branch, or as an `else`.
pub fn missing_jump(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let ends = subject
        .executable_statements()
        .filter(|&id| code.ends_branch(id) && !is_jump(code, id));
    for place in ends.map(Place::after).chain(Place::new_branches(subject)) {
        let jumps: &[&str] = match place.enclosing_loop(code) {
            Some(_) => &["break", "continue"],
            None => &["return"],
        };
        for jump in jumps {
            proposals.add(
                place.token(code),
                place.insert(code, &terminated(code, jump)),
                Sometimes,
            );
        }
    }
}

/// A statement that is needed at a second place, perhaps with another variable in it.
pub fn repeat(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let variables = &subject.variables;
    let mut places = Place::all(subject);
    places.extend(Place::new_branches(subject));
    places.sort_by_key(|place| place.token(code));
    for id in subject.executable_statements() {
        let Some(tokens) = repeatable(code, id) else {
            continue;
        };
        let names = variables.among(code, tokens.clone());
        for place in nearest(&places, |it| it.token(code), tokens.start, MOST_PLACES) {
            let at = place.token(code);
            if code.function_of(place.anchor) != code.function_of(id) {
                continue;
            }
            let block = code.block_of(place.anchor);
            let is_at_end = !place.is_after || block.statements.last() == Some(&place.anchor);
            let is_same_block = code.statement(place.anchor).block == code.statement(id).block;
            // What one branch does, the other often should too.
            let is_other_branch =
                !is_same_block && first_branch(code, place.anchor) == first_branch(code, id);
            let need = match (is_other_branch, is_at_end) {
                _ if place.is_else => {
                    Seldom.rarer_if(!code.statement(place.anchor).tokens.contains(&tokens.start))
                }
                (true, true) => Sometimes,
                (true, false) => Seldom,
                (false, true) if !is_same_block => Seldom,
                (false, _) => Rarely,
            };
            let unknown = variables.unknown(code, tokens.clone(), place.anchor);
            if unknown.is_empty() {
                proposals.add(at, place.insert(code, code.quote(tokens.clone())), need);
            }
            // Copies in which one variable is replaced by another that is named at the new place.
            let head = block
                .owner
                .into_iter()
                .flat_map(|owner| code.own_tokens(owner));
            let named_here: BTreeSet<&str> = head
                .chain(code.own_tokens(place.anchor))
                .map(|it| code.text(it))
                .collect();
            for &old in names
                .iter()
                .filter(|&&old| unknown.iter().all(|&it| it == old))
            {
                let shape = variables.shape(old).unwrap_or(Shape::Scalar);
                let others = variables.visible(place.anchor, shape);
                for new in others.filter(|new| named_here.contains(new) && !names.contains(new)) {
                    let need = if named_here.contains(old) {
                        need.rarer().rarer()
                    } else {
                        need.rarer()
                    };
                    proposals.add(
                        at,
                        place.insert(code, &code.quote_renamed(tokens.clone(), old, new)),
                        need,
                    );
                }
            }
        }
    }
}

/// The part of a one-line statement that could run again: all of it, or a declaration's assignment.
fn repeatable(code: &Code, id: usize) -> Option<Range<usize>> {
    let statement = code.statement(id);
    let mut tokens = statement.tokens.clone();
    if code.is_declaration(id) {
        tokens.start = tokens
            .clone()
            .find(|&it| code.is_variable(it) && code.after(it) == "=")?;
    }
    let is_plain = statement.kind == StatementKind::Simple
        && code.line(tokens.start) == code.line(tokens.end - 1)
        && !is_jump(code, id)
        && !tokens
            .clone()
            .any(|it| is_among(code.text(it), INPUT_AND_SETUP));
    is_plain.then_some(tokens)
}

/// The `if` that starts the chain of branches that a statement is directly in, or else the statement.
fn first_branch(code: &Code, id: usize) -> usize {
    let is_branching = |&it: &usize| code.statement(it).kind == StatementKind::If;
    code.outline
        .ancestors(id)
        .skip(1)
        .take_while(is_branching)
        .last()
        .unwrap_or(id)
}
