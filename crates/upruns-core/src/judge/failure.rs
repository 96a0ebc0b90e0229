//! From the first test that fails to the failure that is reported.

use super::mistake::Mistake;
use super::recognise::recognise;
use super::scoring::FailedCase;
use super::shrink::shrink;
use super::suite::Case;
use super::tester::{Attempt, Inputs, RUNAWAY_N, Tester};
use super::{Problem, Verdict};
use crate::program::Language;
use anyhow::Result;
use std::iter::repeat_n;
use std::time::Duration;

/// The budget for shrinking, in runs on short inputs: enough to try every permutation of six
/// values. It is not counted in seconds, so that the result is the same on every machine.
const SHRINK_BUDGET: usize = 1_500;

/// The smaller budget for Python and Java, which are slow to start.
const SLOW_START_BUDGET: usize = SHRINK_BUDGET / 3;

/// What a run that waits out its time takes from the budget.
const TIMEOUT_COST: usize = 60;

/// While shrinking, an input that may well hang gets the time limit divided by this. Waiting out
/// the whole limit each time would allow only a few tries.
const SHRINK_TIME_DIVISOR: u32 = 5;

/// Above this length, a failure on time or memory is put down to the input's size, and is not
/// shrunk. A shorter input would only fail less clearly.
const GROWTH_N: usize = 5_000;

/// How often a shrunk input must fail in a row. A failure that shows on only half its runs gets
/// through that once in a thousand times.
const CONFIRMATIONS: usize = 10;

/// The failure that a report is about.
pub struct Failure {
    /// The test that failed first.
    pub first: Case,
    /// That test, or a shorter one of its shape that fails too. `upruns generate` can make it again.
    pub generated: Case,
    /// The program's attempt on the shrunk input.
    pub attempt: Attempt,
    /// Whether the program passes every ordering of fewer values. If the failing input has no equal
    /// values, only orderings without them were tried.
    pub shorter_orderings_pass: bool,
    /// The known mistake that the program behaves like, if any.
    pub mistake: Option<&'static Mistake>,
}

impl Failure {
    /// Shrinks a failure of the suite, and looks for the known mistake behind any failure.
    pub fn investigate(tester: &Tester, failed: FailedCase, inputs: Inputs) -> Result<Self> {
        let is_due_to_size = failed.case.values.len() > GROWTH_N
            && matches!(
                failed.attempt.verdict,
                Verdict::TimeLimit | Verdict::MemoryLimit
            );
        let hangs_on_one_value = failed.attempt.hangs() && failed.attempt.values == [1];
        let mut failure = Failure {
            generated: failed.case.clone(),
            first: failed.case,
            attempt: failed.attempt,
            shorter_orderings_pass: hangs_on_one_value,
            mistake: None,
        };
        if inputs == Inputs::Suite && !is_due_to_size && !hangs_on_one_value {
            failure.minimise(tester)?;
        }
        failure.mistake = recognise(tester, &failure.attempt, &failure.first.values)?;
        Ok(failure)
    }

    /// Whether it is proved that no shorter input fails. Unless inputs are permutations, a program
    /// may depend on the values themselves, and not only on their order.
    pub fn is_smallest(&self, problem: &'static dyn Problem) -> bool {
        self.attempt.values.len() == 1
            || self.shorter_orderings_pass && !problem.facts().values.can_tie()
    }

    /// Replaces the failure with a shorter one, if that fails clearly and every time.
    fn minimise(&mut self, tester: &Tester) -> Result<()> {
        let mut trials = Trials::new(tester, &self.attempt);
        let mut error = None;
        let shrunk = shrink(tester.problem(), self.first.clone(), &mut |values| {
            trials.fails_on(values).unwrap_or_else(|cause| {
                error = Some(cause);
                None
            })
        });
        if let Some(error) = error {
            return Err(error);
        }
        if shrunk.values != self.first.values {
            match confirm(tester, &shrunk.values)? {
                Some(attempt) => self.attempt = attempt,
                None => return Ok(()),
            }
        }
        self.generated = shrunk.case;
        self.shorter_orderings_pass = shrunk.shorter_orderings_pass;
        Ok(())
    }
}

/// The runs that shrinking asks for, within their budget.
struct Trials<'a> {
    tester: &'a Tester<'a>,
    budget: usize,
    is_shrinking_a_timeout: bool,
}

impl<'a> Trials<'a> {
    fn new(tester: &'a Tester, failed: &Attempt) -> Self {
        let budget = match tester.description().language {
            Some(Language::Python | Language::Java) => SLOW_START_BUDGET,
            _ => SHRINK_BUDGET,
        };
        Trials {
            tester,
            budget,
            is_shrinking_a_timeout: failed.verdict == Verdict::TimeLimit,
        }
    }

    /// Whether the program fails on `values`, or `None` once the budget is spent.
    fn fails_on(&mut self, values: &[i64]) -> Result<Option<bool>> {
        // A long input costs even if it need not be run: it had to be made and looked up.
        let length_cost = (values.len() / RUNAWAY_N).min(TIMEOUT_COST / 2);
        let has_passed = self.tester.has_passed(values);
        let run_cost = if has_passed { 0 } else { 1 };
        match self.budget.checked_sub(length_cost + run_cost) {
            Some(rest) => self.budget = rest,
            None => return Ok(None),
        }
        if has_passed {
            return Ok(Some(false));
        }

        let time_limit = self.time_limit_for(values);
        let mut verdict = self.tester.attempt_within(values, time_limit)?.verdict;
        // Undefined behaviour comes and goes. A second run steers towards failures that repeat.
        if !matches!(verdict, Verdict::Accepted | Verdict::TimeLimit) {
            verdict = self.tester.attempt_within(values, time_limit)?.verdict;
        }
        match verdict {
            Verdict::Accepted => self.tester.note_passed(values),
            Verdict::TimeLimit => self.budget = self.budget.saturating_sub(TIMEOUT_COST),
            _ => {}
        }
        Ok(Some(verdict != Verdict::Accepted))
    }

    /// The time that a run on `values` gets while shrinking.
    fn time_limit_for(&self, values: &[i64]) -> Duration {
        if self.is_shrinking_a_timeout || values.len() <= RUNAWAY_N {
            self.tester.time_limit / SHRINK_TIME_DIVISOR
        } else {
            self.tester.time_limit
        }
    }
}

/// The attempt on `values` under the real limits, if the program fails there clearly and reliably.
fn confirm(tester: &Tester, values: &[i64]) -> Result<Option<Attempt>> {
    let attempt = tester.settle(tester.attempt(values)?)?;
    if !is_clear_failure(&attempt) {
        return Ok(None);
    }
    // A run that had to be stopped takes too long to repeat.
    if attempt.run.exit.is_stopped() {
        return Ok(Some(attempt));
    }
    let repeats = repeat_n(values.to_vec(), CONFIRMATIONS - 1);
    match tester.find_attempt(repeats, |again| !is_clear_failure(again))? {
        Some(_) => Ok(None),
        None => Ok(Some(attempt)),
    }
}

/// Whether an attempt failed by a wide margin. A long input that is shrunk until it only just
/// overruns the time, the memory or the stack may well pass when the user tries it.
fn is_clear_failure(attempt: &Attempt) -> bool {
    let has_run_away = attempt.values.len() <= RUNAWAY_N;
    match attempt.verdict {
        Verdict::Accepted => false,
        Verdict::TimeLimit => attempt.values.len() == 1 || attempt.run.exit.is_stopped(),
        Verdict::MemoryLimit => has_run_away,
        _ => has_run_away || !attempt.run.is_memory_fault(),
    }
}
