//! The wrong variable, member, function or argument.

use super::layout::length_of;
use super::mirror::opposites;
use crate::program::Language;
use crate::repair::change::Need::{Hardly, Often, Rarely, Seldom, Sometimes};
use crate::repair::change::{Need, Proposals};
use crate::repair::subject::{Subject, nearest};
use crate::syntax::{ASSIGNMENTS, Code, Precedence, Role, Shape, StatementKind, is_among};
use std::collections::BTreeSet;
use std::ops::Range;

/// A name counts as nearby if it is within this many lines. The writer has it in mind, and so is
/// more likely to confuse it with another.
const NEARBY_LINES: usize = 3;

/// How many of the program's elements, fields or functions are tried in the place of one.
const MOST_ALTERNATIVES: usize = 16;

/// The most tokens on either side that count as nearby, however long the lines are.
const NEARBY_TOKENS: usize = 150;

/// Another variable in scope, most likely one with a like name or one that is used nearby.
pub fn other_variable(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if !code.is_variable(index) || code.is_declared(index) {
            continue;
        }
        let name = code.text(index);
        let mirrors = opposites(name);
        let nearby = words_near(code, index);
        for other in replacements(subject, index) {
            let need = match (mirrors.iter().any(|it| it == other), nearby.contains(other)) {
                (true, true) => Often,
                (true, false) | (false, true) => Sometimes,
                (false, false) => Seldom,
            };
            let is_assigned = is_among(code.after(index), ASSIGNMENTS);
            proposals.replace_token(index, other, if is_assigned { need.rarer() } else { need });
        }
    }
}

/// The other variables that could stand where this one does.
fn replacements<'a>(subject: &Subject<'a>, index: usize) -> Vec<&'a str> {
    let name = subject.code.text(index);
    let Some(shape) = subject.variables.shape(name) else {
        return Vec::new();
    };
    let statement = subject.code.owner(index);
    let mut others: Vec<&str> = subject.variables.visible(statement, shape).collect();
    // Objects and arrays have many members in common.
    if shape != Shape::Scalar && subject.code.after(index) != "[" {
        let other_shape = if shape == Shape::Array {
            Shape::Object
        } else {
            Shape::Array
        };
        others.extend(subject.variables.visible(statement, other_shape));
    }
    others.retain(|&other| other != name);
    others
}

/// The texts of the tokens within [`NEARBY_LINES`] of this one.
fn words_near<'a>(code: &Code<'a>, index: usize) -> BTreeSet<&'a str> {
    let is_near = |&other: &usize| code.line(other).abs_diff(code.line(index)) <= NEARBY_LINES;
    let earlier = (0..index).rev().take(NEARBY_TOKENS).take_while(is_near);
    let later = (index..code.tokens.len())
        .take(NEARBY_TOKENS)
        .take_while(is_near);
    earlier.chain(later).map(|it| code.text(it)).collect()
}

/// Another field of a structure, or another of the program's own functions or macros.
pub fn other_member(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let is_field = |index| code.is_member(index) && code.after(index) != "(";
    let is_callable = |index| code.is_name(index) && code.after(index) == "(";
    let mut fields = BTreeSet::new();
    let mut functions = BTreeSet::new();
    let mut macros = BTreeSet::new();
    for &index in &subject.tokens {
        let statement = code.statement_at(index);
        let is_defined = match statement.kind {
            StatementKind::Macro => index == statement.tokens.start,
            StatementKind::Definition => code.is_declared(index) && !statement.bodies.is_empty(),
            _ => false,
        };
        if is_field(index) && code.text(index.wrapping_sub(2)) != "System" {
            fields.insert(code.text(index));
        } else if is_defined && is_callable(index) && code.text(index) != "main" {
            functions.insert((code.text(index), code.arguments(index + 1).len()));
        } else if is_defined && statement.kind == StatementKind::Macro {
            macros.insert(code.text(index));
        }
    }
    for &index in &subject.tokens {
        let name = code.text(index);
        let statement = code.statement_at(index);
        let is_in_head = statement.kind == StatementKind::Definition
            || statement.kind == StatementKind::Macro && index == statement.tokens.start;
        let count = if is_callable(index) {
            code.arguments(index + 1).len()
        } else {
            0
        };
        let others: Vec<&str> = if is_in_head {
            continue;
        } else if is_field(index) && fields.contains(name) {
            fields.iter().copied().collect()
        } else if functions.contains(&(name, count)) {
            functions
                .iter()
                .filter(|&&(_, parameters)| parameters == count)
                .map(|&(function, _)| function)
                .collect()
        } else if macros.contains(name) {
            // Macros are of all sorts, so only those that make a pair are tried.
            let pairs = opposites(name);
            macros
                .iter()
                .copied()
                .filter(|it| pairs.iter().any(|pair| pair == it))
                .collect()
        } else {
            continue;
        };
        let mirrors = opposites(name);
        // Like names sort together.
        let position = others.partition_point(|&other| other < name);
        for &other in others
            .iter()
            .skip(position.saturating_sub(MOST_ALTERNATIVES / 2))
            .take(MOST_ALTERNATIVES)
        {
            let need = if mirrors.iter().any(|it| it == other) {
                Often
            } else {
                Seldom
            };
            proposals.replace_token(index, other, need);
        }
    }
}

