use super::outcome::{Outcome, print_report};
use crate::input::{LayoutArgs, ListArgs};
use crate::system::output;
use anyhow::{Context, Result, ensure};
use std::io::Read;
use std::path::PathBuf;
use upruns_core::judge::{self, CheckedOutput, Problem, Verdict};
use upruns_core::report;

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
    let problem = args.problem;
    let input = ListArgs {
        file: Some(args.input),
        layout: args.layout,
    };
    let printed = ListArgs::new(Some(args.output));
    ensure!(
        input.path().is_some() || printed.path().is_some(),
        "the input and the output cannot both be standard input"
    );
    let values = input.read(|machine, input| problem.read(machine, input))?;
    // One byte more than the limit is enough to know that it is passed.
    let most_bytes = judge::check::output_limit(values.len()) as u64 + 1;
    let mut bytes = Vec::new();
    let mut file = printed.open()?.take(most_bytes);
    file.read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", printed.name()))?;

    let checked = CheckedOutput::new(problem, &values, &bytes);
    if let Some(warning) = &checked.layout_warning {
        output::note(warning);
    }
    let report = if args.json {
        format!("{}\n", report::json::check(&checked))
    } else {
        report::text::check(&checked)
    };
    print_report(&report, checked.verdict == Verdict::Accepted)
}
