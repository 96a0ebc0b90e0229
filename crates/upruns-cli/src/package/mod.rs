//! A problem, ready for a judge to import.
//!
//! `cases` picks the tests and `catches` tries the known mistakes on them. `kattis` and `hydro`
//! arrange them, with the `statement` and the `programs`, in a `tree` of files.

mod cases;
mod catches;
mod hydro;
mod kattis;
mod programs;
mod tree;

use crate::judge::Problem;
use crate::judge::suite::{Case, Suite};
use cases::TestGroup;
use catches::Catch;
use kattis::Edition;
use std::ops::RangeInclusive;
pub use tree::{Tree, ensure_free};

/// With fewer values the scoring groups run out of distinct tests, and with more the time limit
/// goes on reading the input.
pub const MAX_N: RangeInclusive<u64> = 10..=1_000_000;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Format {
    /// The legacy Kattis format, scored by groups: for Kattis, problemtools and DOMjudge
    Kattis,
    /// The 2025-09 Kattis format, pass or fail: for BAPCtools
    #[value(name = "kattis-2025")]
    Kattis2025,
    /// A zip for Hydro's importer, scored by groups
    Hydro,
}

/// What every format holds.
pub struct Package {
    problem: &'static dyn Problem,
    max_n: usize,
    samples: Vec<Case>,
    groups: Vec<TestGroup>,
    catches: Vec<Catch>,
}

impl Package {
    /// `max_n` must be within [`MAX_N`].
    pub fn new(problem: &'static dyn Problem, max_n: usize) -> Self {
        let suite = Suite {
            problem,
            max_n,
            seed: 0,
        };
        let groups = cases::groups(suite);
        Package {
            problem,
            max_n,
            samples: suite.samples().collect(),
            catches: catches::all(problem, &groups),
            groups,
        }
    }

    pub fn tree(&self, format: Format) -> Tree {
        match format {
            Format::Kattis => kattis::tree(self, Edition::Legacy),
            Format::Kattis2025 => kattis::tree(self, Edition::Of2025),
            Format::Hydro => hydro::tree(self),
        }
    }

    /// A table of the known mistakes, and which test stops each.
    pub fn report(&self) -> String {
        catches::table(&self.catches)
    }
}
