use super::outcome::Outcome;
use super::outcome::print_report;
use super::parsers::length;
use crate::input::ListArgs;
use anyhow::{Context, Result};
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_core::judge::validate::{Stop, validate};

/// Accept an input only in the contest's exact format and limits
#[derive(clap::Args)]
#[command(after_help = "Example:\n  upruns generate meow --shape valley | upruns validate meow")]
pub struct Args {
    /// The problem that the input is for
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// The input; standard input if missing or `-`
    file: Option<PathBuf>,
    /// The largest N to accept [default: the contest's]
    #[arg(long, value_name = "N", value_parser = length())]
    max_n: Option<usize>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let facts = args.problem.facts();
    let source = ListArgs::new(args.file);
    let (name, file) = (source.name(), source.open()?);
    match validate(args.problem, args.max_n.unwrap_or(facts.max_n), file) {
        Ok(values) => {
            let mut text = format!("valid: N = {}, in these scoring groups\n", values.len());
            for (number, group) in (1..).zip(facts.groups) {
                if group.limit.admits(&values) {
                    text += &format!(
                        "  group {number}: {} ({} points)\n",
                        group.limit, group.points
                    );
                }
            }
            print_report(&text, true)
        }
        Err(Stop::Invalid(at)) => {
            let place = format!("{name}, line {}, column {}", at.line, at.column);
            print_report(&format!("invalid: {place}: {}\n", at.message), false)
        }
        Err(Stop::Unreadable(error)) => Err(error).context(format!("cannot read {name}")),
    }
}
