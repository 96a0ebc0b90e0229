//! Running a program's debug form, to learn on which line it fails.

use super::finding::{Finding, Kind};
use super::traces;
use crate::judge::Verdict;
use crate::judge::tester::{Attempt, Inputs, Tester};
use crate::parallel;
use anyhow::Result;

/// What the debug form shows about a failure.
#[derive(Default)]
pub struct Debugged {
    /// The fault that it ended on.
    pub fault: Option<Finding>,
    /// The line that it was on, if it had to be stopped.
    pub stopped_on: Option<usize>,
}

/// Runs the debug form on the input of a `failed` attempt.
pub fn debug_failure(tester: &Tester, failed: &Attempt) -> Result<Debugged> {
    let time = match failed.verdict {
        // We closed its standard output, so a trace would only show the write that failed.
        Verdict::OutputLimit => return Ok(Debugged::default()),
        // It must be stopped while it is still at its slow work, and it may be only just too slow.
        Verdict::TimeLimit => tester.time_limit * 2 / 3,
        _ => tester.debug_time_limit(),
    };
    let program = tester.description();
    let mut fault = None;
    let mut stopped_on = None;
    match tester.debug(&failed.values, time)? {
        Some(run) if run.exit.is_stopped() => {
            // The JVM prints its threads to standard output.
            let trace = run.stderr + &String::from_utf8_lossy(&run.stdout);
            stopped_on = program.lines_named_in(&trace).first().copied();
        }
        Some(run) => fault = traces::read(program, &run.stderr),
        None => {}
    }
    if fault.is_none() {
        fault = traces::read(program, &failed.run.stderr);
    }
    Ok(Debugged {
        fault: fault.map(|fault| fault.on(&failed.values)),
        stopped_on,
    })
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
