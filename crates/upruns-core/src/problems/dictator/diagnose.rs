//! Says what is wrong with an output of `dictator`.

use crate::judge::problem::{Diagnosis, Number};
use crate::render::words::{ordinal, times};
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
    for &Number { value, .. } in output {
        let count = counts.entry(value).or_default();
        count.printed += 1;
        if count.printed > count.given {
            let message = match count.given {
                0 => format!("the output has the value {value}, which is not in the list"),
                given => format!(
                    "the value {value} is printed too often: the list has it only {}",
                    times(given)
                ),
            };
            return Some(("value-invented", message));
        }
    }
    for value in answer.iter().flatten() {
        let Count { given, printed } = counts[value];
        if printed < given {
            let message = match printed {
                0 => format!("the value {value} is in the list, but is never printed"),
                _ => format!(
                    "the value {value} is in the list {}, but is printed only {}",
                    times(given),
                    times(printed)
                ),
            };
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
                "each value on a line must be greater than the one before it, but the {} line has \
                 {} after {}",
                ordinal(before.line),
                after.value,
                before.value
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
    let nth = ordinal(line);
    if printed.is_empty() {
        let message = "no line may be empty, since every pass keeps at least one value".into();
        return ("empty-line", message);
    }
    let kept = &answer[line - 1];
    if let Some(value) = first_missing(kept, &printed) {
        let message =
            format!("the {nth} pass should keep {value}, but the output has it on a later line");
        return ("kept-too-late", message);
    }
    let value = first_missing(&printed, kept).expect("the lines differ");
    let message = format!(
        "the {nth} pass should send {value} to the camp, since it is not greater than the last \
         value kept before it"
    );
    ("kept-too-early", message)
}

/// The first of `values` that `sorted` does not hold.
fn first_missing(values: &[i64], sorted: &[i64]) -> Option<i64> {
    let is_missing = |value: &i64| sorted.binary_search(value).is_err();
    values.iter().copied().find(is_missing)
}
