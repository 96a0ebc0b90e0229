use super::handed_in::read_program;
use super::outcome::{Outcome, print_report};
use super::rules::RulesArgs;
use crate::system::{output, progress::Steps};
use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use upruns_core::judge::{self, Problem};
use upruns_core::repair::{self, LARGEST_SOURCE};
use upruns_core::report;

/// The share of the progress bar that testing the unchanged program takes.
const TESTING: f64 = 0.15;

/// Get a hint on the idea, or the lines to change in a solution
#[derive(clap::Args)]
#[command(
    override_usage = "upruns hint <PROBLEM> [--step <K>]\n       \
                      upruns hint [OPTIONS] <PROBLEM> <SOURCE>",
    after_help = "Examples:\n  upruns hint dictator\n  upruns hint dictator my.cpp\n  \
                  upruns hint dictator my.cpp --reveal"
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// A C, C++, Rust, Python or Java file to find the lines in
    source: Option<PathBuf>,
    /// Which hint on the idea to give [default: 1]
    #[arg(long, value_name = "K", conflicts_with_all = ["source", "RulesArgs"])]
    step: Option<usize>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Show the change, and not only its lines
    #[arg(long, requires = "source")]
    reveal: bool,
    /// Print the result as JSON
    #[arg(long, requires = "source")]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let report = match &args.source {
        Some(path) => lines_to_change(&args, path)?,
        None => written_hint(args.problem, args.step.unwrap_or(1))?,
    };
    print_report(&report, true)
}

/// The problem's hint of this number, from 1.
fn written_hint(problem: &dyn Problem, step: usize) -> Result<String> {
    report::hint::written(problem, step).with_context(|| {
        let facts = problem.facts();
        format!(
            "there is no hint {step}: those for {} go from 1 to {}",
            facts.name,
            facts.hints.len()
        )
    })
}

/// Tests the source at `path`, searches for a change that mends it, and gives the report.
fn lines_to_change(args: &Args, path: &Path) -> Result<String> {
    let source = read_program(path)?;
    ensure!(
        source.text.len() <= LARGEST_SOURCE,
        "{} is too long to search: it has {} kB, and the most is {} kB. Take out what the program \
         does not use",
        source.name,
        source.text.len().div_ceil(1000),
        LARGEST_SOURCE / 1000
    );
    let runner = args.rules.runner(args.problem);
    let rules = args.rules.get(args.problem);
    let steps = Steps::new(1);
    let while_testing = |done, doing: &str| steps.show(TESTING * done, doing);
    let assessment = judge::test_source(&runner, &source, rules, &while_testing)?;
    let while_searching = |done, doing: &str| steps.show(TESTING + (1.0 - TESTING) * done, doing);
    let search = repair::search(&runner, &assessment, &while_searching)?;
    drop(steps);
    assessment.notes.iter().for_each(output::note);
    if args.json {
        let object = report::hint::json(&assessment, &search, args.reveal);
        Ok(format!("{object}\n"))
    } else {
        Ok(report::hint::text(&assessment, &search, args.reveal))
    }
}
