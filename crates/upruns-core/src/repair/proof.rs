//! Proving that a change mends a program, and does not just hide its fault.

use super::effort::{self, Effort};
use super::screening::{Trial, build_changed};
use crate::judge::findings::{Finding, Kind};
use crate::judge::tester::Tester;
use crate::judge::{Assessment, OnProgress, Verdict, assess};
use crate::parallel;
use crate::program::{Exit, Runner, Source};
use anyhow::Result;

/// Besides those of `test`, a change is run under the sanitizers on this many short lists. One that
/// is picked from thousands for passing the tests deserves more doubt than a person's program.
const SANITIZED_LISTS: usize = 48;

/// Whether a change mends the program.
pub enum Proof {
    Holds,
    Fails {
        /// An input that the changed program gets wrong, if that is why.
        input: Option<Vec<i64>>,
        /// What it cost to find that out.
        effort: Effort,
    },
}

/// Builds `text` the real way and judges it. `known` are inputs that have failed so far.
pub fn prove(
    runner: &dyn Runner,
    original: &Assessment,
    source: &Source,
    text: &str,
    known: &[&Trial],
    on_progress: OnProgress,
) -> Result<Proof> {
    let fails_early = |input| Proof::Fails {
        input,
        effort: effort::OF_A_REAL_BUILD,
    };
    let Some(program) = build_changed(runner, source, text)? else {
        return Ok(fails_early(None));
    };
    let tester = Tester::new(&*program, original.rules, runner.jobs());
    let known = || known.iter().map(|trial| trial.values.clone());
    if tester
        .find_attempt(known(), |it| it.verdict != Verdict::Accepted)?
        .is_some()
    {
        return Ok(fails_early(None));
    }
    let short_lists = original
        .rules
        .suite
        .assorted(1..=SANITIZED_LISTS / 2)
        .take(SANITIZED_LISTS);
    if let Some(input) =
        stopped_by_sanitizers(&tester, known().chain(short_lists.map(|it| it.values)))?
    {
        return Ok(fails_early(Some(input)));
    }

    let changed = assess(runner, &*program, original.rules, on_progress)?;
    let has_fault = changed
        .findings
        .iter()
        .any(|it| points_to_fault(it, original));
    if changed.failure.is_none() && !has_fault {
        return Ok(Proof::Holds);
    }
    Ok(Proof::Fails {
        input: changed.failure.map(|failure| failure.attempt.values),
        effort: effort::OF_A_REAL_BUILD + effort::OF_ALL_TESTS,
    })
}

/// The first of `inputs` on which the sanitizers see a fault.
fn stopped_by_sanitizers(
    tester: &Tester,
    inputs: impl Iterator<Item = Vec<i64>>,
) -> Result<Option<Vec<i64>>> {
    if !tester.program.is_sanitized() {
        return Ok(None);
    }
    parallel::find_map(tester.jobs, inputs, |values| {
        let run = tester.debug(&values, tester.debug_time_limit())?;
        // Sanitizers take more time and stack, so running out of either proves nothing.
        let is_fault = run.is_some_and(|run| {
            matches!(run.exit, Exit::Crash(_)) && !run.stderr.contains("stack-overflow")
        });
        Ok(is_fault.then_some(values))
    })
}

/// Whether a finding on a changed program that passes still tells of a fault.
fn points_to_fault(finding: &Finding, original: &Assessment) -> bool {
    match finding.kind {
        Kind::Layout | Kind::LargerOriginal => false,
        // A compiler also warns of paths that are never taken. It counts if the change brought it.
        Kind::Uninitialised | Kind::MissingReturn => {
            original.findings.iter().all(|old| old.kind != finding.kind)
        }
        _ => true,
    }
}
