use super::outcome::Outcome;
use super::outcome::pronounce;
use super::parsers::{length, seconds};
use crate::judge::suite::Suite;
use crate::judge::{Problem, format};
use crate::judge::{scoring, tester::Tester};
use crate::problems;
use crate::report;
use crate::runner::Program;
use crate::system::{files, output};
use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Find out whether a solution fails, on what input, and why
#[derive(clap::Args)]
#[command(
    override_usage = "upruns test [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      upruns test [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Examples:\n  upruns test dictator my.cpp\n  \
                  upruns test meow --time-limit 5 --save failing.in -- pypy3 my.py\n\n\
                  The solution runs with your rights: this is not a sandbox."
)]
pub struct Args {
    /// The problem that the solution is for
    #[arg(value_parser = problems::parser())]
    problem: &'static dyn Problem,
    /// A C, C++, Rust, Python or Java file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    /// The time for each test [default: the problem's]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// The memory for each test [default: the problem's]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..))]
    memory_limit: Option<u32>,
    /// The largest N to test [default: the contest's]
    #[arg(long, value_name = "N", value_parser = length())]
    max_n: Option<usize>,
    /// Another seed gives other random tests
    #[arg(long, value_name = "K", default_value_t = 0)]
    seed: u64,
    /// Write the failing input to this file
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<Outcome> {
    let (problem, facts) = (args.problem, args.problem.facts());
    if let Some(save) = &args.save {
        check_save(save, &args)?;
    }
    let suite = Suite {
        problem,
        max_n: args.max_n.unwrap_or(facts.max_n),
        seed: args.seed,
    };
    let time_limit = args.time_limit.unwrap_or(facts.time_limit);
    let memory_mib = args.memory_limit.map_or(facts.memory_limit_mib, u64::from);

    let progress = progress_bar()?;
    let program = match &args.source {
        Some(source) => Program::from_source(source, memory_mib)?,
        None => Program::from_command(args.command),
    };
    let mut tester = Tester::new(problem, &program, time_limit, memory_mib << 20);
    let card = scoring::run(suite, &mut tester, &progress)?;
    drop(progress);

    let failure = card.failure.as_ref();
    let saving = args.save.as_deref().zip(failure).map(|(path, failure)| {
        let input = format::input(&failure.attempt.values);
        output::write(Some(path), |out| out.write_all(input.as_bytes())).map(|()| path)
    });
    let saved = saving.as_ref().and_then(|it| it.as_deref().ok());
    let replay = failure.map(|failure| report::replay(problem, &program, failure, saved));
    let report = if args.json {
        report::json::test(problem, &card, replay.as_deref())
    } else {
        report::text::test(suite, &tester, &card, replay.as_deref())
    };
    // The report is worth having even if the input could not be saved.
    let outcome = pronounce(&report, failure.is_none());
    saving.transpose().and(outcome)
}

fn check_save(save: &Path, args: &Args) -> Result<()> {
    ensure!(
        save.as_os_str() != "-",
        "--save needs a file: standard output holds the report"
    );
    let words = args.command.iter().map(Path::new);
    let mut own = words.chain(args.source.as_deref()).filter(|it| it.exists());
    ensure!(
        !own.any(|file| files::is_same_file(save, file)),
        "--save would overwrite the solution, {}",
        output::shown(save)
    );
    Ok(())
}

/// Drawn only on a terminal, and cleared when dropped.
fn progress_bar() -> Result<ProgressBar> {
    let style = ProgressStyle::with_template("{bar:20} {wide_msg}")?;
    let bar = ProgressBar::new(1)
        .with_style(style)
        .with_message("building");
    bar.tick();
    Ok(bar.with_finish(ProgressFinish::AndClear))
}
