use super::handed_in::read_program;
use super::outcome::{Outcome, print_report};
use super::rules::RulesArgs;
use crate::forms;
use crate::input::ListArgs;
use crate::system::overwrite::{Content, Overwrite};
use crate::system::{output, progress::Steps};
use anyhow::{Result, bail, ensure};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use upruns_core::judge::{self, Assessment, Inputs, Problem, Rules};
use upruns_core::{report, shell};

/// Score a solution, and see on what input it fails and why
#[derive(clap::Args)]
#[command(
    override_usage = "upruns test [OPTIONS] <PROBLEM> <SOURCE>\n       \
                      upruns test [OPTIONS] <PROBLEM> -- <COMMAND>...",
    after_help = "Examples:\n  upruns test dictator my.cpp\n  \
                  upruns test meow -- pypy3 my.py"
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
    #[command(flatten)]
    overwrite: Overwrite,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

/// The program to test, as the user named it.
enum Solution {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

pub fn run(args: Args) -> Result<Outcome> {
    let solution = args.solution()?;
    args.check_save_path(&solution)?;
    let mut rules: Rules = args.rules.get(args.problem);
    if args.samples {
        rules.inputs = Inputs::Samples;
    }
    let given;
    if let Some(path) = &args.input {
        given = read_valid_input(args.problem, path)?;
        rules.inputs = Inputs::Given(&given);
    }
    let assessment = args.judge(&solution, rules)?;
    assessment.notes.iter().for_each(output::note);

    // The report is worth having even if the input could not be saved.
    let saving = args.save_failing_input(&assessment);
    let file_with_input = match &saving {
        Ok(Some(path)) => Some(*path),
        _ => args.input.as_deref().filter(|path| path.is_file()),
    };
    let report = if args.json {
        format!("{}\n", report::json::test(&assessment, file_with_input))
    } else {
        report::text::test(&assessment, file_with_input, args.explain)
    };
    let outcome = print_report(&report, assessment.failure.is_none());
    saving?;
    outcome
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

    fn judge<'a>(&self, solution: &Solution, rules: Rules<'a>) -> Result<Assessment<'a>> {
        let runner = self.rules.runner(self.problem);
        let steps = Steps::new(1);
        let on_progress = |done, doing: &str| steps.show(done, doing);
        match solution {
            Solution::Source(path) => {
                let source = read_program(path)?;
                let mut assessment = judge::test_source(&runner, &source, rules, &on_progress)?;
                forms::replay_through_upruns(&mut assessment, path);
                Ok(assessment)
            }
            Solution::Command(words) => {
                let program = runner.command(words.clone());
                judge::assess(&runner, &program, rules, &on_progress)
            }
        }
    }

    /// Refuses a `--save` that would mix the failing input into the report, or cost a file.
    fn check_save_path(&self, solution: &Solution) -> Result<()> {
        let Some(save) = &self.save else {
            return Ok(());
        };
        ensure!(
            save.as_os_str() != "-",
            "--save needs a file: standard output holds the report"
        );
        let mut reads: Vec<&Path> = match solution {
            Solution::Source(path) => vec![path],
            Solution::Command(words) => words.iter().map(Path::new).collect(),
        };
        reads.extend(self.input.as_deref());
        self.overwrite.check(save, Content::Numbers, &reads)
    }

    /// Gives the file that was written, if there is a failure and the user asked for it.
    fn save_failing_input(&self, assessment: &Assessment) -> Result<Option<&Path>> {
        let (Some(path), Some(failure)) = (&self.save, &assessment.failure) else {
            return Ok(None);
        };
        let input = judge::format::input(&failure.attempt.values);
        output::write(Some(path), |out| out.write_all(input.as_bytes()))?;
        Ok(Some(path))
    }
}

fn read_valid_input(problem: &'static dyn Problem, path: &Path) -> Result<Vec<i64>> {
    let list = ListArgs::new(Some(path.to_owned()));
    let values = list.read(|machine, input| problem.read(machine, input))?;
    problem.facts().ensure_allowed(&list.name(), &values)?;
    Ok(values)
}
