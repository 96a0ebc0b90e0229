//! What a package holds, whichever judge it is for.

use super::cases::{self, Test, TestGroup};
use super::scores::{self, MistakeScore};
use std::ops::RangeInclusive;
use std::time::Duration;
use upruns_core::judge::Problem;
use upruns_core::judge::facts::Facts;
use upruns_core::judge::suite::Suite;
use upruns_core::statement::Statement;

/// With fewer values the scoring groups run out of distinct tests, and with more the time limit
/// goes on reading the input.
pub const MAX_N: RangeInclusive<u64> = 10..=1_000_000;

pub struct Package {
    pub(super) problem: &'static dyn Problem,
    pub(super) facts: &'static Facts,
    pub(super) max_n: usize,
    pub(super) time_limit: Duration,
    pub(super) samples: Vec<Test>,
    pub(super) groups: Vec<TestGroup>,
    pub(super) scores: Vec<MistakeScore>,
}

impl Package {
    /// `max_n` must be within [`MAX_N`].
    pub fn new(problem: &'static dyn Problem, max_n: usize, time_limit: Duration) -> Self {
        let suite = Suite {
            problem,
            max_n,
            seed: 0,
        };
        let groups = cases::groups(suite);
        Package {
            problem,
            facts: problem.facts(),
            max_n,
            // No judge takes less than whole milliseconds.
            time_limit: Duration::from_millis((time_limit.as_secs_f64() * 1e3).round() as u64),
            samples: cases::samples(suite),
            scores: scores::all(problem, &groups),
            groups,
        }
    }

    /// Each secret test once, in order.
    pub(super) fn tests(&self) -> impl Iterator<Item = &Test> {
        self.groups.iter().flat_map(TestGroup::new_tests)
    }

    pub(super) fn statement(&self) -> Statement {
        Statement::new(self.problem, self.max_n, self.time_limit)
    }

    /// The time limit. Unlike `as_secs_f64`, this prints with at most three decimals.
    pub(super) fn seconds(&self) -> f64 {
        self.time_limit.as_millis() as f64 / 1e3
    }

    /// The known mistakes, each with its score and the first test that stops it.
    pub fn table(&self) -> String {
        scores::table(&self.scores)
    }
}
