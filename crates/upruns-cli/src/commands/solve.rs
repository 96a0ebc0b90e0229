use super::outcome::Outcome;
use crate::input::ListArgs;
use crate::system::output;
use crate::system::overwrite::{Content, Overwrite};
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;

/// Print the answer to an input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 4 5 3 1 4 | upruns solve dictator
  upruns solve meow cats.csv --no-count --json -o queue.json")]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    #[command(flatten)]
    source: ListArgs,
    /// Let equal values share a run (dictator only)
    #[arg(long)]
    keep_equal: bool,
    /// Print JSON; for meow, with a best grouping
    #[arg(long)]
    json: bool,
    /// Write the answer to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
}

pub fn run(args: Args) -> Result<Outcome> {
    let ties = args.problem.facts().ties(args.keep_equal)?;
    if let Some(path) = &args.output {
        let reads = [args.source.argument()];
        args.overwrite.check(path, Content::Numbers, &reads)?;
    }
    let answer = args
        .source
        .read(|machine, input| args.problem.solve(machine, input, ties, args.json))?;
    output::write(args.output.as_deref(), answer)?;
    Ok(Outcome::Done)
}
