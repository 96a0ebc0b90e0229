//! Where a program is at fault: from its compiler, its debug build, and further runs.

mod debug_runs;
mod files;
mod finding;
mod growth;
mod reruns;
mod traces;
mod warnings;

pub use finding::{Finding, Kind};
pub use traces::native_report;

use super::failure::Failure;
use super::scoring::Scorecard;
use super::suite::Suite;
use super::{Verdict, tester::Tester};
use anyhow::Result;

/// The findings, the most telling first. `only` is the one input that was run, if not the suite.
pub fn find(
    suite: Suite,
    only: Option<&[i64]>,
    tester: &mut Tester,
    card: &Scorecard,
    failure: Option<&Failure>,
) -> Result<Vec<Finding>> {
    let failed = failure.map(|failure| &failure.attempt);
    let mut findings = Vec::from_iter(failed.iter().flat_map(|it| files::used(tester.program, it)));
    // Without its input, a program's other faults on these runs are only symptoms.
    if !findings.is_empty() {
        return Ok(findings);
    }
    findings = warnings::read(tester.program, failure.is_none());

    let (fault, stopped_on) = match failed {
        Some(failed) => debug_runs::of_failure(tester, failed)?,
        None => (None, None),
    };
    // A simpler input may trip on an earlier line, which is nearer the cause.
    let unpunished = match only {
        Some(values) => debug_runs::unpunished(tester, [values.to_vec()])?,
        None => debug_runs::unpunished(tester, suite.extremes().map(|case| case.values))?,
    };
    for new in fault.into_iter().chain(unpunished) {
        let is_known = |old: &Finding| {
            old.kind == new.kind && (old.line == new.line || new.kind == Kind::MissingReturn)
        };
        if !findings.iter().any(is_known) {
            findings.push(new);
        }
    }

    if let Some(failure) = failure {
        match failure.attempt.verdict {
            Verdict::TimeLimit => {
                findings.push(growth::measure(suite, tester, failure, stopped_on)?)
            }
            Verdict::MemoryLimit if stopped_on.is_some() => {
                let message = "its memory keeps growing; it was on this line when it was stopped";
                findings.push(Finding::new(Kind::TooLarge, stopped_on, message));
            }
            _ => {}
        }
        match reruns::unsteady(tester, failure)? {
            Some(unsteady) => findings.push(unsteady),
            None => findings.extend(reruns::only_with_ties(suite, tester, failure)?),
        }
    } else if only.is_none() {
        findings.extend(reruns::larger_original(suite, tester)?);
    }
    findings.extend((card.layout.iter()).map(|it| Finding::new(Kind::Layout, None, it)));
    Ok(findings)
}
