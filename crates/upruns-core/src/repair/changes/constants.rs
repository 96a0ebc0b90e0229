//! Wrong numbers, and arrays that are too small.

use crate::repair::change::Need::{Often, Rarely, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::subject::Subject;
use crate::syntax::{Code, Precedence, Role, Shape, is_among};

/// A literal from this value on is taken for a limit, and not for a step or an offset.
const LEAST_LIMIT: i64 = 10;

/// A value beyond any input's that still fits in 32 bits when doubled.
const INFINITY: &str = "1000000007";

/// No array of more elements fits in a contest's memory.
const LARGEST_ARRAY: i64 = 50_000_000;

/// A small number that should be one more or one less.
pub fn nearby_number(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let Some(value) = code.integer(index).filter(|&it| it < LEAST_LIMIT) else {
            continue;
        };
        if cannot_affect_answer(code, index) {
            continue;
        }
        let is_offset = code.precedence(index.wrapping_sub(1)) >= Some(Precedence::Sum);
        let need = if is_offset { Seldom } else { Often };
        proposals.replace_token(index, (value + 1).to_string(), need);
        // One less, unless that gives `+ 0` or `- -1`, which other kinds write more plainly.
        if value > 1 || !is_offset && (value == 1 || code.before(index) != "-") {
            let start = if value == 1 && code.before(index) == "-" {
                index - 1
            } else {
                index
            };
            let need = if value == 0 { Sometimes } else { need };
            proposals.replace(start..index + 1, (value - 1).to_string(), need);
        }
    }
}

/// Whether a number is the result of `main` or an option of the streams, which no answer depends on.
fn cannot_affect_answer(code: &Code, index: usize) -> bool {
    let is_in_main = code
        .function_of(code.owner(index))
        .is_some_and(|function| code.own_tokens(function).any(|it| code.reads(it, "main (")));
    is_among(code.text(index.wrapping_sub(2)), "sync_with_stdio tie exit")
        || is_in_main
            && code.statement_at(index).tokens.len() == 3
            && code.before(index) == "return"
}

/// `true` for `false`.
pub fn truth_value(subject: &Subject, proposals: &mut Proposals) {
    for &index in &subject.tokens {
        let opposite = match subject.code.text(index) {
            "true" => "false",
            "false" => "true",
            "True" => "False",
            "False" => "True",
            _ => continue,
        };
        if !cannot_affect_answer(&subject.code, index) {
            proposals.replace_token(index, opposite, Sometimes);
        }
    }
}

/// Zero for infinity and infinity for zero, where a value stands for "none".
pub fn special_value(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let Some((tokens, Role::Value | Role::Argument | Role::Bound)) = code.arithmetic_at(index)
        else {
            continue;
        };
        let text = code.quote(tokens.clone());
        if cannot_affect_answer(code, index) {
            continue;
        }
        if is_among(text, "0 -1") {
            let is_value =
                code.before(index) != "(" && code.precedence(index.wrapping_sub(1)).is_none();
            proposals.replace(
                tokens.clone(),
                INFINITY,
                if is_value { Seldom } else { Rarely },
            );
            proposals.replace(tokens.clone(), format!("-{INFINITY}"), Rarely);
            if text == "-1" {
                proposals.replace(tokens, "0", Often);
            }
        } else if tokens.clone().any(|it| is_large(code, it)) && code.before(index) != "<" {
            proposals.replace(tokens.clone(), "0", Sometimes);
            proposals.replace(tokens.clone(), "-1", Seldom);
            let value = code.quote_tighter(tokens.clone(), Precedence::Sum);
            proposals.replace(tokens, format!("-{value}"), Seldom);
        }
    }
}

/// Whether a token is a large number, or has a name that people give to one.
fn is_large(code: &Code, index: usize) -> bool {
    let name = code.text(index).trim_matches(['"', '\'']).to_lowercase();
    let is_in_capitals = name.len() > 1 && code.text(index) == name.to_uppercase();
    code.integer(index) >= Some(LEAST_LIMIT)
        || is_among(&name, "inf oo big")
        || is_in_capitals && code.is_name(index)
}

/// A limit that is too small: proposes one that is a little or much larger.
pub fn larger_constant(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let is_exponent = is_among(code.before(index), "<< **");
        let is_factor = code.before(index) == "*" || code.after(index) == "*";
        let Some(value) = code.integer(index) else {
            continue;
        };
        if value < LEAST_LIMIT && !is_exponent {
            if is_factor && value > 1 {
                proposals.replace_token(index, (2 * value).to_string(), Sometimes);
            }
            continue;
        }
        let larger = match value {
            _ if is_exponent => vec![
                (value.saturating_add(1), Often),
                (value.saturating_add(2), Often),
                (value.saturating_add(4), Sometimes),
            ],
            // So small a limit may be a count of bits or of a tree's levels.
            ..64 => vec![
                (value + 1, Seldom),
                (value + 4, Seldom),
                (2 * value, Seldom),
                (1_000_005, Seldom),
            ],
            64..LARGEST_ARRAY => vec![
                (value + 1, Often),
                (value + 5, Often),
                (2 * value + 5, Often),
                (10 * value + 5, Often),
                (4 * value + 5, Sometimes),
                (100 * value + 5, Sometimes),
                (value.max(1_000_000) + 5, Sometimes),
                (value - 1, Seldom),
                (1_000_000_007, Seldom),
            ],
            _ => vec![
                (value.saturating_add(1), Seldom),
                (value.saturating_mul(2), Seldom),
                (value / 2, Seldom),
            ],
        };
        for (value, need) in larger {
            proposals.replace_token(index, value.to_string(), need);
        }
    }
}

/// An array that is too short: proposes one that is a little or several times longer, or as long as
/// another constant says.
pub fn larger_array(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let Some((tokens, role)) = code.arithmetic_at(index) else {
            continue;
        };
        // Python's `[0] * n`.
        let repeats_list = code.reads(index.wrapping_sub(3), "] * (");
        if role != Role::Size && !repeats_list {
            continue;
        }
        let size = code.quote(tokens.clone());
        let factor = code.quote_tighter(tokens.clone(), Precedence::Sum);
        let is_literal = tokens.len() == 1 && code.integer(index).is_some();
        if !is_literal {
            // A person would sooner raise a named constant than change each of its uses.
            let is_constant = tokens.len() == 1 && size.starts_with(char::is_uppercase);
            let need = if is_constant { Rarely } else { Sometimes };
            proposals.replace(tokens.clone(), format!("{size} + 5"), need);
            proposals.replace(tokens.clone(), format!("2 * {factor}"), need);
            proposals.replace(tokens.clone(), format!("4 * {factor}"), need);
            proposals.replace(tokens.clone(), "1000005", need.rarer());
        }
        let names = subject.variables.visible(code.owner(index), Shape::Scalar);
        for constant in names.filter(|name| name.starts_with(char::is_uppercase)) {
            proposals.replace(tokens.clone(), constant, Seldom);
        }
    }
}
