//! Statements in the wrong block or the wrong order, and blocks of the wrong sort.

use super::layout::{Place, removal, tokens_of, unindented};
use crate::program::Language;
use crate::repair::change::Need::{Often, Rarely, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::edit::Edit;
use crate::repair::subject::{Subject, nearest};
use crate::syntax::{StatementKind, is_among};
use std::ops::Range;

/// A statement is moved to any place within this many lines.
const NEAR_LINES: usize = 3;

/// It is also moved to the ends of the blocks among this many of the nearest places.
const MOST_PLACES: usize = 30;

/// The most lines that are moved together.
const MOST_MOVED_LINES: usize = 7;

/// `if` for `while`, and one jump for another.
pub fn keyword(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for id in subject.executable_statements() {
        let statement = code.statement(id);
        let start = statement.tokens.start;
        match code.text(start) {
            "if" if statement.bodies.len() == 1 => {
                proposals.replace_token(start, "while", Sometimes)
            }
            "while" => proposals.replace_token(start, "if", Seldom),
            "break" => proposals.replace_token(start, "continue", Often),
            "continue" => proposals.replace_token(start, "break", Often),
            "return" if Place::before(id).enclosing_loop(code).is_some() => {
                // The semicolon stays, in the languages that have one.
                let end = match code.language {
                    Language::Python => statement.tokens.end,
                    _ => statement.tokens.end - 1,
                };
                proposals.replace(start..end, "break", Seldom);
                proposals.replace(start..end, "continue", Seldom);
            }
            _ => {}
        }
    }
}

/// `if (...);` and `for (...);`, which leave the real body outside.
pub fn stray_semicolon(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for id in subject.executable_statements() {
        let start = code.statement(id).tokens.start;
        let block = code.block_of(id);
        if code.text(start) == ";"
            && !block.is_enclosed
            && let Some(&next) = block
                .owner
                .and_then(|it| code.outline.later_siblings(it).first())
        {
            let body = code.bytes(code.statement(next).tokens.clone());
            let edits = vec![
                Edit::new(code.bytes(start..start + 1), ""),
                Edit::reach(body.end),
            ];
            proposals.add(start, edits, Often);
        }
    }
}

/// An `else` that is missing or should not be there.
pub fn else_branch(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let is_python = code.language == Language::Python;
    for id in subject
        .executable_statements()
        .filter(|&it| code.statement(it).kind == StatementKind::If)
    {
        for index in code.own_tokens(id) {
            match code.text(index) {
                "elif" => proposals.replace_token(index, "if", Sometimes),
                "else" if !is_python => proposals.remove_token(index, Sometimes),
                _ => {}
            }
        }
        // The statement after the `if` may have been meant as its `else`.
        let Some(&next) = code.outline.later_siblings(id).first() else {
            continue;
        };
        let tokens = code.statement(next).tokens.clone();
        let text = code.quote(tokens.clone());
        let (branch, need) = match (code.language, code.text(tokens.start)) {
            _ if code.is_declaration(next) => continue,
            (Language::Python, "if") => (format!("el{text}"), Often),
            (_, "if") => (format!("else {text}"), Often),
            (Language::Python, _) => (format!("else: {text}"), Seldom),
            (Language::Rust, _) => (format!("else {{ {text} }}"), Seldom),
            _ => (format!("else {text}"), Seldom),
        };
        let head = code.bytes(code.statement(id).tokens.clone()).start;
        proposals.add(
            tokens.start,
            vec![Edit::reach(head), Edit::new(code.bytes(tokens), branch)],
            need,
        );
    }
}

/// A `for` as in C that runs the wrong way.
pub fn reverse_loop(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in subject.uses_of("for").iter().filter(|_| code.is_like_c()) {
        let [start, test, step] = &code.split(code.inside(index + 1), ";")[..] else {
            continue;
        };
        let Some(equals) = start
            .clone()
            .find(|&it| code.text(it) == "=" && test.len() > 2)
        else {
            continue;
        };
        let name = code.text(test.start);
        let first = code.quote(equals + 1..start.end);
        let bound = code.quote(test.start + 2..test.end);
        let head = match code.after(test.start) {
            "<" => format!("{bound} - 1; {name} >= {first}; {name}--"),
            "<=" => format!("{bound}; {name} >= {first}; {name}--"),
            ">" => format!("{bound} + 1; {name} <= {first}; {name}++"),
            ">=" => format!("{bound}; {name} <= {first}; {name}++"),
            _ => continue,
        };
        proposals.replace(equals + 1..step.end, head, Seldom);
    }
}

/// One or two statements at another place. That covers two statements in the wrong order, missing
/// braces, wrong indentation, and a statement on the wrong side of a loop's head.
pub fn move_statements(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let places = Place::all(subject);
    for id in subject.executable_statements() {
        let mut groups = vec![vec![id]];
        if let Some(&next) = code.outline.later_siblings(id).first() {
            groups.push(vec![id, next]);
        }
        for moved in groups {
            let tokens = tokens_of(code, &moved);
            let lines = code.line(tokens.start)..=code.line(tokens.end - 1);
            if lines.clone().count() > MOST_MOVED_LINES {
                continue;
            }
            let text = unindented(code, &moved);
            // It sets a variable from no other, as `int count = 0;` and `row = []` do.
            let is_reset = subject.variables.among(code, tokens.clone()).len() == 1;
            let around = code
                .block_of(id)
                .owner
                .filter(|&it| code.block_of(it).is_run);
            let outside = around.map(|it| [Place::before(it), Place::after(it)]);
            let nearby = nearest(&places, |it| it.token(code), tokens.start, MOST_PLACES);
            for place in nearby.iter().chain(outside.iter().flatten()) {
                let line = code.line(place.token(code));
                let is_near =
                    line + NEAR_LINES >= *lines.start() && line <= lines.end() + NEAR_LINES;
                let anchor = code.statement(place.anchor);
                // Into a loop or a branch beside it, or out of its own: a reset in the wrong loop.
                let target = code.block_of(place.anchor).owner;
                let is_at_end = !place.is_after || place.following(code).is_empty();
                let changes_block = Some(place.anchor) == around
                    || is_at_end
                        && target
                            .is_some_and(|it| code.statement(it).block == code.statement(id).block);
                let stays_in_block = anchor.block == code.statement(id).block && moved.len() == 1;
                if !(is_near || changes_block || stays_in_block)
                    || tokens.contains(&anchor.tokens.start)
                    || code.function_of(place.anchor) != code.function_of(id)
                {
                    continue;
                }
                if !keeps_scopes(subject, &moved, *place) {
                    continue;
                }
                let token = place.token(code);
                let mut between = if token < tokens.start {
                    token + 1..tokens.start
                } else {
                    tokens.end..token
                };
                // If only braces and line ends lie between, the statements stay in the same order.
                let keeps_order = (place.is_after || token >= tokens.start)
                    && between.all(|it| code.text(it).is_empty() || is_among(code.text(it), "{ }"));
                let is_same_block = anchor.block == code.statement(id).block;
                let need = match (is_same_block, keeps_order) {
                    (true, true) if token < tokens.start => continue,
                    (false, true) if place.is_after => Sometimes,
                    (true, _) if is_near => Sometimes,
                    (true, _) => Seldom.rarer_if(!is_at_end),
                    (false, _) if changes_block && is_reset => Sometimes,
                    (false, _) => Seldom,
                };
                let need = match moved.len() {
                    _ if code.is_declaration(id) && is_same_block => Rarely,
                    1 => need,
                    _ => need.rarer(),
                };
                let mut edits = place.insert(code, &text);
                edits.push(removal(code, &moved));
                proposals.add(tokens.start, edits, need);
            }
        }
    }
}

/// Whether every variable is still declared before its use, once the statements `moved` are at
/// `place`.
fn keeps_scopes(subject: &Subject, moved: &[usize], place: Place) -> bool {
    let code = &subject.code;
    let tokens = tokens_of(code, moved);
    let declared_in = |tokens: Range<usize>| -> Vec<&str> {
        let names = tokens.filter(|&it| code.is_variable(it) && code.is_declared(it));
        names.map(|it| code.text(it)).collect()
    };
    let declared = declared_in(tokens.clone());
    let mut needed = subject
        .variables
        .unknown(code, tokens.clone(), place.anchor);
    if !place.is_after && code.is_declaration(place.anchor) {
        let used = subject.variables.among(code, tokens.clone());
        let not_yet = declared_in(code.statement(place.anchor).tokens.clone());
        needed.extend(not_yet.into_iter().filter(|it| used.contains(it)));
    }
    if needed.iter().any(|name| !declared.contains(name)) {
        return false;
    }
    if !moved.iter().any(|&id| code.is_declaration(id)) {
        return true;
    }
    let end_of_block = |id| tokens_of(code, &code.block_of(id).statements).end;
    let new_scope = place.token(code)..end_of_block(place.anchor);
    let old_scope = tokens.end..end_of_block(moved[0]);
    let mut uses = declared.iter().flat_map(|name| subject.uses_of(name));
    uses.all(|it| new_scope.contains(it) || !old_scope.contains(it))
}
