use super::outcome::{Outcome, print_report};
use super::rules::RulesArgs;
use crate::class::{self, Request};
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;

/// Turn a class's solutions into marks and reports
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  upruns grade dictator class/ --csv scores.csv\n  \
                  upruns grade meow moodle.zip --by-student --reports feedback"
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// Source files, or folders or zips that hold them at any depth
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Give one row a student, and not one a file
    #[arg(long)]
    by_student: bool,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Create this folder, with the pages to hand back
    #[arg(long, value_name = "FOLDER")]
    reports: Option<PathBuf>,
    /// Add to each page the line that `hint` finds
    #[arg(long, requires = "reports")]
    hints: bool,
    /// Print a line of JSON for each row
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    args.rules.ensure_safe_for_strangers()?;
    let request = Request {
        paths: args.paths,
        rules: args.rules.get(args.problem),
        by_student: args.by_student,
        csv: args.csv,
        reports: args.reports,
        hints: args.hints,
        json: args.json,
    };
    let print = |text: &str| print_report(text, true).map(drop);
    class::grade(&request, &args.rules.runner(args.problem), &print)?;
    Ok(Outcome::Done)
}
