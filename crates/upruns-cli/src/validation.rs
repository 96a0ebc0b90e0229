//! The work of `validate`: reading a file strictly, and reporting on it.

use crate::commands::{Outcome, print_report};
use crate::input::ListArgs;
use anyhow::{Context, Result};
use upruns_core::judge::Problem;
use upruns_core::judge::facts::Facts;
use upruns_core::judge::validate::{ValidationError, Violation, validate};

/// Prints whether `input` is in the contest's exact format, with at most `max_n` values.
pub fn run(problem: &'static dyn Problem, input: &ListArgs, max_n: usize) -> Result<Outcome> {
    let name = input.name();
    match validate(problem, max_n, input.open()?) {
        Ok(values) => print_report(&valid_report(problem.facts(), &values), true),
        Err(ValidationError::Invalid(Violation {
            line,
            column,
            message,
        })) => {
            let report = format!("invalid: {name}, line {line}, column {column}: {message}\n");
            print_report(&report, false)
        }
        Err(ValidationError::Unreadable(error)) => {
            Err(error).context(format!("cannot read {name}"))
        }
    }
}

/// The length of a valid input, and the scoring groups whose limits it meets.
fn valid_report(facts: &Facts, values: &[i64]) -> String {
    let mut report = format!("valid: N = {}, in these scoring groups\n", values.len());
    for (number, group) in (1..).zip(facts.groups) {
        if group.limit.admits(values) {
            report += &format!(
                "  group {number}: {} ({} points)\n",
                group.limit, group.points
            );
        }
    }
    report
}
