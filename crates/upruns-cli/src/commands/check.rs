use super::outcome::{Outcome, pronounce};
use crate::input::{LayoutArgs, Source};
use crate::judge::{Problem, Verdict, check, layout};
use crate::problems;
use crate::report;
use crate::system::output::note;
use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::path::PathBuf;

/// Judge an output, and say why it is wrong if it is
#[derive(clap::Args)]
#[command(after_help = "Example:\n  ./a.out < 1.in | upruns check dictator 1.in -")]
pub struct Args {
    /// The problem that the output answers
    #[arg(value_parser = problems::parser())]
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
    let input = Source {
        file: Some(args.input),
        layout: args.layout,
    };
    let output = Source::new(Some(args.output));
    let values = args.problem.read(&input)?;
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
    pronounce(&report(verdict, mismatch), verdict == Verdict::Accepted)
}
