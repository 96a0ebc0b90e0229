use super::Outcome;
use crate::input::{self, Source};
use crate::judge::Problem;
use crate::problems::{dictator::solve as dictator, meow::solve::Cats};
use crate::{json, memory, output};
use anyhow::Result;
use clap::ValueEnum;
use std::ffi::OsString;
use std::path::PathBuf;

/// Print the answer to an input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 4 5 3 1 4 | upruns solve dictator
  upruns solve meow cats.csv --no-count --json -o queue.json")]
pub struct Args {
    /// The problem to solve
    problem: Problem,
    #[command(flatten)]
    source: Source,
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
    /// Recognises `solve PROBLEM [FILE]`. Building clap's parser would add a twentieth to a
    /// contest-size run, so it is left for everything else.
    pub fn without_options(arguments: &[OsString]) -> Option<Args> {
        let is_file = |name: &OsString| {
            name.as_encoded_bytes()
                .first()
                .is_some_and(|&byte| byte != b'-')
        };
        let (verb, problem, file) = match arguments {
            [verb, problem] => (verb, problem, None),
            [verb, problem, file] if is_file(file) => (verb, problem, Some(file.into())),
            _ => return None,
        };
        let is_named = |known: &&Problem| problem == known.facts().name;
        let problem = *Problem::value_variants().iter().find(is_named)?;
        let source = Source {
            file,
            no_count: false,
        };
        (verb == "solve").then_some(Args {
            problem,
            source,
            keep_equal: false,
            json: false,
            output: None,
        })
    }
}

pub fn run(args: Args) -> Result<Outcome> {
    let ties = input::ties(args.problem, args.keep_equal)?;
    let (source, path) = (&args.source, args.output.as_deref());
    match args.problem {
        Problem::Dictator => {
            let runs = source.read(|machine, input| dictator::solve(machine, input, ties))?;
            output::write(path, |out| match args.json {
                true => json::dictator(&runs, ties, out),
                false => runs.write(memory::machine(), ties, out),
            })
        }
        Problem::Meow => {
            let cats = source.read(Cats::read)?;
            output::write(path, |out| match args.json {
                true => json::meow(&cats.into_permutation(), out),
                false => cats.write_queue(memory::machine(), out),
            })
        }
    }?;
    Ok(Outcome::Done)
}
