//! The groups of the best queue, in the order that the greedy choice makes them.

use std::ops::RangeInclusive;
use upruns::queue::{self, Permutation};

/// One group of the best grouping. Its times rise from `first` to `last`, leftwards or rightwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The cat that arrives first.
    pub first: usize,
    /// The cat that arrives last.
    pub last: usize,
}

impl Choice {
    /// Its cats, from left to right.
    pub fn span(self) -> RangeInclusive<usize> {
        self.first.min(self.last)..=self.first.max(self.last)
    }

    /// Its cats, in the order that they arrive.
    pub fn by_arrival(self) -> impl ExactSizeIterator<Item = usize> {
        let Choice { first, last } = self;
        let cat = move |k| if first <= last { first + k } else { first - k };
        (0..first.abs_diff(last) + 1).map(cat)
    }
}

/// The best grouping's groups, in the queue's order.
pub fn choices(times: &Permutation) -> impl Iterator<Item = Choice> + use<> {
    let time = |cat: usize| times.values()[cat];
    let grouping = queue::best(times).grouping;
    let choice = |group: std::ops::Range<usize>| {
        let mut ends = [group.start, group.end - 1];
        ends.sort_by_key(|&cat| time(cat));
        Choice {
            first: ends[0],
            last: ends[1],
        }
    };
    let mut choices: Vec<Choice> = grouping.groups().map(choice).collect();
    choices.sort_unstable_by_key(|choice| time(choice.first));
    choices.into_iter()
}
