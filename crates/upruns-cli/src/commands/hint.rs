use super::outcome::{Outcome, print_report};
use super::rules::RulesArgs;
use crate::hinting::{self, Form};
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;

/// Get a hint on the idea, or the line to change in a solution
#[derive(clap::Args)]
#[command(
    override_usage = "upruns hint <PROBLEM> [--step <K>]\n       \
                      upruns hint [OPTIONS] <PROBLEM> <SOURCE>",
    after_help = "Examples:\n  upruns hint dictator\n  upruns hint dictator my.cpp\n  \
                  upruns hint dictator my.cpp --reveal\n\n\
                  Changed copies of the solution run with your rights: this is not a sandbox."
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// A C, C++, Rust, Python or Java file to find the line in
    source: Option<PathBuf>,
    /// Which hint on the idea to give [default: 1]
    #[arg(long, value_name = "K", conflicts_with_all = ["source", "RulesArgs"])]
    step: Option<usize>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Show the change, and not only its line
    #[arg(long, requires = "source")]
    reveal: bool,
    /// Print the result as JSON
    #[arg(long, requires = "source")]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let report = match &args.source {
        Some(path) => {
            let runner = args.rules.runner(args.problem);
            let form = Form {
                reveal: args.reveal,
                json: args.json,
            };
            hinting::line_to_change(&runner, args.rules.get(args.problem), path, form)?
        }
        None => hinting::written_hint(args.problem, args.step.unwrap_or(1))?,
    };
    print_report(&report, true)
}
