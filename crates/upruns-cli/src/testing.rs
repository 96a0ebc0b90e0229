//! The work of `test` and `check`: reading what they are given, judging it, and reporting.

use crate::commands::{Outcome, print_report};
use crate::input::ListArgs;
use crate::runner::{ProcessRunner, read_source};
use crate::system::{files, output, progress::Steps};
use anyhow::{Context, Result, ensure};
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};
use upruns_core::judge::{self, Assessment, CheckedOutput, Inputs, Problem, Rules, Verdict};
use upruns_core::report;

/// One call of `test`.
pub struct Test {
    pub solution: Solution,
    pub runner: ProcessRunner,
    pub rules: Rules<'static>,
    /// A file with the one input to run, in place of those of the rules.
    pub input: Option<PathBuf>,
    /// Where to write the failing input.
    pub save: Option<PathBuf>,
    pub explain: bool,
    pub json: bool,
}

/// The program to test, as the user named it.
pub enum Solution {
    Source(PathBuf),
    /// A program and its arguments.
    Command(Vec<OsString>),
}

impl Test {
    pub fn run(self) -> Result<Outcome> {
        self.check_save_path()?;
        let mut rules: Rules = self.rules;
        let given;
        if let Some(path) = &self.input {
            given = read_valid_input(rules.suite.problem, path)?;
            rules.inputs = Inputs::Given(&given);
        }
        let assessment = self.judge(rules)?;
        assessment.notes.iter().for_each(output::note);

        // The report is worth having even if the input could not be saved.
        let saving = self.save_failing_input(&assessment);
        let file_with_input = match &saving {
            Ok(Some(path)) => Some(*path),
            _ => self.input.as_deref().filter(|path| path.is_file()),
        };
        let report = if self.json {
            format!("{}\n", report::json::test(&assessment, file_with_input))
        } else {
            report::text::test(&assessment, file_with_input, self.explain)
        };
        let outcome = print_report(&report, assessment.failure.is_none());
        saving?;
        outcome
    }

    fn judge<'a>(&self, rules: Rules<'a>) -> Result<Assessment<'a>> {
        let steps = Steps::new(1);
        let on_progress = |done, doing: &str| steps.show(done, doing);
        match &self.solution {
            Solution::Source(path) => {
                judge::test_source(&self.runner, &read_source(path)?, rules, &on_progress)
            }
            Solution::Command(words) => {
                let program = self.runner.command(words.clone());
                judge::assess(&self.runner, &program, rules, &on_progress)
            }
        }
    }

    /// Refuses a `--save` that would mix the failing input into the report, or overwrite the
    /// solution.
    fn check_save_path(&self) -> Result<()> {
        let Some(save) = &self.save else {
            return Ok(());
        };
        ensure!(
            save.as_os_str() != "-",
            "--save needs a file: standard output holds the report"
        );
        let is_overwritten = |file: &Path| file.exists() && files::is_same_file(save, file);
        let overwrites_solution = match &self.solution {
            Solution::Source(path) => is_overwritten(path),
            Solution::Command(words) => words.iter().any(|word| is_overwritten(word.as_ref())),
        };
        ensure!(
            !overwrites_solution,
            "--save would overwrite the solution, {}",
            output::shown(save)
        );
        Ok(())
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

/// One call of `check`: judges what `printed` holds as the answer to `input`.
pub fn check(
    problem: &'static dyn Problem,
    input: &ListArgs,
    printed: &ListArgs,
    json: bool,
) -> Result<Outcome> {
    ensure!(
        input.path().is_some() || printed.path().is_some(),
        "the input and the output cannot both be standard input"
    );
    let values = input.read(|machine, input| problem.read(machine, input))?;
    // One byte more than the limit is enough to know that it is passed.
    let most_bytes = judge::check::output_limit(values.len()) as u64 + 1;
    let mut bytes = Vec::new();
    let mut file = printed.open()?.take(most_bytes);
    file.read_to_end(&mut bytes)
        .with_context(|| format!("cannot read {}", printed.name()))?;

    let checked = CheckedOutput::new(problem, &values, &bytes);
    if let Some(warning) = &checked.layout_warning {
        output::note(warning);
    }
    let report = if json {
        format!("{}\n", report::json::check(&checked))
    } else {
        report::text::check(&checked)
    };
    print_report(&report, checked.verdict == Verdict::Accepted)
}
