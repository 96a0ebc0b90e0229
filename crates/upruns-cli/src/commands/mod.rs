//! The command line: one thin file a verb.

mod check;
mod completions;
mod explain;
mod generate;
mod judging;
mod package;
mod solve;
mod submission;
mod test;
mod validate;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Solve, explain, test and package two contest problems about increasing runs
#[derive(Parser)]
#[command(name = "upruns", version)]
pub struct Cli {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    Solve(solve::Args),
    Explain(explain::Args),
    Validate(validate::Args),
    Generate(generate::Args),
    Check(check::Args),
    Test(test::Args),
    Submission(submission::Args),
    Package(package::Args),
    Completions(completions::Args),
}

/// How a verb ended that could do its job.
pub enum Outcome {
    /// Done, or a positive verdict.
    Done,
    /// A negative verdict.
    Rejected,
}

impl Cli {
    /// Parses the process's arguments, or exits with help or a usage error.
    pub fn from_arguments() -> Cli {
        let arguments: Vec<_> = std::env::args_os().skip(1).collect();
        match solve::Args::without_options(&arguments) {
            Some(args) => Cli {
                verb: Verb::Solve(args),
            },
            None => Cli::parse(),
        }
    }

    pub fn run(self) -> Result<Outcome> {
        match self.verb {
            Verb::Solve(args) => solve::run(args),
            Verb::Explain(args) => explain::run(args),
            Verb::Validate(args) => validate::run(args),
            Verb::Generate(args) => generate::run(args),
            Verb::Check(args) => check::run(args),
            Verb::Test(args) => test::run(args),
            Verb::Submission(args) => submission::run(args),
            Verb::Package(args) => package::run(args),
            Verb::Completions(args) => completions::run(args),
        }
    }
}
