use super::outcome::Outcome;
use crate::submission;
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_core::program::Language;

/// Print a solution, to read or to hand to a judge
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  upruns submission dictator --language python\n  \
 upruns submission meow -o meow.cpp\n  upruns submission meow --tuned -o meow.rs"
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// Its language [default: that of the -o file's extension, or else rust]
    #[arg(long, ignore_case = true, value_parser = super::parsers::language())]
    language: Option<Language>,
    /// Give the fastest solution, a long Rust file that is not meant for reading
    #[arg(long)]
    tuned: bool,
    /// Write it to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let path = args.output.as_deref();
    submission::write(args.problem, args.language, args.tuned, path)?;
    Ok(Outcome::Done)
}
