//! The command line: one file a verb, with its options and its steps.

mod check;
mod completions;
mod explain;
mod generate;
mod grade;
mod handed_in;
mod hint;
mod outcome;
mod overview;
mod package;
mod parsers;
mod rules;
mod solve;
mod statement;
mod submission;
mod test;
mod validate;

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};
pub use outcome::Outcome;

/// Solve, test and grade two contest problems about increasing runs
#[derive(Parser)]
#[command(name = "upruns", version, max_term_width = 80)]
pub struct Cli {
    #[command(subcommand)]
    verb: Verb,
}

#[derive(Subcommand)]
enum Verb {
    Statement(statement::Args),
    Solve(solve::Args),
    Explain(explain::Args),
    Validate(validate::Args),
    Generate(generate::Args),
    Check(check::Args),
    Test(test::Args),
    Hint(hint::Args),
    Grade(grade::Args),
    Submission(submission::Args),
    Package(package::Args),
    Completions(completions::Args),
}

impl Cli {
    /// Parses the process's arguments. It ends the process after an error, or a request for help.
    pub fn from_command_line() -> Self {
        let command = Cli::command();
        let overview = overview::template(&command);
        let matches = command.help_template(overview).get_matches();
        Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
    }

    pub fn run(self) -> Result<Outcome> {
        match self.verb {
            Verb::Statement(args) => statement::run(args),
            Verb::Solve(args) => solve::run(args),
            Verb::Explain(args) => explain::run(args),
            Verb::Validate(args) => validate::run(args),
            Verb::Generate(args) => generate::run(args),
            Verb::Check(args) => check::run(args),
            Verb::Test(args) => test::run(args),
            Verb::Hint(args) => hint::run(args),
            Verb::Grade(args) => grade::run(args),
            Verb::Submission(args) => submission::run(args),
            Verb::Package(args) => package::run(args),
            Verb::Completions(args) => completions::run(args, Cli::command()),
        }
    }
}
