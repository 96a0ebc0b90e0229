use super::outcome::Outcome;
use crate::input::{LayoutArgs, ListArgs};
use crate::testing;
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;

/// Judge an output, and say why it is wrong if it is
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ./a.out < 1.in | upruns check dictator 1.in -")]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// The input; `-` is standard input
    input: PathBuf,
    /// The output to judge; `-` is standard input
    output: PathBuf,
    #[command(flatten)]
    layout: LayoutArgs,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let input = ListArgs {
        file: Some(args.input),
        layout: args.layout,
    };
    let output = ListArgs::new(Some(args.output));
    testing::check(args.problem, &input, &output, args.json)
}
