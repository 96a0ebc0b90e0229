//! The test cases, in the order of a test run.

use super::facts::Limit;
use super::random::Random;
use super::shape::{Borderline, Shape};
use super::{orderings, problem::Problem};
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

/// A valid input, and where it comes from.
#[derive(Clone, Debug)]
pub struct Case {
    pub origin: Origin,
    pub values: Vec<i64>,
}

/// Where a case comes from.
#[derive(Clone, Copy, Debug)]
pub enum Origin {
    /// The statement's sample of this number, from 1.
    Sample(usize),
    /// One of all the ways that a few values can compare.
    Ordering,
    /// What `upruns generate` writes for this shape and seed.
    Shape(&'static Shape, u64),
    /// A list that the user gave.
    Given,
}

impl Case {
    pub fn generated(shape: &'static Shape, n: usize, seed: u64) -> Self {
        Case {
            origin: Origin::Shape(shape, seed),
            values: shape.values(n, seed),
        }
    }

    pub fn given(values: &[i64]) -> Self {
        Case {
            origin: Origin::Given,
            values: values.to_vec(),
        }
    }

    /// A name that is fit for a file: `sample-1`, `tiny-2-1-2` or `falling-5000`. The seed is left out.
    pub fn name(&self) -> String {
        match self.origin {
            Origin::Sample(number) => format!("sample-{number}"),
            Origin::Ordering => {
                let values = super::format::spaced(&self.values);
                format!("tiny-{}", values.replace(' ', "-"))
            }
            Origin::Shape(shape, _) => format!("{}-{}", shape.name, self.values.len()),
            Origin::Given => "input".into(),
        }
    }
}

/// Cases that a test run takes in order.
pub type Stage = Box<dyn Iterator<Item = Case>>;

/// The cases of one problem, none longer than `max_n`.
#[derive(Clone, Copy)]
pub struct Suite {
    pub problem: &'static dyn Problem,
    pub max_n: usize,
    pub seed: u64,
}

/// Up to this length, a test run has every ordering. There are under a hundred.
const EVERY_ORDERING_N: usize = 4;

/// The length of the small cases. Most mistakes show within it, and it can be followed by hand.
const SMALL_N: usize = 16;

/// The number of cases between those two lengths: four of each.
const ASSORTED: usize = 4 * (SMALL_N - EVERY_ORDERING_N);

/// How many of a problem's shapes [`Suite::extremes`] runs at the largest N. Each problem lists its
/// extreme shapes first, and a random one as the last of these.
const EXTREME_SHAPES: usize = 5;

/// The length of the short probes. It gives `meow` times of two digits, and leaves a program that
/// tries every subset quick.
const SHORT_PROBE_N: usize = 12;

/// The length of the other probes, which hold rarer patterns.
const LONG_PROBE_N: usize = 100;

impl Suite {
    /// The statement's samples.
    pub fn samples(self) -> impl Iterator<Item = Case> {
        let numbered = (1..).zip(self.problem.facts().samples);
        let samples = numbered.map(|(number, values)| Case {
            origin: Origin::Sample(number),
            values: values.to_vec(),
        });
        samples.filter(move |case| case.values.len() <= self.max_n)
    }

    /// The cases of a test run. They number only a few hundred, since some programs are slow to start.
    ///
    /// The largest precede the round lengths, so that a slow program first fails by a wide margin,
    /// and not at whichever length the machine's load decides.
    pub fn stages(self) -> Vec<Stage> {
        let small = self.assorted(EVERY_ORDERING_N + 1..=SMALL_N).take(ASSORTED);
        let round_lengths = self.round_lengths().into_iter();
        let plainest = &self.problem.shapes()[0];
        let plainest_at = move |n| Case::generated(plainest, n, self.seed);
        vec![
            Box::new(self.samples().chain(self.orderings(1..=EVERY_ORDERING_N))),
            Box::new(self.every_shape([1, 2, SMALL_N]).chain(small)),
            Box::new(self.every_shape(self.medium_lengths())),
            Box::new(self.borderline()),
            Box::new(self.every_shape([self.max_n])),
            Box::new(round_lengths.clone().map(plainest_at)),
            Box::new(
                self.assorted(round_lengths.clone())
                    .take(round_lengths.len()),
            ),
        ]
    }

    /// A few cases that reach both ends of any array, for a build that is too slow to run them all.
    pub fn extremes(self) -> impl Iterator<Item = Case> {
        let tiny = self.orderings(1..=EVERY_ORDERING_N - 1);
        let small = self.every_shape([SMALL_N]);
        let largest = self.every_shape([self.max_n]).take(EXTREME_SHAPES);
        tiny.chain(small).chain(largest)
    }

