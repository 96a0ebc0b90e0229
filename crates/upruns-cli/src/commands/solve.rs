use super::outcome::Outcome;
use crate::input::Source;
use crate::judge::Problem;
use crate::problems;
use crate::system::output;
use anyhow::Result;
use std::path::PathBuf;

/// Print the answer to an input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 4 5 3 1 4 | upruns solve dictator
  upruns solve meow cats.csv --no-count --json -o queue.json")]
pub struct Args {
    /// The problem to solve
    #[arg(value_parser = problems::parser())]
    problem: &'static dyn Problem,
    #[command(flatten)]
    source: Source,
    /// Let equal values share a run (dictator only)
    #[arg(long)]
    keep_equal: bool,
    /// Print JSON; for meow, with a best grouping
    #[arg(long)]
    json: bool,
    /// Write the answer to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let ties = args.problem.facts().ties(args.keep_equal)?;
    let answer = args.problem.solve(&args.source, ties, args.json)?;
    output::write(args.output.as_deref(), answer)?;
    Ok(Outcome::Done)
}
