//! Judging a program under a time limit that suits this computer.

use crate::host::show_progress;
use crate::runner::{Browser, Limitation};
use anyhow::Result;
use upruns_core::judge::calibration::{Calibration, calibrate};
use upruns_core::judge::{self, Assessment, Inputs, Problem, Rules};
use upruns_core::program::{CompileError, Source};
use upruns_core::repair;
use upruns_core::report::page::{self, Report};

/// The report on how a program does on these `inputs`.
pub fn test(problem: &'static dyn Problem, source: &Source, inputs: Inputs) -> Result<Report> {
    match assess(problem, source, inputs) {
        Ok((assessment, calibration)) => Ok(page::assessment(&assessment, calibration)),
        Err(error) => without_verdict(source, error),
    }
}

/// The report on a search for the line to change.
pub fn find_line(problem: &'static dyn Problem, source: &Source) -> Result<Report> {
    match assess(problem, source, Inputs::Suite) {
        Ok((assessment, _)) => {
            let search = repair::search(&Browser::Searching, &assessment, &show_progress)?;
            Ok(page::search(&assessment, &search))
        }
        Err(error) => without_verdict(source, error),
    }
}

fn assess<'a>(
    problem: &'static dyn Problem,
    source: &Source,
    inputs: Inputs<'a>,
) -> Result<(Assessment<'a>, Calibration)> {
    let mut rules = Rules {
        inputs,
        ..Rules::usual(problem)
    };
    show_progress(0.0, "seeing how quick this computer is");
    let calibration = calibrate(&Browser::Judging, source.language, rules)?;
    rules.time_limit = Some(calibration.time_limit);
    let assessment = judge::test_source(&Browser::Judging, source, rules, &show_progress)?;
    Browser::ensure_failure_is_own(source, &assessment)?;
    Ok((assessment, calibration))
}

/// The report on a program that does not build, or that the page cannot judge. Any other error is
/// passed on.
fn without_verdict(source: &Source, error: anyhow::Error) -> Result<Report> {
    match error.downcast::<CompileError>() {
        Ok(error) => Ok(page::syntax_error(source, &error)),
        Err(error) => Ok(page::cannot_judge(&error.downcast::<Limitation>()?.0)),
    }
}