    /// Inputs on which a wrong idea shows, to test a guess at what a program does. A shrunk failure
    /// cannot do that: on one value, nearly any program prints the answer.
    ///
    /// They cost no points, so the short ones may be longer than `max_n`. The most telling come
    /// first, so that a wrong guess is dropped after a run or two.
    pub fn probes(self) -> Vec<Vec<i64>> {
        let (plain, varied) = self.problem.shapes().split_at(EXTREME_SHAPES - 1);
        let at = |n| move |shape: &Shape| shape.values(n, self.seed);
        let mut probes = Vec::from_iter(varied.iter().chain(plain).map(at(SHORT_PROBE_N)));
        let shortest = self.samples().chain(self.orderings(1..=2));
        probes.extend(shortest.map(|case| case.values));
        if self.max_n > SHORT_PROBE_N {
            probes.extend(varied.iter().map(at(LONG_PROBE_N.min(self.max_n))));
        }
        probes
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

    /// Each form of the borderline shape, just too long for any branch that is meant for short
    /// lists.
    fn borderline(self) -> impl Iterator<Item = Case> {
        let Borderline { shape, forms } = self.problem.borderline();
        let longest_short = self.medium_lengths().max().unwrap_or(SMALL_N);
        let lengths = (longest_short + 1..=self.max_n).take(*forms);
        lengths.map(move |n| Case::generated(shape, n, self.seed))
    }

    /// The scoring groups' limits on N that lie above the small cases.
    fn medium_lengths(self) -> impl Iterator<Item = usize> {
        let groups = self.problem.facts().groups.iter();
        groups.filter_map(|group| match group.limit {
            Limit::Length(most) if most > SMALL_N => Some(most),
            _ => None,
        })
    }

    /// Lengths at and just past those where a table, a tree or a group's own branch is apt to end.
    fn round_lengths(self) -> Vec<usize> {
        let twos = (8..=self.max_n.ilog2()).map(|exponent| 1 << exponent);
        let tens = (3..=self.max_n.ilog10()).map(|exponent| 10_usize.pow(exponent));
        let powers = twos.chain(tens).flat_map(|n| [n, n + 1]);
        let past_groups = self.medium_lengths().map(|n| n + 1);
        let all = powers.chain(past_groups).chain([self.max_n - 1]);
        let lengths: BTreeSet<usize> = all.filter(|n| (1..self.max_n).contains(n)).collect();
        lengths.into_iter().collect()
    }

    /// A case of each shape, at each of these lengths.
    pub fn every_shape(
        self,
        lengths: impl IntoIterator<Item = usize>,
    ) -> impl Iterator<Item = Case> {
        let lengths = lengths.into_iter().filter(move |&n| n <= self.max_n);
        lengths.flat_map(move |n| {
            let shapes = self.problem.shapes().iter();
            shapes.map(move |shape| Case::generated(shape, n, self.seed))
        })
    }

    /// Every way that so many values can compare, for each of these lengths.
    pub fn orderings(self, lengths: RangeInclusive<usize>) -> impl Iterator<Item = Case> {
        let lengths = lengths.filter(move |&len| len <= self.max_n);
        let can_tie = self.problem.facts().values.can_tie();
        let lists = lengths.flat_map(move |len| orderings::all(can_tie, len));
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
    fn a_test_run_has_every_group_at_its_greatest_length() {
        for problem in crate::problems::ALL {
            for max_n in [1, 2, 16, 100, 101, 6_000] {
                let suite = Suite {
                    problem,
                    max_n,
                    seed: 7,
                };
                let cases = suite.stages().into_iter().flatten();
                let run: HashSet<_> = cases.map(|case| case.values).collect();
                assert_eq!(run.iter().map(Vec::len).max(), Some(max_n));
                for &group in problem.facts().groups {
                    let admitted = run.iter().filter(|values| group.limit.admits(values));
                    let greatest = match group.limit {
                        Limit::Length(most) => most.min(max_n),
                        _ => max_n,
                    };
                    assert_eq!(admitted.map(Vec::len).max(), Some(greatest), "{group:?}");
                }
            }
        }
    }

    #[test]
    fn every_form_of_the_borderline_is_tried_past_the_groups_for_short_lists() {
        for problem in crate::problems::ALL {
            let suite = Suite {
                problem,
                max_n: 6_000,
                seed: 0,
            };
            let Borderline { shape, forms } = problem.borderline();
            let cases = suite.stages().into_iter().flatten();
            let tried: HashSet<usize> = cases
                .filter(|case| case.name().starts_with(shape.name))
                .map(|case| case.values.len())
                .filter(|&n| suite.medium_lengths().all(|most| n > most))
                .map(|n| n % forms)
                .collect();
            assert_eq!(tried.len(), *forms);
        }
    }

    #[test]
    fn every_large_power_of_two_and_of_ten_is_tried_and_the_length_past_it() {
        let problem = crate::problems::ALL[0];
        let suite = Suite {
            problem,
            max_n: 20_000,
            seed: 0,
        };
        let cases = suite.stages().into_iter().flatten();
        let lengths: HashSet<_> = cases.map(|case| case.values.len()).collect();
        for n in [256, 512, 1_000, 1_024, 2_048, 4_096, 8_192, 10_000, 16_384] {
            assert!(lengths.contains(&n) && lengths.contains(&(n + 1)), "{n}");
        }
    }
}
