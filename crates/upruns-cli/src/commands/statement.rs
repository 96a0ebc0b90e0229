use super::outcome::{Outcome, print_report};
use super::parsers;
use crate::system::output;
use crate::system::overwrite::{Content, Overwrite};
use anyhow::Result;
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_core::statement::{self, Statement};

/// Read a problem, with no hint of its solution
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  upruns statement dictator\n  \
 upruns statement meow --max-n 300000 --html meow.html")]
pub struct Args {
    /// The problem
    #[arg(value_parser = parsers::problem())]
    problem: &'static dyn Problem,
    /// Write a handout to this file instead: one web page, fit to print
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    overwrite: Overwrite,
    /// The largest N to state [default: the contest's]
    #[arg(long, value_name = "N", value_parser = parsers::length())]
    max_n: Option<usize>,
}

pub fn run(args: Args) -> Result<Outcome> {
    let facts = args.problem.facts();
    let max_n = args.max_n.unwrap_or(facts.max_n);
    let statement = Statement::new(args.problem, max_n, facts.time_limit);
    match &args.html {
        Some(path) => {
            args.overwrite.check(path, Content::Page, &[])?;
            let handout = statement::html(&statement, true);
            output::write(Some(path), |out| out.write_all(handout.as_bytes()))?;
            Ok(Outcome::Done)
        }
        None => print_report(&statement::text(&statement, output::terminal_width()), true),
    }
}
