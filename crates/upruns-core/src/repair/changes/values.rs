//! A value that should be another, which the program may not name anywhere.

use super::layout::{and, choice, last_of, length_of, not};
use crate::program::Language;
use crate::repair::change::Need::{Hardly, Rarely, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::subject::Subject;
use crate::syntax::{Code, Precedence, Role, Shape, StatementKind, is_among};
use std::ops::Range;

/// Methods that add to the end of a list.
const APPENDS: &str = "append push_back emplace_back pb push add";

/// The elements on either side of `element`, such as `a[i - 1]` and `a[i + step]` for `a[i]`, and
/// `a[i]` for `a[i + 1]`.
pub fn neighbours(subject: &Subject, element: Range<usize>) -> Vec<String> {
    let code = &subject.code;
    let array = code.text(element.start);
    let open = element.start + 1;
    if code.text(open) != "["
        || code.partner(open) + 1 != element.end
        || !code.is_variable(open + 1)
    {
        return Vec::new();
    }
    let index = code.quote(code.term(open + 1));
    if code.term(open + 1) != code.inside(open) {
        return vec![format!("{array}[{index}]")];
    }
    let scalars = subject.variables.visible(code.owner(open), Shape::Scalar);
    let steps = scalars.filter(|it| subject.is_step(it)).chain(["1"]);
    let both_ways =
        steps.flat_map(|step| ["-", "+"].map(|sign| format!("{array}[{index} {sign} {step}]")));
    both_ways.collect()
}

/// An element that is compared with something else than its neighbour.
pub fn neighbour(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if code.precedence(index) == Some(Precedence::Comparison)
            && let Some((left, right)) = code.operands(index)
        {
            for (element, other) in [(left.clone(), right.clone()), (right, left)] {
                let is_same_array = code.text(element.start) == code.text(other.start);
                for neighbour in neighbours(subject, element) {
                    proposals.replace(other.clone(), neighbour, Sometimes.rarer_if(!is_same_array));
                }
            }
        }
    }
}

/// A value that lacks a step or an offset, or should be next to another variable.
pub fn offset(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let Some((tokens, role @ (Role::Index | Role::Value | Role::Bound))) =
            code.arithmetic_at(index)
        else {
            continue;
        };
        if subject.variables.shape(code.text(index)) != Some(Shape::Scalar) {
            continue;
        }
        let value = code.quote(tokens.clone());
        let is_stepped = tokens.len() == 3 && code.precedence(index + 1) == Some(Precedence::Sum);
        for other in subject.variables.visible(code.owner(index), Shape::Scalar) {
            let is_step = subject.is_step(other);
            for sign in ["+", "-"] {
                if is_stepped && is_step {
                    proposals.replace(index + 1..tokens.end, format!("{sign} {other}"), Seldom);
                } else if tokens.len() == 1 {
                    let need = if is_step {
                        Seldom
                    } else {
                        Hardly.rarer_if(role == Role::Bound)
                    };
                    proposals.replace(tokens.clone(), format!("{value} {sign} {other}"), need);
                }
                proposals.replace(
                    tokens.clone(),
                    format!("{other} {sign} 1"),
                    Rarely.rarer_if(role != Role::Value),
                );
            }
        }
    }
}

/// A value that should be the length of a list or its last element.
pub fn length_or_last(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    if code.language == Language::C {
        return;
    }
    let is_appended_at = |end| code.text(end) == "." && is_among(code.after(end), APPENDS);
    for &index in &subject.tokens {
        let Some((tokens, role @ (Role::Index | Role::Value | Role::Bound))) =
            code.arithmetic_at(index)
        else {
            continue;
        };
        let visible = |shape| subject.variables.visible(code.owner(index), shape);
        for list in visible(Shape::Object).chain(visible(Shape::Array)) {
            if subject
                .uses_of(list)
                .iter()
                .any(|&it| is_appended_at(it + 1))
            {
                let length = length_of(subject, list);
                let need = Rarely.rarer_if(role == Role::Index);
                proposals.replace(tokens.clone(), format!("{length} - 1"), need.rarer());
                proposals.replace(tokens.clone(), length, need);
                proposals.replace(tokens.clone(), last_of(subject, list), need);
            }
        }
        // A whole row, or its first element, where its last was meant.
        let is_row =
            |&it: &usize| code.after(it) == "[" && is_appended_at(code.partner(it + 1) + 1);
        if code.after(index) == "[" && subject.uses_of(code.text(index)).iter().any(is_row) {
            let row = code.quote(index..code.partner(index + 1) + 1);
            proposals.replace(tokens, last_of(subject, row), Seldom);
        }
    }
}

