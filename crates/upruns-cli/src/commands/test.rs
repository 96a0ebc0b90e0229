use super::outcome::Outcome;
use super::rules::RulesArgs;
use crate::testing::{Solution, Test};
use anyhow::{Result, bail};
use std::ffi::OsString;
use std::path::PathBuf;
use upruns_core::judge::{Inputs, Problem};
use upruns_core::shell;

/// Score a solution, and see on what input it fails and why
#[derive(clap::Args)]
#[command(
    override_usage = "upruns test [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      upruns test [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Examples:\n  upruns test dictator my.cpp\n  \
                  upruns test meow -- pypy3 my.py\n\n\
                  The solution runs with your rights: this is not a sandbox."
)]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// A C, C++, Rust, Python or Java file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Words after the source, which are parsed only so that the error can say where they belong
    #[arg(hide = true)]
    stray_words: Vec<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Run only the samples, and show what is printed
    #[arg(long, conflicts_with = "input")]
    samples: bool,
    /// Run only this input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Solve the failing input step by step (a spoiler)
    #[arg(long)]
    explain: bool,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let mut rules = args.rules.get(args.problem);
    if args.samples {
        rules.inputs = Inputs::Samples;
    }
    let test = Test {
        solution: args.solution()?,
        runner: args.rules.runner(args.problem),
        rules,
        input: args.input,
        save: args.save,
        explain: args.explain,
        json: args.json,
    };
    test.run()
}

impl Args {
    fn solution(&self) -> Result<Solution> {
        if !self.stray_words.is_empty() {
            let words = Vec::from_iter(self.source.iter().chain(&self.stray_words));
            bail!(
                "`test` takes one source file, and `grade` takes several; a command goes after \
                 `--`:\n  upruns test {} -- {}",
                self.problem.facts().name,
                upruns_text::escaped(&shell::line(&words))
            );
        }
        Ok(match &self.source {
            Some(path) => Solution::Source(path.clone()),
            None => Solution::Command(self.command.clone()),
        })
    }
}