/// A wrong variable that is repeated on a statement's first line, as `i` may be in the head of a
/// `for`, or in all of a short statement that was copied. All its uses there are changed together.
pub fn other_variable_throughout(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for id in subject.executable_statements() {
        let start = code.statement(id).tokens.start;
        let first_line = code
            .statement(id)
            .tokens
            .clone()
            .take_while(|&it| code.line(it) == code.line(start));
        let mut spans = vec![
            start..start + first_line.count(),
            code.statement(id).tokens.clone(),
        ];
        spans.retain(|span| code.line(span.end - 1) - code.line(start) <= NEARBY_LINES);
        spans.dedup();
        let names = |span: Range<usize>| {
            let names = subject.variables.among(code, span.clone()).into_iter();
            names
                .take(MOST_ALTERNATIVES)
                .map(move |name| (span.clone(), name))
        };
        for (tokens, name) in spans.into_iter().flat_map(names) {
            let uses: Vec<usize> = tokens.clone().filter(|&it| code.text(it) == name).collect();
            if uses.len() < 2 || code.is_declared(uses[0]) {
                continue;
            }
            for other in replacements(subject, uses[0]) {
                proposals.replace(
                    tokens.clone(),
                    code.quote_renamed(tokens.clone(), name, other),
                    Rarely,
                );
            }
        }
    }
}

/// Arguments, indices, branches or the sides of an assignment in the wrong order.
pub fn swap_arguments(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        match code.text(index) {
            "(" | "{" | "[" if code.statement_at(index).kind != StatementKind::Definition => {
                let holds_statements = code.owner(index + 1) != code.owner(index);
                if !holds_statements && !is_among(code.before(index), "min max swap scanf for") {
                    for pair in code.arguments(index).windows(2) {
                        proposals.swap(pair[0].clone(), pair[1].clone(), Seldom);
                    }
                }
                let close = code.partner(index);
                if code.reads(close, "] [") {
                    proposals.swap(code.inside(index), code.inside(close + 1), Seldom);
                }
            }
            "=" if code.statement_at(index).kind == StatementKind::Simple
                && !code.is_declaration(code.owner(index)) =>
            {
                let target = code.statement_at(index).tokens.start..index;
                let value = code.term(index + 1);
                if !code.is_variable(index + 1)
                    || !is_among(code.text(value.end), ";") && !code.text(value.end).is_empty()
                {
                    continue;
                }
                proposals.swap(target.clone(), value.clone(), Seldom);
                // `place[value] = i` for `place[i] = value`.
                if code.before(index) == "]" {
                    proposals.swap(code.inside(code.partner(index - 1)), value, Sometimes);
                }
            }
            _ => {}
        }
    }
}

/// A last argument that should not be there, such as `reverse=True` or `end=""`.
pub fn drop_argument(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &open in subject
        .uses_of("(")
        .iter()
        .filter(|&&it| code.follows_value(it))
    {
        // Elsewhere than in Python, few functions take any number of arguments.
        if let [.., before, last] = &code.arguments(open)[..]
            && code.language == Language::Python
        {
            let need = if code.after(last.start) == "=" {
                Sometimes
            } else {
                Seldom
            };
            proposals.replace(before.end..last.end, "", need);
        }
    }
}

