//! Running a program's debug form, to learn on which line it fails.

use super::finding::{Finding, Kind};
use super::stack::Stack;
use super::traces;
use crate::judge::Verdict;
use crate::judge::tester::{Attempt, Inputs, Tester};
use crate::parallel;
use anyhow::Result;
use std::time::Duration;

/// What one run of the debug form shows.
#[derive(Default)]
pub struct Debugged {
    /// The fault that it ended on.
    pub fault: Option<Finding>,
    /// Where it was when it crashed or was stopped.
    pub stack: Stack,
}

/// Runs the debug form on the input of a `failed` attempt.
pub fn debug_failure(tester: &Tester, failed: &Attempt) -> Result<Debugged> {
    let time = match failed.verdict {
        // We closed its standard output, so a trace would only show the write that failed.
        Verdict::OutputLimit => return Ok(Debugged::default()),
        // It would only be stopped again, so it need just get well under way.
        Verdict::TimeLimit => tester.time_limit / 3,
        Verdict::MemoryLimit => tester.time_limit,
        _ => tester.debug_time_limit(),
    };
    let debugged = debug(tester, &failed.values, time)?;
    if debugged.fault.is_some() || failed.run.exit.is_stopped() {
        return Ok(debugged);
    }
    Ok(crash(tester, &failed.values, &failed.run.stderr))
}

/// Runs the debug form on `values`, and stops it after `time`.
pub fn debug(tester: &Tester, values: &[i64], time: Duration) -> Result<Debugged> {
    Ok(match tester.debug(values, time)? {
        Some(run) if run.exit.is_stopped() => Debugged {
            fault: None,
            stack: traces::stack_when_stopped(tester.description(), &run),
        },
        Some(run) => crash(tester, values, &run.stderr),
        None => Debugged::default(),
    })
}

/// What the standard error of a run on `values` tells, if it ended on a fault.
fn crash(tester: &Tester, values: &[i64], stderr: &str) -> Debugged {
    match traces::read_with_stack(tester.description(), stderr) {
        Some((fault, stack)) => Debugged {
            fault: Some(fault.on(values)),
            stack,
        },
        None => Debugged::default(),
    }
}

/// The first fault that the sanitizers see on an input that the judged form has passed.
pub fn hidden_fault(tester: &Tester, inputs: Inputs) -> Result<Option<Finding>> {
    if !tester.program.is_sanitized() {
        return Ok(None);
    }
    let mut lists: Vec<Vec<i64>> = match inputs {
        Inputs::Suite => tester.suite.extremes().map(|case| case.values).collect(),
        Inputs::Samples => tester.suite.samples().map(|case| case.values).collect(),
        Inputs::Given(values) => vec![values.to_vec()],
    };
    lists.retain(|values| tester.has_passed(values));

    let debug = |values: Vec<i64>| (tester.debug(&values, tester.debug_time_limit()), values);
    let mut lists = lists.into_iter();
    parallel::with_workers(tester.jobs, debug, |workers| {
        while let Some((run, values)) = workers.next_result(&mut lists) {
            // The inputs only grow, so after one that is too slow the rest would be too.
            let Some(run) = run?.filter(|run| !run.exit.is_stopped()) else {
                break;
            };
            if let Some(fault) = traces::read(tester.description(), &run.stderr)
                && is_certain(&fault)
            {
                return Ok(Some(fault.on(&values)));
            }
        }
        Ok(None)
    })
}

/// Whether a fault is the program's own. Sanitizers take more stack and memory than the judged form
/// does, so running out of either proves nothing.
fn is_certain(fault: &Finding) -> bool {
    fault.line.is_some() && !matches!(fault.kind, Kind::StackOverflow | Kind::Exception)
}
