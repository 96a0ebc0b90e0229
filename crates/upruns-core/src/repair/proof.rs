//! Proving that a change mends a program, and does not just hide its fault.

use super::effort::{self, Effort};
use super::screening::Screen;
use super::symptoms::Symptoms;
use super::trials::{Obstacle, Trial};
use crate::judge::findings::{Finding, Kind};
use crate::judge::tester::Tester;
use crate::judge::{Assessment, OnProgress, Verdict, assess};
use crate::parallel;
use crate::program::Exit;
use anyhow::Result;

/// Besides those of `test`, a change is run under the sanitizers on this many short lists. One that
/// is picked from thousands for passing the tests deserves more doubt than a person's program.
const SANITIZED_LISTS: usize = 48;

/// Whether a change mends the program.
pub enum Proof {
    Holds,
    Fails {
        /// What the changed program fails, unless that was known or it does not compile.
        obstacle: Option<Obstacle>,
        /// What it cost to find that out.
        effort: Effort,
    },
}

/// Builds `text` the real way and judges it. `known` are inputs that have failed so far.
pub fn prove(
    screen: &Screen,
    text: &str,
    known: &[&Trial],
    on_progress: OnProgress,
) -> Result<Proof> {
    let original = screen.assessment;
    let suite = original.rules.suite;
    let fails_early = |obstacle| Proof::Fails {
        obstacle,
        effort: effort::OF_A_REAL_BUILD,
    };
    let Some(program) = screen.build_alone(text)? else {
        return Ok(fails_early(None));
    };
    let tester = Tester::new(&*program, original.rules, screen.runner.jobs());
    let known = || known.iter().map(|trial| trial.values.clone());
    let failed = tester.find_attempt(known(), |it| it.verdict != Verdict::Accepted)?;
    if let Some(failed) = failed {
        // A batch's limits are too loose to tell a program that is a little too slow. It may have
        // been made faster, and need only another such change.
        let obstacle = (failed.verdict == Verdict::TimeLimit).then(|| Obstacle {
            symptoms: Symptoms::on(&failed.values, failed.verdict),
            trials: vec![Trial::new(suite.problem, failed.values)],
        });
        return Ok(fails_early(obstacle));
    }
    let short_lists = suite
        .assorted(1..=SANITIZED_LISTS / 2)
        .take(SANITIZED_LISTS);
    let tiny = screen.trials.tiny.iter().map(|trial| trial.values.clone());
    let inputs = tiny.chain(known()).chain(short_lists.map(|it| it.values));
    if let Some(values) = stopped_by_sanitizers(&tester, inputs)? {
        let symptoms = Symptoms {
            findings: vec![Kind::OutOfBounds],
            ..Symptoms::on(&values, Verdict::RuntimeError)
        };
        let trials = vec![Trial::new(suite.problem, values)];
        return Ok(fails_early(Some(Obstacle { trials, symptoms })));
    }

    let changed = assess(screen.runner, &*program, original.rules, on_progress)?;
    let mut findings = changed.findings.iter();
    if changed.failure.is_none() && !findings.any(|it| points_to_fault(it, original)) {
        return Ok(Proof::Holds);
    }
    let trials = match &changed.failure {
        Some(failure) => Trial::showing(suite.problem, failure),
        // The sanitizers saw a fault on one of these.
        None => (suite.extremes())
            .filter(|case| case.values.len() == suite.max_n)
            .map(|case| Trial::new(suite.problem, case.values))
            .collect(),
    };
    Ok(Proof::Fails {
        obstacle: Some(Obstacle {
            trials,
            symptoms: Symptoms::of(&changed),
        }),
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
