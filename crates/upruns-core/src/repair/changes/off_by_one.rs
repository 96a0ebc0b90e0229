//! Values and bounds that are one too large or too small.

use crate::program::Language;
use crate::repair::change::Need::{Often, Rarely, Seldom, Sometimes};
use crate::repair::change::Proposals;
use crate::repair::edit::Edit;
use crate::repair::subject::Subject;
use crate::syntax::{Code, Precedence, Role, Shape, StatementKind, is_among};
use std::ops::Range;

/// Takes away a `+ 1` or a `- 1`.
pub fn remove_one(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        if code.precedence(index) == Some(Precedence::Sum) && code.after(index) == "1" {
            proposals.replace(index - 1..index + 2, code.before(index), Often);
        }
    }
}

/// Adds `+ 1` or `- 1` to an index, a bound, a value or an argument.
pub fn add_one(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        match code.text(index) {
            ".." => proposals.replace_token(index, "..=", Often),
            "..=" => proposals.replace_token(index, "..", Often),
            _ => {}
        }
        let Some((tokens, role)) = code.arithmetic_at(index) else {
            continue;
        };
        let is_lone = tokens.len() == 1;
        let shape = subject.variables.shape(code.text(index));
        let is_pointer =
            code.is_c_or_cpp() && shape == Some(Shape::Array) && role == Role::Argument;
        if is_lone && shape != Some(Shape::Scalar) && !is_pointer {
            continue;
        }
        // `a < b + 1` only repeats `a <= b`, and less plainly.
        let is_ordered = is_among(code.before(index), "< <= > >=")
            || is_among(code.text(tokens.end), "< <= > >=");
        let need = match role {
            Role::Bound
                if is_ordered && code.precedence(tokens.end) == Some(Precedence::Comparison) =>
            {
                Rarely
            }
            Role::Bound if !is_ordered => Often,
            // Outside a function it is a limit, and `larger_array` sees to those.
            Role::Size if !code.block_of(code.owner(index)).is_run => continue,
            Role::Size => Often,
            Role::Bound | Role::Index | Role::Value | Role::Argument => Sometimes,
            Role::Other if code.before(index) == "<<" => Seldom,
            Role::Other => continue,
        };
        for step in [1, -1] {
            proposals.replace(tokens.clone(), shifted(code, tokens.clone(), step), need);
        }
        if role == Role::Size {
            proposals.replace(tokens.clone(), shifted(code, tokens, 2), need);
        }
    }
}

/// Moves both ends of a loop or a range, as from `0..n` to `1..=n`.
pub fn shift_loop(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    for &index in &subject.tokens {
        let mut ends = match code.text(index) {
            ".." | "..=" => code
                .operands(index)
                .map_or(Vec::new(), |(from, to)| vec![from, to]),
            "(" if code.before(index) == "for" => ends_of_c_loop(code, index),
            "(" if takes_range(code, index) => code.arguments(index),
            _ => continue,
        };
        if code.before(index) == "range" {
            if let [only] = ends.as_slice() {
                let end = only.clone();
                for new in [
                    format!("1, {}", code.quote(end.clone())),
                    format!("1, {}", shifted(code, end.clone(), 1)),
                ] {
                    proposals.replace(end.clone(), new, Sometimes);
                }
            }
            ends.truncate(2);
        } else if code.is_macro(index.wrapping_sub(1)) && !ends.is_empty() {
            // The first argument of a loop's macro is its variable.
            ends.remove(0);
        }
        if let [from, to, ..] = ends.as_slice() {
            for step in [1, -1] {
                let shift = |end: &Range<usize>| {
                    Edit::new(code.bytes(end.clone()), shifted(code, end.clone(), step))
                };
                proposals.add(index, vec![shift(from), shift(to)], Sometimes);
            }
        }
    }
}

/// Whether the parentheses at `open` hold the two ends of a range, as those of `sort` do.
fn takes_range(code: &Code, open: usize) -> bool {
    let statement = code.statement_at(open);
    let is_loop_macro = statement.kind == StatementKind::Loop
        && open == statement.tokens.start + 1
        && code.is_macro(open - 1);
    let functions = "range sort stable_sort reverse fill iota lower_bound upper_bound";
    is_loop_macro || is_among(code.before(open), functions)
}

/// The first value and the bound in `for (i = first; i < bound; ...)`.
fn ends_of_c_loop(code: &Code, open: usize) -> Vec<Range<usize>> {
    let starts = code
        .inside(open)
        .filter(|&it| is_among(code.before(it), "= < <= > >="));
    starts
        .map(|start| code.operand_from(start, Precedence::Bits))
        .collect()
}

/// `++i` for `i++` where the value is used, and a missing `++` in an index.
pub fn order_of_increment(subject: &Subject, proposals: &mut Proposals) {
    let code = &subject.code;
    if matches!(code.language, Language::Python | Language::Rust) {
        return;
    }
    for &index in subject.tokens.iter().filter(|&&it| code.is_variable(it)) {
        let term = code.term(index);
        let value = code.quote(term.clone());
        let before = code.before(index);
        let after = code.text(term.end);
        if is_among(after, "++ --") && !is_among(before, "; { } )") {
            proposals.replace(index..term.end + 1, format!("{after}{value}"), Often);
        } else if is_among(before, "++ --") && !is_among(code.before(index - 1), "; { } )") {
            proposals.replace(index - 1..term.end, format!("{value}{before}"), Often);
        } else if before == "[" && after == "]" && code.after(term.end) == "=" {
            proposals.replace(term.clone(), format!("{value}++"), Seldom);
            proposals.replace(term, format!("++{value}"), Seldom);
        }
    }
}

/// An expression with `step` added, as a person would write it: `n - 1` becomes `n`.
fn shifted(code: &Code, tokens: Range<usize>, step: i64) -> String {
    let last = tokens.end - 1;
    let (base, offset) = match (code.integer(last), code.before(last)) {
        (Some(value), _) if tokens.len() == 1 => return value.saturating_add(step).to_string(),
        (Some(value), "-") if tokens.len() == 2 => return step.saturating_sub(value).to_string(),
        (Some(value), "+") if tokens.len() > 2 => {
            (tokens.start..last - 1, step.saturating_add(value))
        }
        (Some(value), "-") if tokens.len() > 2 => {
            (tokens.start..last - 1, step.saturating_sub(value))
        }
        _ => (tokens, step),
    };
    let base = code.quote(base);
    match offset {
        0 => base.to_owned(),
        1.. => format!("{base} + {offset}"),
        _ => format!("{base} - {}", offset.unsigned_abs()),
    }
}
