//! Where a program is at fault: from its compiler, its debug form, and further runs.

mod debug_runs;
mod extra_text;
mod files;
mod finding;
mod growth;
mod kind;
mod loose_output;
mod reading_and_printing;
mod reruns;
mod traces;
mod warnings;

pub use finding::{Finding, Kind, Quote};
pub use traces::native_report;

use super::Verdict;
use super::failure::Failure;
use super::scoring::Scorecard;
use super::tester::{Inputs, Tester};
use anyhow::Result;

/// The findings on a program that has been scored, the most telling first.
pub fn find(
    tester: &Tester,
    inputs: Inputs,
    card: &Scorecard,
    failure: Option<&Failure>,
) -> Result<Vec<Finding>> {
    if let Some(failure) = failure {
        let files = files::used(tester.description(), &failure.attempt.run);
        // Without its input, a program's other faults on these runs are only symptoms.
        if !files.is_empty() {
            return Ok(files);
        }
    }
    let mut findings = match failure {
        Some(failure) => of_failing_program(tester, inputs, failure)?,
        None => of_passing_program(tester, inputs)?,
    };
    if let Some(warning) = &card.layout {
        findings.push(Finding::new(Kind::Layout, None, warning));
    }
    Ok(findings)
}

/// Faults that the tests did not punish, and a failure at the original judge's larger N.
fn of_passing_program(tester: &Tester, inputs: Inputs) -> Result<Vec<Finding>> {
    let mut findings = warnings::read(tester.program, true);
    add_if_new(&mut findings, debug_runs::hidden_fault(tester, inputs)?);
    if inputs == Inputs::Suite {
        findings.extend(reruns::larger_original(tester)?);
    }
    Ok(findings)
}

/// What may explain a failure, the likeliest cause first.
fn of_failing_program(tester: &Tester, inputs: Inputs, failure: &Failure) -> Result<Vec<Finding>> {
    // These runs come first, since they need not wait for the debug form to be built.
    let pattern = match reruns::unsteady(tester, failure)? {
        Some(unsteady) => Some(unsteady),
        None => reruns::only_with_ties(tester, failure)?,
    };
    let mut findings = reading_and_printing::find(tester, &failure.attempt)?;

    findings.extend(warnings::read(tester.program, false));
    let debugged = debug_runs::debug_failure(tester, &failure.attempt)?;
    add_if_new(&mut findings, debugged.fault);
    // A simpler input may trip on an earlier line, which is nearer the cause.
    add_if_new(&mut findings, debug_runs::hidden_fault(tester, inputs)?);

    match (failure.attempt.verdict, debugged.stopped_on) {
        (Verdict::TimeLimit, line) => findings.push(growth::measure(tester, failure, line)?),
        (Verdict::MemoryLimit, Some(line)) => {
            let message = "its memory keeps growing; it was on this line when it was stopped";
            findings.push(Finding::new(Kind::TooLarge, Some(line), message));
        }
        _ => {}
    }
    findings.extend(pattern);
    Ok(findings)
}

/// Adds a fault, unless the compiler or another run has shown it already.
fn add_if_new(findings: &mut Vec<Finding>, new: Option<Finding>) {
    let Some(new) = new else { return };
    // A compiler and a sanitizer put a missing return on different lines of the same function.
    let is_same = |old: &Finding| {
        old.kind == new.kind && (old.line == new.line || new.kind == Kind::MissingReturn)
    };
    if !findings.iter().any(is_same) {
        findings.push(new);
    }
}
