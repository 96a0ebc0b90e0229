//! What a problem's statement says.

use super::orderings::has_ties;
use super::solutions::Solutions;
use anyhow::{Result, ensure};
use std::fmt;
use std::time::Duration;
use upruns::runs::Ties;

/// All that is fixed about a problem: its statement, origin, limits, scoring and solutions.
pub struct Facts {
    /// Its name on the command line.
    pub name: &'static str,
    pub title: &'static str,
    pub wording: Wording,
    /// The contest or archive that the problem comes from.
    pub origin: &'static str,
    /// The address of the original.
    pub link: &'static str,
    pub author: Option<&'static str>,
    pub rights_owner: Option<&'static str>,
    pub license: Option<&'static str>,
    pub max_n: usize,
    /// The largest N at the judge that it comes from, if that is larger than ours.
    pub original_max_n: Option<usize>,
    pub values: Values,
    /// Whether line breaks are part of the answer.
    pub has_lines: bool,
    pub time_limit: Duration,
    pub memory_limit_mib: u64,
    pub samples: &'static [&'static [i64]],
    /// The scoring groups. Their points add up to 100, and the last admits every input.
    pub groups: &'static [Group],
    /// Plain paragraphs that lead, one after another, from a first question to the method.
    pub hints: &'static [&'static str],
    /// The number of the first hint, from 1, that has news for the author of such a program.
    pub fitting_hint: fn(&Attainment) -> usize,
    pub solutions: Solutions,
    /// A checktestdata program that accepts any well-formed answer, for a problem without lines.
    pub answer_validator: Option<&'static str>,
    /// The first four fields of its packages' UUIDs.
    pub uuid_prefix: &'static str,
}

/// What a failing program already does, by which a written hint is chosen for it.
pub struct Attainment<'a> {
    /// Those that it fails among some short lists, which include every ordering of three values.
    pub failed: Vec<&'a [i64]>,
    /// Whether it ends in time on the longest lists, with a right answer or not.
    pub is_fast: bool,
    /// If it is too slow, its time grows as N to this power.
    pub growth: Option<f64>,
    /// Whether it runs a loop again and again until nothing is left, and not once for each value.
    pub repeats_a_loop: bool,
}

/// A problem's own part of its statement: plain paragraphs with `$math$` in them.
pub struct Wording {
    pub task: &'static str,
    /// What the input's second line holds.
    pub list: &'static str,
    pub output: &'static str,
}

/// What the values of a valid input may be.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Values {
    /// Any from 1 to this, and they may tie.
    UpTo(i64),
    /// Each of 1 to N once.
    Permutation,
}

impl Values {
    /// Whether two values of a list may be equal.
    pub fn can_tie(self) -> bool {
        self != Self::Permutation
    }

    /// Whether a list may hold these values.
    pub fn allow(self, values: &[i64]) -> bool {
        let range = 1..=self.largest(values.len());
        values.iter().all(|value| range.contains(value)) && (self.can_tie() || !has_ties(values))
    }

    /// The largest value that a list of length `n` may hold.
    pub fn largest(self, n: usize) -> i64 {
        match self {
            Self::UpTo(most) => most,
            Self::Permutation => n as i64,
        }
    }
}

impl Facts {
    /// The rule for equal values, given whether the user passed `--keep-equal`.
    pub fn ties(&self, keep_equal: bool) -> Result<Ties> {
        if !keep_equal {
            return Ok(Ties::Apart);
        }
        ensure!(
            self.values.can_tie(),
            "--keep-equal is not for {}: no two of its values are equal",
            self.name
        );
        Ok(Ties::Together)
    }

    /// Refuses a list, which the user calls `name`, that no judge would give. A right program may
    /// fail on such a list.
    pub fn ensure_allowed(&self, name: &str, values: &[i64]) -> Result<()> {
        ensure!(!values.is_empty(), "{name} holds no values");
        let largest = self.values.largest(values.len());
        for (place, value) in (1..).zip(values) {
            ensure!(
                (1..=largest).contains(value),
                "{name}: value {place} is {value}, and not from 1 to {largest}"
            );
        }
        Ok(())
    }

    /// The title, the origin and the author, in one line.
    pub fn credit(&self) -> String {
        let mut credit = format!("{}, from {}", self.title, self.origin);
        if let Some(author) = self.author {
            credit += &format!(", by {author}");
        }
        credit
    }
}

/// A scoring group: all of its points if every input within its limit is solved, or else none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub points: u32,
    pub limit: Limit,
}

impl Group {
    pub const fn new(points: u32, limit: Limit) -> Self {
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
    /// Nothing more: the group admits every valid input.
    None,
}

impl Limit {
    /// Whether a list keeps to this limit.
    pub fn admits(self, values: &[i64]) -> bool {
        match self {
            Self::Length(most) => values.len() <= most,
            Self::Value(most) => values.iter().all(|&value| value <= most),
            Self::Valley => values
                .windows(2)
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
    fn a_valley_may_lack_either_side() {
        for valley in [&[1][..], &[1, 2, 3], &[3, 2, 1], &[3, 1, 2]] {
            assert!(Limit::Valley.admits(valley));
        }
        for other in [&[1, 3, 2][..], &[2, 1, 4, 3]] {
            assert!(!Limit::Valley.admits(other));
        }
    }
}
