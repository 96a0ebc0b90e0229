use super::outcome::Outcome;
use super::parsers::length;
use crate::system::output;
use anyhow::Result;
use upruns_core::generate;
use upruns_core::judge::Problem;

/// Write a valid input: random, rising, falling and so on
#[derive(clap::Args)]
#[command(after_help = "Example:\n  upruns generate meow --shape valley -n 10 --seed 7")]
pub struct Args {
    /// The problem
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// The kind of list, out of those that --list describes
    #[arg(long, value_name = "NAME", default_value = "random")]
    shape: String,
    /// The number of values, which may pass the contest's limit [default: that limit]
    #[arg(short, value_parser = length())]
    n: Option<usize>,
    /// The same seed always gives the same bytes
    #[arg(long, value_name = "K", default_value_t = 0)]
    seed: u64,
    /// Describe the kinds of list instead
    #[arg(long, conflicts_with_all = ["shape", "n", "seed"])]
    list: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let text = if args.list {
        generate::list_shapes(args.problem)
    } else {
        generate::input(args.problem, &args.shape, args.n, args.seed)?
    };
    output::write(None, |out| out.write_all(text.as_bytes()))?;
    Ok(Outcome::Done)
}
