//! The work of `hint`: a written hint on a problem, or the search for the line to change.

use crate::runner::{ProcessRunner, read_source};
use crate::system::{output, progress::Steps};
use anyhow::{Context, Result};
use std::path::Path;
use upruns_core::judge::{self, Problem, Rules};
use upruns_core::{repair, report};

/// The share of the progress bar that testing the unchanged program takes.
const TESTING: f64 = 0.15;

/// How the result of a search is told.
#[derive(Clone, Copy)]
pub struct Form {
    /// Whether it shows the change, and not only its line.
    pub reveal: bool,
    pub json: bool,
}

/// The problem's hint of this number, from 1.
pub fn written_hint(problem: &dyn Problem, step: usize) -> Result<String> {
    report::hint::written(problem, step).with_context(|| {
        let facts = problem.facts();
        format!(
            "there is no hint {step}: those for {} go from 1 to {}",
            facts.name,
            facts.hints.len()
        )
    })
}

/// Tests the source at `path`, searches for a change that mends it, and gives the report.
pub fn line_to_change(
    runner: &ProcessRunner,
    rules: Rules,
    path: &Path,
    form: Form,
) -> Result<String> {
    let steps = Steps::new(1);
    let while_testing = |done, doing: &str| steps.show(TESTING * done, doing);
    let assessment = judge::test_source(runner, &read_source(path)?, rules, &while_testing)?;
    let while_searching = |done, doing: &str| steps.show(TESTING + (1.0 - TESTING) * done, doing);
    let search = repair::search(runner, &assessment, &while_searching)?;
    drop(steps);
    assessment.notes.iter().for_each(output::note);
    if form.json {
        let object = report::hint::json(&assessment, &search, form.reveal);
        Ok(format!("{object}\n"))
    } else {
        Ok(report::hint::text(&assessment, &search, form.reveal))
    }
}
