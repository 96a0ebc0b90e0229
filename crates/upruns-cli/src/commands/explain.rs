use super::outcome::Outcome;
use crate::explanation::Explain;
use crate::input::ListArgs;
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;

/// See an input solved step by step, which gives the method away
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  echo 6 2 1 4 5 3 7 | upruns explain dictator\n  \
 upruns explain meow cats.in --svg cats.svg --html cats.html"
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    #[command(flatten)]
    source: ListArgs,
    /// Let equal values share a run (dictator only)
    #[arg(long)]
    keep_equal: bool,
    /// Also draw a picture, in this file
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// Also write a page that steps through the answer, in this file
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let explain = Explain {
        problem: args.problem,
        input: args.source,
        keep_equal: args.keep_equal,
        svg: args.svg,
        html: args.html,
    };
    explain.run()?;
    Ok(Outcome::Done)
}