/// An assignment that should keep the larger or the smaller of the old value and the new.
pub fn larger_of_two(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let prefix = match code.language {
        Language::C => return,
        Language::Python => "",
        Language::Cpp if subject.mentions("namespace") => "",
        Language::Cpp => "std::",
        Language::Java => "Math.",
        Language::Rust => "std::cmp::",
    };
    for id in subject.executable_statements() {
        let start = code.statement(id).tokens.start;
        let target = code.term(start);
        let value = code.operand_from(target.end + 1, Precedence::Range);
        let is_assignment =
            code.statement(id).kind == StatementKind::Simple && code.text(target.end) == "=";
        if is_assignment && code.is_variable(start) && code.is_variable(value.start) {
            let both = format!("{}, {}", code.quote(target), code.quote(value.clone()));
            proposals.replace(value.clone(), format!("{prefix}max({both})"), Seldom);
            proposals.replace(value, format!("{prefix}min({both})"), Rarely);
        }
    }
}

/// An element that should count as nothing when it is marked.
pub fn unless_marked(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let flags = subject.flag_arrays();
    for &index in &subject.tokens {
        let Some((element, Role::Value | Role::Bound)) = code.arithmetic_at(index) else {
            continue;
        };
        if code.after(index) != "[" || code.partner(index + 1) + 1 != element.end {
            continue;
        }
        let value = code.quote(element.clone());
        let arrays = subject.variables.visible(code.owner(index), Shape::Array);
        for flag in arrays.filter(|&it| flags.contains(it) && it != code.text(index)) {
            for at in [code.quote(code.inside(index + 1)), value] {
                let test = format!("{flag}[{at}]");
                for (if_set, if_not, need) in [("0", value, Sometimes), (value, "0", Rarely)] {
                    let text =
                        in_place_of(code, element.clone(), choice(code, &test, if_set, if_not));
                    proposals.replace(element.clone(), text, need);
                }
            }
        }
    }
}

/// A neighbour such as `a[i - 1]` that should count as nothing at the end of its list, and perhaps
/// also when it is marked.
pub fn unless_outside(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    let (flags, lengths) = (subject.flag_arrays(), subject.lengths());
    for &index in &subject.tokens {
        let Some((element, Role::Value | Role::Bound)) = code.arithmetic_at(index) else {
            continue;
        };
        let position = code.text(index + 2);
        let mut tests = Vec::new();
        if element.len() != 6 || code.after(index) != "[" {
            continue;
        } else if code.reads(index + 3, "- 1 ]") {
            tests.extend([
                (format!("{position} > 0"), Sometimes),
                (format!("{position} > 1"), Seldom),
            ]);
        } else if let Some(length) = lengths.first().filter(|_| code.reads(index + 3, "+ 1 ]")) {
            tests.push((format!("{position} + 1 < {length}"), Sometimes));
            tests.push((format!("{position} < {length}"), Seldom));
        }
        let arrays = subject.variables.visible(code.owner(index), Shape::Array);
        for flag in arrays.filter(|&it| flags.contains(it) && it != code.text(index)) {
            let unmarked = format!(
                "{}{flag}[{}]",
                not(code),
                code.quote(code.inside(index + 1))
            );
            let both = tests
                .iter()
                .take(2)
                .map(|(test, need)| (format!("{test} {} {unmarked}", and(code)), need.rarer()));
            tests.extend(Vec::from_iter(both));
        }
        for (test, need) in tests {
            let text = choice(code, &test, code.quote(element.clone()), "0");
            proposals.replace(
                element.clone(),
                in_place_of(code, element.clone(), text),
                need,
            );
        }
    }
}

/// A choice between two values as it must be written in the place of `tokens`: in parentheses,
/// unless it is all that a statement assigns.
fn in_place_of(code: &Code, tokens: Range<usize>, choice: String) -> String {
    if code.before(tokens.start) == "=" && code.ends_statement(tokens.end) {
        choice
    } else {
        format!("({choice})")
    }
}
