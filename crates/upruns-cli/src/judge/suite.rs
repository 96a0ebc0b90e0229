//! The test cases, by scoring group and in the order of a test run.

use super::facts::Limit;
use super::random::Random;
use super::shape::Shape;
use super::{orderings, problem::Problem};
use std::collections::BTreeSet;
use std::iter::empty;
use std::ops::RangeInclusive;
use std::time::Duration;

/// A valid input, and where it comes from.
#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub values: Vec<i64>,
}

#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// The statement's sample of this number, from 1.
    Sample(usize),
    /// One of all the ways that a few values can compare.
    Ordering,
    /// What `upruns generate` writes for this shape and seed.
    Shape(&'static Shape, u64),
}

impl Case {
    pub fn generated(shape: &'static Shape, n: usize, seed: u64) -> Self {
        let (origin, values) = (Origin::Shape(shape, seed), shape.values(n, seed));
        Case { origin, values }
    }

    /// Fit for a file name: `sample-1`, `tiny-2-1-2` or `falling-5000`. The seed is left out.
    pub fn name(&self) -> String {
        match self.origin {
            Origin::Sample(number) => format!("sample-{number}"),
            Origin::Ordering => {
                let values = super::format::spaced(&self.values);
                format!("tiny-{}", values.replace(' ', "-"))
            }
            Origin::Shape(shape, _) => format!("{}-{}", shape.name, self.values.len()),
        }
    }
}

/// Cases that a test run takes in order.
pub struct Stage {
    pub name: &'static str,
    /// Every program gets these.
    pub required: Box<dyn Iterator<Item = Case>>,
    /// These follow for about `further_time`. They may never end.
    pub further: Box<dyn Iterator<Item = Case>>,
    pub further_time: Duration,
}

impl Stage {
    fn new(
        name: &'static str,
        required: impl Iterator<Item = Case> + 'static,
        further: impl Iterator<Item = Case> + 'static,
        milliseconds: u64,
    ) -> Self {
        Stage {
            name,
            required: Box::new(required),
            further: Box::new(further),
            further_time: Duration::from_millis(milliseconds),
        }
    }
}

/// The cases of one problem, none longer than `max_n`.
#[derive(Clone, Copy)]
pub struct Suite {
    pub problem: &'static dyn Problem,
    pub max_n: usize,
    pub seed: u64,
}

/// So few values have under twenty orderings.
const TINY: usize = 3;

/// Most mistakes show within this many values, and such an input can be followed by hand.
const SMALL: usize = 16;

impl Suite {
    pub fn samples(self) -> impl Iterator<Item = Case> {
        let numbered = (1..).zip(self.problem.facts().samples);
        let samples = numbered.map(|(number, values)| Case {
            origin: Origin::Sample(number),
            values: values.to_vec(),
        });
        samples.filter(move |case| case.values.len() <= self.max_n)
    }

    /// The cases that decide a scoring group: every shape that it admits, at its greatest length.
    /// The first group also has every ordering of up to three values. No two cases of a group are
    /// equal; groups may share cases, under the same name.
    #[cfg(test)]
    pub fn of_group(self, group: super::facts::Group) -> Vec<Case> {
        let is_first = group == self.problem.facts().groups[0];
        let tiny = self.orderings(1..=TINY).filter(|_| is_first);
        let n = match group.limit {
            Limit::Length(most) => most.min(self.max_n),
            _ => self.max_n,
        };
        let mut cases: Vec<Case> = Vec::new();
        for case in tiny.chain(self.every_shape([n])) {
            let is_new = cases.iter().all(|other| other.values != case.values);
            if is_new && group.limit.admits(&case.values) {
                cases.push(case);
            }
        }
        cases
    }

