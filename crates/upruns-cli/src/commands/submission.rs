use super::outcome::Outcome;
use crate::judge::Problem;
use crate::problems;
use crate::system::output;
use anyhow::Result;
use std::path::PathBuf;

/// Print one Rust file to hand to a judge
#[derive(clap::Args)]
#[command(after_help = "Example:\n  upruns submission dictator -o dictator.rs")]
pub struct Args {
    /// The problem that it solves
    #[arg(value_parser = problems::parser())]
    problem: &'static dyn Problem,
    /// Write it to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let program = args.problem.tuned_submission();
    output::write(args.output.as_deref(), |out| {
        out.write_all(program.as_bytes())
    })?;
    Ok(Outcome::Done)
}
