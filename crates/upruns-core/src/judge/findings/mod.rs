//! Where a program is at fault: from its compiler, its debug form, and further runs.
//!
//! A student believes a finding, so each says only what has been seen. One that calls a program
//! right but for some habit has first tried it on the suite's probes, which a wrong idea fails.

mod causes;
mod debug_runs;
mod denied;
mod extra_text;
mod files;
mod finding;
mod growth;
mod kind;
mod loose_output;
mod past_end;
mod place;
mod prober;
mod reading_and_printing;
mod reruns;
mod stack;
mod too_large;
mod too_slow;
mod traces;
mod warnings;
mod wrong_task;

pub use finding::{Finding, Kind, Quote};
pub use traces::native_report;

use super::Verdict;
use super::failure::Failure;
use super::scoring::Scorecard;
use super::tester::{Inputs, Tester};
use anyhow::Result;
use prober::Prober;

/// The findings on a program that has been scored, the most telling first.
pub fn find(
    tester: &Tester,
    inputs: Inputs,
    card: &Scorecard,
    failure: Option<&Failure>,
) -> Result<Vec<Finding>> {
    let mut denied = None;
    if let Some(failure) = failure {
        let run = &failure.attempt.run;
        denied = denied::find(tester.description(), run);
        let mut files = files::used(tester.description(), run);
        // Without its input, a program's other faults on these runs are only symptoms.
        if !files.is_empty() {
            files.extend(denied);
            return Ok(files);
        }
    }
    let mut findings = match failure {
        Some(failure) => of_failing_program(tester, inputs, failure)?,
        None => of_passing_program(tester, inputs)?,
    };
    if let Some(denied) = denied {
        // The exception of a denial would say the same in other words.
        findings.retain(|it| it.kind != Kind::Exception || it.line != denied.line);
        findings.insert(0, denied);
    }
    findings.extend(card.layout.as_deref().map(layout));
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
    let failed = &failure.attempt;
    let prober = Prober { tester, failed };

    // These runs come first, since they need not wait for the debug form to be built.
    if let Some(finding) = wrong_task::find(&prober)? {
        return Ok(vec![finding]);
    }
    let unsteady = reruns::unsteady(tester, failure)?;
    let is_steady = unsteady.is_none();
    let pattern = match unsteady {
        Some(unsteady) => Some(unsteady),
        None => reruns::only_with_ties(&prober, &failure.first.values)?,
    };

    let (over_limit, debugged) = if failed.verdict == Verdict::TimeLimit {
        let (finding, debugged) = too_slow::examine(tester, failure)?;
        (Some(finding), debugged)
    } else {
        let debugged = debug_runs::debug_failure(tester, failed)?;
        (too_large::find(tester, failed, &debugged.stack), debugged)
    };

    // The crash or the hang of a program that reads past the end is only a symptom.
    if is_steady && let Some(past_end) = past_end::find(&prober, &debugged)? {
        let mut findings = vec![past_end.finding];
        findings.extend(reading_and_printing::find(&prober, past_end.ending)?);
        findings.extend(warnings::read(tester.program, false));
        return Ok(findings);
    }

    let mut findings = Vec::new();
    if matches!(failed.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        findings = reading_and_printing::find(&prober, past_end::USUAL_ENDING)?;
    }
    findings.extend(warnings::read(tester.program, false));
    add_if_new(&mut findings, debugged.fault);
    // A simpler input may trip on an earlier line, which is nearer the cause.
    add_if_new(&mut findings, debug_runs::hidden_fault(tester, inputs)?);
    findings.extend(over_limit);
    findings.extend(pattern);
    Ok(findings)
}

/// The finding for a `warning` on the spacing of a right output.
fn layout(warning: &str) -> Finding {
    let message = format!(
        "The spacing costs no points here, but {warning}. Lay the output out just as the samples do."
    );
    Finding::new(Kind::Layout, None, message)
}

/// Adds a fault, unless the compiler or another run has shown it already.
fn add_if_new(findings: &mut Vec<Finding>, new: Option<Finding>) {
    let Some(new) = new else { return };
    // A compiler and a sanitizer put a missing return on different lines of the same function.
    let is_same = |old: &Finding| {
        let is_same_place = old.file == new.file && old.line == new.line;
        old.kind == new.kind && (is_same_place || new.kind == Kind::MissingReturn)
    };
    if !findings.iter().any(is_same) {
        findings.push(new);
    }
}
