use super::outcome::Outcome;
use super::parsers::seconds;
use crate::package::{self, Format, MAX_N, Request};
use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use std::path::PathBuf;
use std::time::Duration;
use upruns_core::judge::Problem;

/// Write a problem package for a judge, and show which test stops which known mistake
#[derive(clap::Args)]
#[command(after_help = "Example:\n  upruns package dictator --format kattis -o dictator")]
pub struct Args {
    /// The problem to package
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// What the judge imports
    #[arg(long)]
    format: Format,
    /// The folder to create, or the zip if the name ends in .zip or the format is a zip
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    /// The largest N, in the statement and the tests [default: the contest's]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(MAX_N))]
    max_n: Option<usize>,
    /// The time for each test, where the format has one [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

pub fn run(args: Args) -> Result<Outcome> {
    package::export(&Request {
        problem: args.problem,
        format: args.format,
        path: args.output,
        max_n: args.max_n,
        time_limit: args.time_limit,
    })?;
    Ok(Outcome::Done)
}
