//! Says what is wrong with an output of `dictator`.

use crate::judge::problem::{Diagnosis, Number};
use std::collections::HashMap;

/// The plainest fault of an output that first differs from `answer` on `line`.
pub fn diagnose(answer: &[Vec<i64>], output: &[Number], line: usize) -> Diagnosis {
    if let Some(diagnosis) = invented_or_lost_value(answer, output) {
        return diagnosis;
    }
    if let Some(diagnosis) = line_not_increasing(output) {
        return diagnosis;
    }
    wrong_pass(answer, output, line)
}

/// How often a value is in the input, and how often in the output.
#[derive(Clone, Copy, Default)]
struct Count {
    given: usize,
    printed: usize,
}

/// Finds a value that is printed more often than the input has it, or else one printed less often.
fn invented_or_lost_value(answer: &[Vec<i64>], output: &[Number]) -> Option<Diagnosis> {
    let mut counts: HashMap<i64, Count> = HashMap::new();
    for &value in answer.iter().flatten() {
        counts.entry(value).or_default().given += 1;
    }
    for &Number { line, value } in output {
        let count = counts.entry(value).or_default();
        count.printed += 1;
        if count.printed > count.given {
            let fault = match count.given {
                0 => "is not in the input".to_owned(),
                given => format!("is one too many: the input has {given} of it"),
            };
            return Some(("value-invented", format!("{value} on line {line} {fault}")));
        }
    }
    for value in answer.iter().flatten() {
        let Count { given, printed } = counts[value];
        if printed < given {
            let message =
                format!("{value} is lost: the input has {given} of it, the output {printed}");
            return Some(("value-lost", message));
        }
    }
    None
}

/// Finds a value that is no greater than the one before it on its line.
fn line_not_increasing(output: &[Number]) -> Option<Diagnosis> {
    for pair in output.windows(2) {
        let (before, after) = (&pair[0], &pair[1]);
        if before.line == after.line && before.value >= after.value {
            let message = format!(
                "line {} does not increase: {} follows {}",
                before.line, after.value, before.value
            );
            return Some(("not-increasing", message));
        }
    }
    None
}

/// Says how `line` differs from what its pass keeps. By now the output is known to have the right
/// values on increasing lines, and the lines above this one are right.
fn wrong_pass(answer: &[Vec<i64>], output: &[Number], line: usize) -> Diagnosis {
    let printed = output.iter().filter(|number| number.line == line);
    let printed: Vec<i64> = printed.map(|number| number.value).collect();
    if printed.is_empty() {
        let message = format!("line {line} is empty, but every pass keeps its first value");
        return ("empty-line", message);
    }
    let kept = &answer[line - 1];
    if let Some(value) = first_missing(kept, &printed) {
        let message =
            format!("pass {line} would have kept {value}, but it is left to a later line");
        return ("kept-too-late", message);
    }
    let value = first_missing(&printed, kept).expect("the lines differ");
    let message = format!(
        "pass {line} sends {value} to the camp: by then it has kept a value that is no smaller"
    );
    ("kept-too-early", message)
}

/// The first of `values` that `sorted` does not hold.
fn first_missing(values: &[i64], sorted: &[i64]) -> Option<i64> {
    let is_missing = |value: &i64| sorted.binary_search(value).is_err();
    values.iter().copied().find(is_missing)
}
