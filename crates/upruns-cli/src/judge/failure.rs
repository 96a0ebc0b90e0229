//! From the first failing case to the failure that is reported.

use super::mistake::Mistake;
use super::recognise::recognise;
use super::shrink::shrink;
use super::suite::{Case, Origin, Suite};
use super::tester::{Attempt, Tester};
use super::{Problem, Verdict};
use crate::runner::Language;
use anyhow::Result;
use std::time::Duration;

/// The work for shrinking, in runs on short inputs: enough to try every permutation of six values.
/// It is not counted in seconds, so that the result is the same on every machine.
const SHRINK_WORK: usize = 1_500;

/// A run that waits out its time costs about so many short ones.
const TIMEOUT_WORK: usize = 60;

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
    /// The program passes every ordering of fewer values; of different values, if these differ.
    pub shorter_orderings_pass: bool,
    pub mistake: Option<&'static Mistake>,
}

impl Failure {
    pub fn study(suite: Suite, tester: &mut Tester, case: Case, attempt: Attempt) -> Result<Self> {
        let is_by_growth = case.values.len() > GROWTH_N
            && [Verdict::TimeLimit, Verdict::MemoryLimit].contains(&attempt.verdict);
        let mut failure = Failure {
            generated: case.clone(),
            first: case,
            attempt,
            shorter_orderings_pass: false,
            mistake: None,
        };
        if !is_by_growth && !matches!(failure.first.origin, Origin::Given) {
            failure.shrink(tester)?;
        }
        failure.mistake = recognise(suite, tester, &failure.attempt, &failure.first.values)?;
        Ok(failure)
    }

    /// Whether no shorter input can fail. Unless inputs are permutations, a program may depend on
    /// the values themselves, and not only on their order.
    pub fn is_smallest(&self, problem: &'static dyn Problem) -> bool {
        self.attempt.values.len() == 1
            || self.shorter_orderings_pass && !problem.facts().values.can_tie()
    }

    /// Keeps the first failure unless the shrunk one is clear and repeats.
    fn shrink(&mut self, tester: &mut Tester) -> Result<()> {
        let is_slow_to_start = tester.program.language.map_or(1, Language::time_factor) > 1;
        let mut work = SHRINK_WORK / if is_slow_to_start { 3 } else { 1 };
        let is_timeout = self.attempt.verdict == Verdict::TimeLimit;
        let mut error = None;
        let shrunk = shrink(tester.problem, self.first.clone(), &mut |values| {
            // Even to make a long candidate and look it up takes time.
            work = work.checked_sub((values.len() / RUNAWAY_N).min(TIMEOUT_WORK / 2))?;
            if tester.has_passed(values) {
                return Some(false);
            }
            work = work.checked_sub(1)?;
            // Waiting out the whole limit on each candidate that hangs would allow only a few.
            let is_brief = is_timeout || values.len() <= RUNAWAY_N;
            let patience = tester.time_limit / if is_brief { 5 } else { 1 };
            let verdict = repeated_verdict(tester, values, patience);
            let verdict = verdict.map_err(|cause| error = Some(cause)).ok()?;
            if verdict == Verdict::TimeLimit {
                work = work.saturating_sub(TIMEOUT_WORK);
            }
            Some(verdict != Verdict::Accepted)
        });
        error.map_or(Ok(()), Err)?;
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

/// Undefined behaviour comes and goes, so this steers towards failures that repeat.
fn repeated_verdict(tester: &mut Tester, values: &[i64], patience: Duration) -> Result<Verdict> {
    Ok(match tester.attempt(values, patience)?.verdict {
        verdict @ (Verdict::Accepted | Verdict::TimeLimit) => verdict,
        _ => tester.attempt(values, patience)?.verdict,
    })
}

/// The program on `values` under the real limits, if it fails there reliably.
fn confirmed(tester: &mut Tester, values: &[i64]) -> Result<Option<Attempt>> {
    let mut last = None;
    for _ in 0..CONFIRMATIONS {
        let attempt = last.insert(tester.attempt(values, tester.time_limit)?);
        if !is_clear(attempt) {
            return Ok(None);
        }
        // A run that had to be stopped is too dear to repeat.
        if attempt.run.status.is_none() {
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
        Verdict::TimeLimit => attempt.values.len() == 1 || attempt.run.status.is_none(),
        Verdict::MemoryLimit => has_run_away,
        _ => has_run_away || !attempt.run.is_memory_fault(),
    }
}
