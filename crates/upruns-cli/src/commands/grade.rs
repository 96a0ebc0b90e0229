use super::outcome::{Outcome, print_report};
use super::rules::RulesArgs;
use crate::class::{self, Class, Layout, Request};
use crate::system::overwrite::Overwrite;
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;

/// Turn a class's solutions into marks and reports
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  upruns grade meow moodle.zip --csv marks.csv --reports feedback"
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
    /// One row a student; LAYOUT settles a doubt
    #[arg(
        long,
        value_name = "LAYOUT",
        num_args = 0..=1,
        require_equals = true,
        default_missing_value = "auto"
    )]
    by_student: Option<Layout>,
    /// Code that you handed out: it is nobody's work
    #[arg(long, value_name = "PATH")]
    starter: Vec<PathBuf>,
    /// You handed out no code
    #[arg(long, conflicts_with = "starter")]
    no_starter: bool,
    /// Also write the table for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Moodle's or Canvas's sheet, filled in to --csv
    #[arg(long, value_name = "FILE", requires = "csv")]
    gradebook: Option<PathBuf>,
    /// The column of Canvas's sheet for the marks
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    assignment: Option<String>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// Create this folder, with the pages to hand back
    #[arg(long, value_name = "FOLDER")]
    reports: Option<PathBuf>,
    /// Add to each page the lines that `hint` finds
    #[arg(long, requires = "reports")]
    hints: bool,
    /// Print a line of JSON for each row
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    args.rules.ensure_safe_for_strangers()?;
    // A gradebook has a row a student.
    let implied_layout = args.gradebook.as_ref().map(|_| Layout::Auto);
    let are_starters_known = args.no_starter || !args.starter.is_empty();
    let request = Request {
        class: Class {
            paths: args.paths,
            layout: args.by_student.or(implied_layout),
            starters: are_starters_known.then_some(args.starter),
        },
        rules: args.rules.get(args.problem),
        csv: args.csv,
        gradebook: args.gradebook,
        assignment: args.assignment,
        overwrite: args.overwrite,
        reports: args.reports,
        hints: args.hints,
        json: args.json,
    };
    let print = |text: &str| print_report(text, true).map(drop);
    class::grade(&request, &args.rules.runner(args.problem), &print)?;
    Ok(Outcome::Done)
}
