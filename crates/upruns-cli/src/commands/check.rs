use super::outcome::{Outcome, print_report};
use crate::input::{LayoutArgs, ListArgs};
use crate::system::output::note;
use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::path::PathBuf;
use upruns_core::judge::{Problem, Verdict, check, layout};
use upruns_core::report;

/// Judge an output, and say why it is wrong if it is
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ./a.out < 1.in | upruns check dictator 1.in -")]
pub struct Args {
    /// The problem that the output answers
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
    ensure!(
        args.input.as_os_str() != "-" || args.output.as_os_str() != "-",
        "the input and the output cannot both be standard input"
    );
    let input = ListArgs {
        file: Some(args.input),
        layout: args.layout,
    };
    let output = ListArgs::new(Some(args.output));
    let values = input.read(|machine, input| args.problem.read(machine, input))?;
    let (limit, mut printed) = (check::output_limit(values.len()), Vec::new());
    let read = output
        .open()?
        .take(limit as u64 + 1)
        .read_to_end(&mut printed);
    read.with_context(|| format!("cannot read {}", output.name()))?;

    let checked = (printed.len() <= limit).then(|| check::check(args.problem, &values, &printed));
    let (verdict, mismatch) = match &checked {
        None => (Verdict::OutputLimit, None),
        Some(Err(mismatch)) => (Verdict::WrongAnswer, Some(mismatch)),
        Some(Ok(())) => (Verdict::Accepted, None),
    };
    if verdict == Verdict::Accepted {
        layout::warning(args.problem, &printed)
            .into_iter()
            .for_each(note);
    }
    let report = if args.json {
        report::json::check
    } else {
        report::text::check
    };
    print_report(&report(verdict, mismatch), verdict == Verdict::Accepted)
}
