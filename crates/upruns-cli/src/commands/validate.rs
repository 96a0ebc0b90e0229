use super::outcome::{Outcome, print_report};
use super::parsers::length;
use crate::input::ListArgs;
use anyhow::{Context, Result};
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_core::judge::facts::Facts;
use upruns_core::judge::validate::{ValidationError, Violation, validate};

/// Accept an input only in the contest's exact format and limits
#[derive(clap::Args)]
#[command(after_help = "Example:\n  upruns generate meow --shape valley | upruns validate meow")]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// The input; standard input if missing or `-`
    file: Option<PathBuf>,
    /// The largest N to accept [default: the contest's]
    #[arg(long, value_name = "N", value_parser = length())]
    max_n: Option<usize>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let problem = args.problem;
    let max_n = args.max_n.unwrap_or(problem.facts().max_n);
    let input = ListArgs::new(args.file);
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
