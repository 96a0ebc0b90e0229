//! Running a program's debug build, to learn on which line it fails.

use super::finding::{Finding, Kind};
use super::traces;
use crate::judge::Verdict;
use crate::judge::tester::{Attempt, Tester};
use anyhow::Result;

/// Sanitizers make a program about this many times slower.
const SLOWDOWN: u32 = 4;

/// The fault behind a failure, and the line that the program was on if it had to be stopped.
pub fn of_failure(tester: &Tester, failed: &Attempt) -> Result<(Option<Finding>, Option<usize>)> {
    let (program, values) = (tester.program, &failed.values);
    let time = match failed.verdict {
        // Its output was closed on it, so that is all that a trace would tell of.
        Verdict::OutputLimit => return Ok((None, None)),
        Verdict::TimeLimit => tester.time_limit * 2 / 3,
        _ => tester.time_limit * SLOWDOWN,
    };
    let (mut fault, mut stopped_on) = (None, None);
    match tester.debug(values, time)? {
        Some(run) if run.status.is_some() => fault = traces::read(program, &run.stderr),
        Some(run) => {
            // The JVM prints its threads to standard output.
            let trace = run.stderr + &String::from_utf8_lossy(&run.stdout);
            stopped_on = program.lines_named_in(&trace).next();
        }
        None => {}
    }
    let fault = fault.or_else(|| traces::read(program, &failed.run.stderr));
    Ok((fault.map(|fault| fault.on(values)), stopped_on))
}

/// The first fault that sanitizers see on those `inputs` where the judged build gets away with it.
pub fn unpunished(
    tester: &Tester,
    inputs: impl IntoIterator<Item = Vec<i64>>,
) -> Result<Option<Finding>> {
    if !tester.program.is_sanitized() {
        return Ok(None);
    }
    for values in inputs.into_iter().filter(|it| tester.has_passed(it)) {
        let run = tester.debug(&values, tester.time_limit * SLOWDOWN)?;
        let Some(run) = run.filter(|run| run.status.is_some()) else {
            break;
        };
        // Sanitizers take more stack and memory, so running out proves nothing.
        let fault = traces::read(tester.program, &run.stderr).filter(|fault| {
            fault.line.is_some() && ![Kind::StackOverflow, Kind::Exception].contains(&fault.kind)
        });
        if let Some(fault) = fault {
            return Ok(Some(fault.on(&values)));
        }
    }
    Ok(None)
}
