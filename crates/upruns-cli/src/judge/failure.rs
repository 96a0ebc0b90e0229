//! From the first failing case to the failure that is reported.

use super::recognise::recognise;
use super::tester::{Attempt, Tester};
use crate::judge::mistake::Mistake;
use crate::judge::shrink::shrink;
use crate::judge::suite::{Case, Suite};
use crate::judge::{Problem, Verdict};
use anyhow::Result;
use std::time::{Duration, Instant};

/// Enough for a compiled program to try every permutation of seven cats.
const SHRINK_TIME: Duration = Duration::from_secs(8);

/// A program that passes a limit on so few values has run away, and is not just slow or large.
const RUNAWAY_N: usize = 100;

/// Past this length, time and memory run out by growth: a shorter input only fails less clearly.
const GROWTH_N: usize = 5_000;

/// A failure that shows on only half its runs gets through so many once in a thousand times.
const CONFIRMATIONS: usize = 10;

pub struct Failure {
    /// The case that failed first.
    pub first: Case,
    /// That case, or a shorter one of its shape that fails too.
    pub generated: Case,
    /// The program on the shrunk input.
    pub attempt: Attempt,
    /// The program passes every ordering of fewer values.
    pub shorter_orderings_pass: bool,
    pub mistake: Option<&'static Mistake>,
}

impl Failure {
    pub fn study(suite: Suite, tester: &mut Tester, case: Case, attempt: Attempt) -> Result<Self> {
        // Waiting out the whole limit on each candidate that hangs would leave time for only a few.
        let patience = match attempt.verdict {
            Verdict::TimeLimit => tester.time_limit / 5,
            _ => (attempt.run.time * 4).clamp(tester.time_limit / 5, tester.time_limit),
        };
        let mut failure = Failure {
            generated: case.clone(),
            first: case,
            attempt,
            shorter_orderings_pass: false,
            mistake: None,
        };
        let is_resource =
            [Verdict::TimeLimit, Verdict::MemoryLimit].contains(&failure.attempt.verdict);
        if !is_resource || failure.first.values.len() <= GROWTH_N {
            failure.shrink(suite.problem, tester, patience)?;
        }
        failure.mistake = recognise(suite, tester, &failure.attempt, &failure.first)?;
        Ok(failure)
    }

    /// Whether no shorter input can fail. Unless inputs are permutations, a program may depend on
    /// the values themselves, and not only on their order.
    pub fn is_smallest(&self, problem: &'static dyn Problem) -> bool {
        self.attempt.values.len() == 1
            || self.shorter_orderings_pass && !problem.facts().values.can_tie()
    }

    /// Keeps the first failure unless the shrunk one is clear and repeats.
    fn shrink(
        &mut self,
        problem: &'static dyn Problem,
        tester: &mut Tester,
        patience: Duration,
    ) -> Result<()> {
        let deadline = Instant::now() + SHRINK_TIME;
        let mut outcome = Ok(false);
        let shrunk = shrink(problem, self.first.clone(), &mut |values| {
            (Instant::now() < deadline)
                .then(|| outcome = seems_to_fail(tester, values, patience))?;
            outcome.as_ref().ok().copied()
        });
        outcome?;
        if shrunk.values != self.first.values {
            let Some(attempt) = confirmed(tester, &shrunk.values)? else {
                return Ok(());
            };
            self.attempt = attempt;
        }
        self.generated = shrunk.case;
        self.shorter_orderings_pass = shrunk.shorter_orderings_pass;
        Ok(())
    }
}

fn seems_to_fail(tester: &mut Tester, values: &[i64], patience: Duration) -> Result<bool> {
    if tester.has_passed(values) {
        return Ok(false);
    }
    Ok(match tester.attempt(values, patience)?.verdict {
        Verdict::Accepted => false,
        Verdict::TimeLimit => true,
        // Undefined behaviour comes and goes, so steer towards failures that repeat.
        _ => tester.attempt(values, patience)?.verdict != Verdict::Accepted,
    })
}

/// The program on `values` under the real limits, if it fails there reliably.
fn confirmed(tester: &mut Tester, values: &[i64]) -> Result<Option<Attempt>> {
    let started = Instant::now();
    let mut last = None;
    for _ in 0..CONFIRMATIONS {
        let attempt = last.insert(tester.attempt(values, tester.time_limit)?);
        if !is_clear(attempt) {
            return Ok(None);
        }
        if started.elapsed() > tester.time_limit {
            break;
        }
    }
    Ok(last)
}

/// Whether an attempt failed by more than a hair. A long input that is shrunk until it only just
/// overruns the time, the memory or the stack may well pass when the user tries it.
fn is_clear(attempt: &Attempt) -> bool {
    let has_run_away = attempt.values.len() <= RUNAWAY_N;
    match attempt.verdict {
        Verdict::Accepted => false,
        Verdict::TimeLimit => has_run_away || attempt.run.status.is_none(),
        Verdict::MemoryLimit => has_run_away,
        _ => has_run_away || !attempt.run.is_memory_fault(),
    }
}
