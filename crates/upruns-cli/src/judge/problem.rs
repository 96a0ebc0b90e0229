//! Each problem's facts, stated once.

use std::fmt;
use std::time::Duration;
use upruns::queue::{self, Permutation};
use upruns::runs::{self, Ties};

/// One of the two problems.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Problem {
    /// Safe Dictator Sort: split a list into increasing runs, pass by pass
    Dictator,
    /// The largest queue of cat groups
    Meow,
}

/// What a problem's statement says, apart from its rules.
pub struct Facts {
    /// As on the command line.
    pub name: &'static str,
    pub title: &'static str,
    /// The contest or archive that the problem comes from.
    pub origin: &'static str,
    pub author: Option<&'static str>,
    pub license: Option<&'static str>,
    pub max_n: usize,
    pub time_limit: Duration,
    pub memory_limit_mib: u64,
    pub samples: &'static [&'static [i64]],
    /// Their points add up to 100, and the last admits every input.
    pub groups: &'static [Group],
}

/// The largest value in a `dictator` list. The smallest is 1.
pub const MAX_VALUE: i64 = 1_000_000;

const DICTATOR: Facts = Facts {
    name: "dictator",
    title: "Safe Dictator Sort",
    origin: "Programmeringsolympiaden 2026, online qualifier",
    author: Some("Joshua Andersson"),
    license: Some("CC BY-SA"),
    max_n: 200_000,
    // The contest's own limits are not known.
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    samples: &[
        &[5, 3, 1, 4],
        &[5, 3, 4, 2, 1],
        &[1, 1, 1],
        &[2, 1, 4, 5, 3, 7],
    ],
    groups: &[
        Group::new(15, Limit::Length(100)),
        Group::new(30, Limit::Length(5_000)),
        Group::new(10, Limit::Value(2)),
        Group::new(14, Limit::Value(10)),
        Group::new(31, Limit::None),
    ],
};

const MEOW: Facts = Facts {
    name: "meow",
    title: "The Largest Queue of Cat Groups",
    origin: "Luogu P11396",
    author: None,
    license: None,
    max_n: 100_000,
    time_limit: Duration::from_secs(1),
    memory_limit_mib: 256,
    samples: &[&[2, 3, 1], &[2, 1, 4, 3], &[6, 5, 4, 3, 2, 1]],
    groups: &[
        Group::new(11, Limit::Length(3)),
        Group::new(16, Limit::Length(16)),
        Group::new(22, Limit::Length(2_000)),
        Group::new(17, Limit::Valley),
        Group::new(34, Limit::None),
    ],
};

impl Problem {
    pub fn facts(self) -> &'static Facts {
        match self {
            Self::Dictator => &DICTATOR,
            Self::Meow => &MEOW,
        }
    }

    /// The lines of the right answer. For `meow`, `values` must be a permutation.
    pub fn answer(self, values: &[i64]) -> Vec<Vec<i64>> {
        match self {
            Self::Dictator => {
                let runs = runs::split(values.iter().copied(), Ties::Apart);
                runs.iter().map(<[i64]>::to_vec).collect()
            }
            Self::Meow => {
                let queue = queue::best(&permutation(values)).queue;
                vec![queue.into_iter().map(i64::from).collect()]
            }
        }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.facts().name)
    }
}

/// A `meow` input in the library's terms.
pub fn permutation(times: &[i64]) -> Permutation {
    Permutation::new(times.iter().map(|&time| time as u32).collect())
        .expect("meow's inputs are checked where they are read")
}

/// A scoring group: all of its points if every input within its limit is solved, or else none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub points: u32,
    pub limit: Limit,
}

impl Group {
    const fn new(points: u32, limit: Limit) -> Self {
        Group { points, limit }
    }
}

/// What a scoring group promises beyond the problem's own limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// At most this many values.
    Length(usize),
    /// No value above this.
    Value(i64),
    /// The values fall and then rise. Either part may be empty.
    Valley,
    None,
}

impl Limit {
    pub fn admits(self, values: &[i64]) -> bool {
        match self {
            Self::Length(most) => values.len() <= most,
            Self::Value(most) => values.iter().all(|&value| value <= most),
            Self::Valley => (values.windows(2))
                .skip_while(|pair| pair[0] > pair[1])
                .all(|pair| pair[0] < pair[1]),
            Self::None => true,
        }
    }
}

impl fmt::Display for Limit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&match self {
            Self::Length(most) => format!("N <= {most}"),
            Self::Value(most) => format!("values <= {most}"),
            Self::Valley => "falls, then rises".into(),
            Self::None => "no further limit".into(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_samples_have_their_published_answers() {
        let answers = |problem: Problem| {
            let samples = problem.facts().samples.iter();
            samples.map(|list| problem.answer(list)).collect::<Vec<_>>()
        };
        assert_eq!(
            format!("{:?}", answers(Problem::Dictator)),
            "[[[5], [3, 4], [1]], [[5], [3, 4], [2], [1]], [[1], [1], [1]], [[2, 4, 5, 7], [1, 3]]]"
        );
        assert_eq!(
            format!("{:?}", answers(Problem::Meow)),
            "[[[1, 3, 2]], [[1, 4, 2, 3]], [[1, 2, 3, 4, 5, 6]]]"
        );
    }

    #[test]
    fn the_points_add_up_to_100() {
        for facts in [DICTATOR, MEOW] {
            assert_eq!(facts.groups.iter().map(|g| g.points).sum::<u32>(), 100);
        }
    }

    #[test]
    fn a_valley_may_lack_either_side() {
        for valley in [&[1][..], &[1, 2, 3], &[3, 2, 1], &[3, 1, 2]] {
            assert!(Limit::Valley.admits(valley));
        }
        for other in [&[1, 3, 2][..], &[2, 1, 4, 3]] {
            assert!(!Limit::Valley.admits(other));
        }
    }
}
