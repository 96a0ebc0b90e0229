//! What a package holds, whichever judge it is for.

use super::cases::{self, Test, TestGroup};
use super::scores::{self, MistakeScore};
use std::ops::RangeInclusive;
use std::time::Duration;
use upruns_core::judge::Problem;
use upruns_core::judge::facts::Facts;
use upruns_core::judge::suite::Suite;
use upruns_core::statement::Statement;

/// The values that `--max-n` may have. Below them the scoring groups run out of distinct tests,
/// and above them reading the input takes the whole time limit.
pub const MAX_N: RangeInclusive<u64> = 10..=1_000_000;

/// A problem with its limits and tests, and the known mistakes' scores on them.
pub struct Package {
    pub problem: &'static dyn Problem,
    pub facts: &'static Facts,
    pub max_n: usize,
    pub time_limit: Duration,
    pub samples: Vec<Test>,
    pub groups: Vec<TestGroup>,
    pub scores: Vec<MistakeScore>,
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
            // Judges take the limit in whole milliseconds.
            time_limit: Duration::from_millis((time_limit.as_secs_f64() * 1e3).round() as u64),
            samples: cases::samples(suite),
            scores: scores::all(problem, &groups),
            groups,
        }
    }

    /// Each secret test once, in order.
    pub fn tests(&self) -> impl Iterator<Item = &Test> {
        self.groups.iter().flat_map(TestGroup::new_tests)
    }

    pub fn statement(&self) -> Statement {
        Statement::new(self.problem, self.max_n, self.time_limit)
    }

    /// The time limit in seconds. Unlike `as_secs_f64`, this prints with at most three decimals.
    pub fn seconds(&self) -> f64 {
        self.time_limit.as_millis() as f64 / 1e3
    }
}