    /// A test run's stages, from the shortest inputs to the longest. Their required cases include
    /// those of every group, and number under a hundred, for programs that are slow to start.
    pub fn stages(self) -> [Stage; 5] {
        let small = self.every_shape(3..SMALL).chain(self.assorted(1..=32));
        let round = self.round_lengths();
        // The further cases get under three seconds in all, and the shortest get the most.
        [
            Stage::new("samples", self.samples(), empty(), 0),
            Stage::new(
                "exhaustive",
                self.orderings(1..=TINY),
                self.orderings(TINY + 1..=SMALL),
                1_250,
            ),
            Stage::new("small", self.every_shape([1, 2, SMALL]), small, 700),
            Stage::new(
                "medium",
                self.every_shape(self.medium_lengths()),
                self.assorted(33..=300),
                400,
            ),
            Stage::new(
                "largest",
                self.every_shape([self.max_n]),
                self.assorted(round.clone().into_iter()).take(round.len()),
                500,
            ),
        ]
    }

    /// Endless cases that go round these lengths, each with a shape and a seed of its own.
    pub fn assorted(
        self,
        lengths: impl Iterator<Item = usize> + Clone,
    ) -> impl Iterator<Item = Case> {
        let shapes = self.problem.shapes();
        let mut random = Random::new(self.seed);
        let lengths = lengths.filter(move |&n| n <= self.max_n).cycle();
        lengths.zip(1..).map(move |(n, count)| {
            let shape = &shapes[random.below(shapes.len())];
            Case::generated(shape, n, self.seed.wrapping_add(count))
        })
    }

    /// The groups' limits between the small and the largest.
    fn medium_lengths(self) -> impl Iterator<Item = usize> {
        let groups = self.problem.facts().groups.iter();
        groups.filter_map(|group| match group.limit {
            Limit::Length(most) if most > SMALL => Some(most),
            _ => None,
        })
    }

    /// Lengths at and beside those where a table, a tree or a group's own branch is apt to end.
    /// The cheapest come first.
    fn round_lengths(self) -> Vec<usize> {
        let powers = (8..=self.max_n.ilog2()).map(|exponent| 1 << exponent);
        let decimal = [1_000, 10_000, 50_000, 100_000, self.max_n];
        let round = powers.chain(decimal).chain(self.medium_lengths());
        let beside = round.flat_map(|n| [n - 1, n, n + 1]);
        let lengths: BTreeSet<usize> = beside.filter(|n| (1..self.max_n).contains(n)).collect();
        lengths.into_iter().collect()
    }

    fn every_shape(self, lengths: impl IntoIterator<Item = usize>) -> impl Iterator<Item = Case> {
        let lengths = lengths.into_iter().filter(move |&n| n <= self.max_n);
        lengths.flat_map(move |n| {
            let shapes = self.problem.shapes().iter();
            shapes.map(move |shape| Case::generated(shape, n, self.seed))
        })
    }

    fn orderings(self, lengths: RangeInclusive<usize>) -> impl Iterator<Item = Case> {
        let lengths = lengths.filter(move |&len| len <= self.max_n);
        let lists =
            lengths.flat_map(move |len| orderings::all(self.problem.facts().values.can_tie(), len));
        lists.map(|values| Case {
            origin: Origin::Ordering,
            values,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;

    #[test]
    fn a_test_run_holds_every_case_of_every_group() {
        for problem in crate::problems::ALL {
            for max_n in [1, 2, 16, 100, 101, 6_000] {
                let suite = Suite {
                    problem,
                    max_n,
                    seed: 7,
                };
                let mut run = HashSet::new();
                for stage in suite.stages() {
                    run.extend(stage.required.map(|case| case.values));
                    let mut lengths = stage.further.take(400).map(|case| case.values.len());
                    assert!(lengths.all(|n| (1..=max_n).contains(&n)));
                }
                assert_eq!(run.iter().map(Vec::len).max(), Some(max_n));
                for &group in problem.facts().groups {
                    let cases = suite.of_group(group);
                    assert!(!cases.is_empty(), "{group:?}");
                    assert!(cases.iter().all(|case| run.contains(&case.values)));
                }
            }
        }
    }
}
