use super::outcome::Outcome;
use super::outcome::pronounce;
use super::parsers::length;
use crate::input::Source;
use crate::judge::Problem;
use crate::judge::validate::{Stop, validate};
use crate::problems;
use anyhow::{Context, Result};
use std::path::PathBuf;

/// Accept an input only in the contest's exact format and limits
#[derive(clap::Args)]
#[command(after_help = "Example:\n  upruns generate meow --shape valley | upruns validate meow")]
pub struct Args {
    /// The problem that the input is for
    #[arg(value_parser = problems::parser())]
    problem: &'static dyn Problem,
    /// The input; standard input if missing or `-`
    file: Option<PathBuf>,
    /// The largest N to accept [default: the contest's]
    #[arg(long, value_name = "N", value_parser = length())]
    max_n: Option<usize>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let facts = args.problem.facts();
    let source = Source::new(args.file);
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
            pronounce(&text, true)
        }
        Err(Stop::Invalid(at)) => {
            let place = format!("{name}, line {}, column {}", at.line, at.column);
            pronounce(&format!("invalid: {place}: {}\n", at.message), false)
        }
        Err(Stop::Unreadable(error)) => Err(error).context(format!("cannot read {name}")),
    }
}
