//! Statements that should not be there, and statements that are missing.

use super::layout::{Place, is_jump, removal, terminated};
use crate::program::Language;
use crate::repair::change::Need::{Hardly, Often, Rarely, Seldom, Sometimes};
use crate::repair::change::{Need, Proposals, Subject};
use crate::syntax::{Code, Precedence, Shape, StatementKind, is_among};
use std::collections::BTreeSet;
use std::ops::Range;

/// The most lines between a statement and a place to which it is copied.
const FURTHEST_COPY: usize = 25;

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
        let is_for_debugging = is_among(code.text(start), "freopen assert");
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

/// A `break`, a `continue` or a `return` that is missing at the end of a branch.
pub fn missing_jump(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for id in subject.executable_statements() {
        if !code.ends_branch(id) || is_jump(code, id) {
            continue;
        }
        let place = Place::after(id);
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

/// A variable that is not stepped, reset, or given the value that it has just been compared with.
pub fn missing_update(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let is_constant = |index| {
        let mut declaration = code.own_tokens(code.owner(index));
        declaration.any(|it| is_among(code.text(it), "const constexpr final"))
    };
    let mut assigned = BTreeSet::new();
    for &index in &subject.tokens {
        if code.is_variable(index) && code.after(index) == "=" && !is_constant(index) {
            assigned.insert(code.text(index));
        }
    }
    for place in Place::all(subject) {
        let Some(enclosing_loop) = place.enclosing_loop(code) else {
            continue;
        };
        // Within a block the exact place seldom matters, so its ends are tried first.
        let is_last = place.is_after && code.outline.later_siblings(place.anchor).is_empty();
        let mut insert = |expression: String, need: Need| {
            let need = if is_last { need } else { need.rarer() };
            proposals.add(
                place.token(code),
                place.insert(code, &terminated(code, &expression)),
                need,
            );
        };
        for (left, right) in comparisons_around(code, place.anchor) {
            for (target, value) in [(left.clone(), right.clone()), (right, left)] {
                let both = target.start.min(value.start)..target.end.max(value.end);
                if subject
                    .variables
                    .unknown(code, both, place.anchor)
                    .is_empty()
                    && code.is_variable(target.start)
                    && code.term(target.start) == target
                    && code.before(target.end) != ")"
                {
                    insert(
                        format!("{} = {}", code.quote(target), code.quote(value)),
                        Seldom,
                    );
                }
            }
        }
        let in_loop = subject
            .variables
            .among(code, code.statement(enclosing_loop).tokens.clone());
        let visible = |shape| {
            subject
                .variables
                .visible(place.anchor, shape)
                .filter(|it| in_loop.contains(it))
        };
        for name in visible(Shape::Scalar).filter(|it| assigned.contains(it)) {
            insert(format!("{name} += 1"), Seldom);
            insert(format!("{name} -= 1"), Rarely);
            insert(format!("{name} = 0"), Rarely);
            for other in visible(Shape::Scalar).filter(|&it| it != name) {
                insert(
                    format!("{name} = {other}"),
                    if is_last { Rarely } else { Hardly },
                );
            }
        }
        for name in visible(Shape::Object).filter(|_| code.language != Language::C) {
            insert(format!("{name}.clear()"), Rarely);
        }
    }
}

/// The two sides of each comparison in the heads of the two statements around `id`, and in those
/// of the `if` statements before it in its block.
fn comparisons_around(code: &Code, id: usize) -> Vec<(Range<usize>, Range<usize>)> {
    let earlier = code
        .block_of(id)
        .statements
        .iter()
        .copied()
        .filter(|&it| it <= id);
    let branches = earlier.filter(|&it| code.statement(it).kind == StatementKind::If);
    let heads = code.outline.ancestors(id).skip(1).take(2).chain(branches);
    let tokens = heads.flat_map(|head| code.own_tokens(head));
    let comparisons = tokens.filter(|&it| code.precedence(it) == Some(Precedence::Comparison));
    comparisons.filter_map(|it| code.operands(it)).collect()
}

/// A statement that is needed at a second place, perhaps with another variable in it.
pub fn repeat(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let variables = &subject.variables;
    let places = Place::all(subject);
    for id in subject.executable_statements() {
        let Some(tokens) = repeatable(code, id) else {
            continue;
        };
        let names = variables.among(code, tokens.clone());
        for place in &places {
            let at = place.token(code);
            if code.line(at).abs_diff(code.line(tokens.start)) > FURTHEST_COPY
                || code.function_of(place.anchor) != code.function_of(id)
            {
                continue;
            }
            let block = code.block_of(place.anchor);
            let is_at_end = !place.is_after || block.statements.last() == Some(&place.anchor);
            let is_same_block = code.statement(place.anchor).block == code.statement(id).block;
            // What one branch does, the other often should too.
            let is_other_branch =
                !is_same_block && first_branch(code, place.anchor) == first_branch(code, id);
            let need = match (is_other_branch, is_at_end) {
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
