//! Why some lines are not what the passes keep.

use crate::judge::problem::{Diagnosis, Number};
use std::collections::HashMap;

/// The plainest fault of an output that first differs from `answer` on `line`.
pub fn why(answer: &[Vec<i64>], output: &[Number], line: usize) -> Diagnosis {
    miscounted(answer, output)
        .or_else(|| not_increasing(output))
        .unwrap_or_else(|| wrong_pass(answer, output, line))
}

fn miscounted(answer: &[Vec<i64>], output: &[Number]) -> Option<Diagnosis> {
    // How often each value is in the input, and how often in the output.
    let mut counts: HashMap<i64, (usize, usize)> = HashMap::new();
    for &value in answer.iter().flatten() {
        counts.entry(value).or_default().0 += 1;
    }
    for &Number { line, value } in output {
        let (given, printed) = counts.entry(value).or_default();
        if printed == given {
            let message = match *given {
                0 => format!("{value} on line {line} is not in the input"),
                _ => format!("{value} on line {line} is one too many: the input has {given} of it"),
            };
            return Some(("value-invented", message));
        }
        *printed += 1;
    }
    answer.iter().flatten().find_map(|value| {
        let (given, printed) = counts[value];
        (printed < given).then(|| {
            let message =
                format!("{value} is lost: the input has {given} of it, the output {printed}");
            ("value-lost", message)
        })
    })
}

fn not_increasing(output: &[Number]) -> Option<Diagnosis> {
    let mut pairs = output.iter().zip(output.iter().skip(1));
    let (a, b) = pairs.find(|(a, b)| a.line == b.line && a.value >= b.value)?;
    let (line, a, b) = (a.line, a.value, b.value);
    let message = format!("line {line} does not increase: {b} follows {a}");
    Some(("not-increasing", message))
}

/// The output has the right values on increasing lines, and those above `line` are right.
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

fn first_missing(values: &[i64], from_sorted: &[i64]) -> Option<i64> {
    let is_missing = |value: &i64| from_sorted.binary_search(value).is_err();
    values.iter().copied().find(is_missing)
}
