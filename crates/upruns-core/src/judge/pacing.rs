//! Which tests run side by side, so that a slow program waits out its time as seldom as possible.
//!
//! A test that is late beside others has to be run again alone, and it often makes the next tests
//! needless. So a test that is likely to be late runs alone from the start, and no test starts
//! while a late one waits to be counted. That changes the wait, and never a verdict.

use super::Verdict;
use super::tester::{Attempt, Tester};
use anyhow::Result;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// Work counts for a forecast once it takes the time limit divided by this. Less may be noise.
const MEASURABLE_DIVISOR: u32 = 8;

/// Paces the tests of one program. Each gets a [`Turn`], an attempt with it, and is then finished.
pub struct Pacing<'a> {
    tester: &'a Tester<'a>,
    state: Mutex<State>,
}

struct State {
    /// The time of the quickest run, which is about what the program takes to start.
    start: Duration,
    /// The shortest length at which the program is likely to be late.
    late_from: usize,
    /// How many unfinished tests hold the later ones back.
    holding: usize,
}

/// A test's place among the others.
pub struct Turn {
    /// Whether no further test may start until this one is finished.
    holds_others: bool,
}

impl<'a> Pacing<'a> {
    pub fn new(tester: &'a Tester) -> Self {
        let state = State {
            start: Duration::MAX,
            late_from: usize::MAX,
            holding: 0,
        };
        Pacing {
            tester,
            state: Mutex::new(state),
        }
    }

    /// Whether the next test must wait until one that has its turn is finished.
    pub fn must_wait(&self) -> bool {
        self.state().holding > 0
    }

    pub fn turn_for(&self, values: &[i64]) -> Turn {
        let mut state = self.state();
        let holds_others = values.len() >= state.late_from;
        state.holding += usize::from(holds_others);
        Turn { holds_others }
    }

    /// Runs a test, on any thread. The turn comes back, to be finished.
    pub fn attempt(&self, values: &[i64], mut turn: Turn) -> (Result<Attempt>, Turn) {
        let attempt = if turn.holds_others {
            self.tester.attempt_alone(values)
        } else {
            self.tester.attempt(values)
        };
        if let Ok(attempt) = &attempt {
            let mut state = self.state();
            state.learn_from(attempt, self.tester.time_limit);
            if attempt.verdict == Verdict::TimeLimit && !turn.holds_others {
                turn.holds_others = true;
                state.holding += 1;
            }
        }
        (attempt, turn)
    }

    /// Says that a test's result has been taken.
    pub fn finish(&self, turn: Turn) {
        self.state().holding -= usize::from(turn.holds_others);
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    /// No program's work grows more slowly than the input that it has to read. So the length at
    /// which that rate would reach the limit is one at which the program is likely to be late.
    fn learn_from(&mut self, attempt: &Attempt, time_limit: Duration) {
        self.start = self.start.min(attempt.run.time);
        let work = attempt.run.time - self.start;
        if work > time_limit / MEASURABLE_DIVISOR {
            let len = attempt.values.len() as f64 * time_limit.div_duration_f64(work);
            self.late_from = self.late_from.min(len as usize);
        }
    }
}
