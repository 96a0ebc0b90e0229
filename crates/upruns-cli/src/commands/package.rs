use super::outcome::Outcome;
use super::parsers::seconds;
use crate::package::{self, Format, MAX_N, Request};
use crate::system::overwrite::Overwrite;
use anyhow::Result;
use clap::ValueEnum;
use clap::builder::RangedU64ValueParser;
use std::path::PathBuf;
use std::time::Duration;
use upruns_core::judge::Problem;

/// Write a problem and its tests in the form that a judge imports
#[derive(clap::Args)]
#[command(after_help = format!(
    "Formats:\n{}\nExample:\n  upruns package dictator --format kattis -o dictator",
    format_list()
))]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// What the judge imports, from the list below
    #[arg(long, hide_possible_values = true)]
    format: Format,
    /// The folder to create, or the zip if the name ends in .zip or the format is a zip
    #[arg(short, long, value_name = "PATH")]
    output: PathBuf,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The largest N, in the statement and the tests [default: the contest's]
    #[arg(long, value_name = "N", value_parser = RangedU64ValueParser::<usize>::from(MAX_N))]
    max_n: Option<usize>,
    /// The time for each test, where the format has one [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

/// A line on each format.
fn format_list() -> String {
    let mut list = String::new();
    for format in Format::value_variants()
        .iter()
        .filter_map(Format::to_possible_value)
    {
        let description = format.get_help().cloned().unwrap_or_default();
        list += &format!("  {:13}{description}\n", format.get_name());
    }
    list
}

pub fn run(args: Args) -> Result<Outcome> {
    package::export(&Request {
        problem: args.problem,
        format: args.format,
        path: args.output,
        overwrite: args.overwrite,
        max_n: args.max_n,
        time_limit: args.time_limit,
    })?;
    Ok(Outcome::Done)
}
