use super::outcome::Outcome;
use super::parsers::length;
use crate::input::ListArgs;
use crate::validation;
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;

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
    let max_n = args.max_n.unwrap_or(args.problem.facts().max_n);
    validation::run(args.problem, &ListArgs::new(args.file), max_n)
}
