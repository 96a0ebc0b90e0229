use super::outcome::Outcome;
use crate::input::ListArgs;
use crate::system::output;
use anyhow::{Result, ensure};
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_text::Layout;

/// Print the answer to an input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 4 5 3 1 4 | upruns solve dictator
  upruns solve meow cats.csv --no-count --json -o queue.json")]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    #[command(flatten)]
    source: ListArgs,
    /// Let equal values share a run (dictator only)
    #[arg(long)]
    keep_equal: bool,
    /// Print JSON; for meow, with a best grouping
    #[arg(long)]
    json: bool,
    /// Write the answer to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Args {
    /// An answer may replace a list, since it has all of its values. A table has other columns.
    fn ensure_table_is_kept(&self) -> Result<()> {
        if let (Layout::Column(_), Some(path)) = (self.source.layout.get(), &self.output) {
            ensure!(
                path.as_os_str() == "-" || !self.source.is_at(path),
                "-o names the table itself, whose other columns would be lost; name another file"
            );
        }
        Ok(())
    }
}

pub fn run(args: Args) -> Result<Outcome> {
    let ties = args.problem.facts().ties(args.keep_equal)?;
    args.ensure_table_is_kept()?;
    let answer = args
        .source
        .read(|machine, input| args.problem.solve(machine, input, ties, args.json))?;
    output::write(args.output.as_deref(), answer)?;
    Ok(Outcome::Done)
}