/// An index for the element that it leads to, and the other way round.
pub fn index_or_element(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let all_elements = elements(subject);
    for &index in &subject.tokens {
        let Some((tokens, role)) = code.arithmetic_at(index) else {
            continue;
        };
        if matches!(role, Role::Size) || !code.is_variable(index) {
            continue;
        }
        let statement = code.owner(index);
        let text = code.quote(tokens.clone());
        let elements = nearest(&all_elements, |&it| it, index, MOST_ALTERNATIVES);
        let is_element = code.after(index) == "[" && code.partner(index + 1) == tokens.end - 1;
        if is_element {
            proposals.replace(
                tokens.clone(),
                code.quote(code.inside(index + 1)),
                Sometimes,
            );
        } else if subject.variables.shape(code.text(index)) != Some(Shape::Scalar) {
            continue;
        }
        for array in subject.variables.visible(statement, Shape::Array) {
            let element = format!("{array}[{text}]");
            let is_written = elements
                .iter()
                .any(|it| code.quote(code.term(*it)) == element);
            proposals.replace(
                tokens.clone(),
                element,
                if is_written { Sometimes } else { Rarely },
            );
        }
        if is_element {
            for other in subject.variables.visible(statement, Shape::Scalar) {
                proposals.replace(tokens.clone(), other, need_of_nearby(code, index, other));
            }
        }
        // Any other element that the program names nearby.
        for &other in elements {
            let term = code.term(other);
            let is_near = code.line(other).abs_diff(code.line(index)) <= NEARBY_LINES;
            if subject
                .variables
                .unknown(code, term.clone(), statement)
                .is_empty()
                && role != Role::Index
            {
                proposals.replace(
                    tokens.clone(),
                    code.quote(term),
                    if is_near { Rarely } else { Hardly },
                );
            }
        }
    }
}

/// The need of a change that brings in the variable `name`, which is greater if that is nearby.
fn need_of_nearby(code: &Code, index: usize, name: &str) -> Need {
    if words_near(code, index).contains(name) {
        Seldom
    } else {
        Rarely
    }
}

/// The first token of each different term such as `a[i]` or `row.back()`.
fn elements(subject: &Subject) -> Vec<usize> {
    let code = &subject.code;
    let mut seen = BTreeSet::new();
    let mut starts = subject.tokens.clone();
    starts.retain(|&index| {
        let term = code.term(index);
        code.is_variable(index)
            && !code.is_declared(index)
            && term.len() > 1
            && index != code.statement_at(index).tokens.start
            && seen.insert(code.quote(term))
    });
    starts
}

/// A number where a variable belongs, and the other way round.
pub fn variable_or_number(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let Some((tokens, role)) = code.arithmetic_at(index) else {
            continue;
        };
        if matches!(role, Role::Other | Role::Size) || !code.block_of(code.owner(index)).is_run {
            continue;
        }
        let statement = code.owner(index);
        if tokens.len() <= 2 && code.integer(tokens.end - 1).is_some() {
            for other in subject.variables.visible(statement, Shape::Scalar) {
                proposals.replace(tokens.clone(), other, need_of_nearby(code, index, other));
            }
        } else if subject.variables.shape(code.text(index)) == Some(Shape::Scalar)
            && tokens.len() == 1
        {
            proposals.replace(tokens.clone(), "0", Seldom);
            proposals.replace(tokens.clone(), "1", Rarely);
            if code.language == Language::Python && role == Role::Index {
                proposals.replace(tokens, "-1", Seldom);
            }
        } else if role != Role::Argument {
            for other in subject.variables.visible(statement, Shape::Scalar) {
                proposals.replace(
                    tokens.clone(),
                    other,
                    need_of_nearby(code, index, other).rarer(),
                );
            }
        }
        // The first element where the last was meant.
        if role == Role::Index && code.reads(index, "0 ]") {
            let array = code.operand_before(index - 1, Precedence::Product);
            let length = length_of(subject, code.quote(array));
            let last = if code.language == Language::Python {
                "-1".to_owned()
            } else {
                format!("{length} - 1")
            };
            proposals.replace_token(index, last, Sometimes);
        }
    }
}
