//! What a search finds.

use super::difference::Difference;
use super::edit::{self, Edit};
use super::hazards::Hazard;
use crate::judge::facts::Limit;

/// The result of looking for changes that mend a program.
pub struct Search {
    pub outcome: Outcome,
    /// How many changes were tried, up to and with the one that worked.
    pub tried: usize,
    /// Whether they had to be built one at a time, which leaves time for only a few.
    pub was_unbatched: bool,
}

/// How a search ended.
pub enum Outcome {
    /// The program needs no change.
    Passes,
    /// It is not safe to run changed forms of it.
    Refused(Hazard),
    /// The source is too long to search. It passes the limit on this line.
    TooLong { line: usize },
    /// A change makes every test pass.
    Fix(Lead),
    /// None of the changes that were tried does.
    NoFix(Shortfall),
}

/// A change to the student's program, at one place or several.
pub struct Lead {
    /// Each line that it touches, from 1 and in order. An added line is told by a neighbour.
    pub lines: Vec<usize>,
    /// The whole changed program.
    pub source: String,
}

/// What is known of a program that no change mends as a whole.
pub struct Shortfall {
    /// A change that mends the smallest failures, and breaks nothing that was tried.
    pub partial: Option<Lead>,
    pub ending: Ending,
    /// What the unchanged program already gets right.
    pub strengths: Vec<Strength>,
    /// The written hint that fits what it already does, from 1.
    pub written_hint: usize,
}

/// Why a search stopped without a fix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// Every change was tried.
    OutOfChanges,
    /// Some were left when the work was spent.
    OutOfWork,
    /// The program, with the partial change if there is one, gives right answers. But its time
    /// grows too fast with N, and none of the likely changes helps that.
    SlowMethod,
}

/// A sort of input on which a program passed every test.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Lists of fewer values than this.
    ShorterThan(usize),
    /// Lists without equal values.
    DistinctValues,
    /// Short lists in increasing order.
    Rising,
    /// Short lists in decreasing order.
    Falling,
    /// Those of a scoring group.
    Group(Limit),
}

impl Lead {
    /// The change that `edits` make in the student's source.
    pub(super) fn new(source: &str, edits: &[Edit]) -> Self {
        let changed = edit::apply(source, edits);
        Lead {
            lines: Difference::between(source, &changed).touched_lines(),
            source: changed,
        }
    }
}

impl Search {
    /// The change that was found, whether it mends all or only a part.
    pub fn lead(&self) -> Option<&Lead> {
        match &self.outcome {
            Outcome::Fix(lead) => Some(lead),
            Outcome::NoFix(shortfall) => shortfall.partial.as_ref(),
            _ => None,
        }
    }
}
