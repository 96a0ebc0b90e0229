use super::outcome::{Outcome, print_report};
use super::rules::RulesArgs;
use crate::input::ListArgs;
use crate::runner::read_source;
use crate::system::{files, output, progress::Steps};
use anyhow::{Result, bail, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use upruns_core::judge::{self, Inputs};
use upruns_core::judge::{Problem, format};
use upruns_core::{report, shell};

/// Find out whether a solution fails, on what input, and on which line
#[derive(clap::Args)]
#[command(
    override_usage = "upruns test [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      upruns test [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Examples:\n  upruns test dictator my.cpp --save failing.in\n  \
                  upruns test dictator my.cpp --input failing.in\n  \
                  upruns test meow -- pypy3 my.py\n\n\
                  The solution runs with your rights: this is not a sandbox."
)]
pub struct Args {
    /// The problem that the solution is for
    #[arg(value_parser = super::parsers::problem())]
    problem: &'static dyn Problem,
    /// A C, C++, Rust, Python or Java file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Taken only to say where they belong
    #[arg(hide = true)]
    stray_words: Vec<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    rules: RulesArgs,
    /// Run only this input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
    /// Show how the failing input is solved, which gives the solution away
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
    check_words(&args)?;
    if let Some(save) = &args.save {
        check_save(save, &args)?;
    }
    let input = args.input.clone().map(|path| read(args.problem, path));
    let input = input.transpose()?;
    let mut rules = args.rules.get(args.problem);
    if let Some(values) = &input {
        rules.inputs = Inputs::Given(values);
    }

    let steps = Steps::new(1);
    let on_progress = |done, doing: &str| steps.show(done, doing);
    let runner = args.rules.runner(args.problem);
    let assessment = match &args.source {
        Some(path) => judge::test_source(&runner, &read_source(path)?, rules, &on_progress)?,
        None => judge::assess(&runner, &runner.command(args.command), rules, &on_progress)?,
    };
    drop(steps);
    assessment.notes.iter().for_each(output::note);

    let failure = assessment.failure.as_ref();
    let saving = args.save.as_deref().zip(failure).map(|(path, failure)| {
        let input = format::input(&failure.attempt.values);
        output::write(Some(path), |out| out.write_all(input.as_bytes())).map(|()| path)
    });
    let saved = saving.as_ref().and_then(|it| it.as_deref().ok());
    let saved = saved.or(args.input.as_deref().filter(|path| path.is_file()));
    let report = match args.json {
        true => format!("{}\n", report::json::test(&assessment, saved)),
        false => report::text::test(&assessment, saved, args.explain),
    };
    // The report is worth having even if the input could not be saved.
    let outcome = print_report(&report, failure.is_none());
    saving.transpose().and(outcome)
}

fn check_words(args: &Args) -> Result<()> {
    if args.stray_words.is_empty() {
        return Ok(());
    }
    let words = Vec::from_iter(args.source.iter().chain(&args.stray_words));
    let (problem, command) = (args.problem.facts().name, shell::line(&words));
    bail!(
        "`test` takes one source file, and `grade` takes several; a command goes after `--`:\n  \
         upruns test {problem} -- {}",
        upruns_text::escaped(&command)
    )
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

/// Refuses values that no judge would give: a program may fail on those and still be right.
fn read(problem: &'static dyn Problem, path: PathBuf) -> Result<Vec<i64>> {
    let source = ListArgs::new(Some(path));
    let (values, name) = (
        source.read(|machine, input| problem.read(machine, input))?,
        source.name(),
    );
    ensure!(!values.is_empty(), "{name} holds no values");
    let largest = problem.facts().values.largest(values.len());
    match (1..)
        .zip(&values)
        .find(|(_, it)| !(1..=largest).contains(it))
    {
        Some((place, it)) => bail!("{name}: value {place} is {it}, and not from 1 to {largest}"),
        None => Ok(values),
    }
}
