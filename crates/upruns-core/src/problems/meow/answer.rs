//! The plain solver of `meow`, which gives the judge its answers. O(N).
//!
//! It shares no code with the library or the kernels, so that a fault there cannot also become
//! the expected answer. docs/meow.md proves that the greedy choice gives the largest queue.
//!
//! A cat is named by its index in the row, and `times` must be a permutation of 1 to N.

use std::ops::RangeInclusive;

/// The answer: the largest queue of any grouping.
pub fn best_queue(times: &[i64]) -> Vec<i64> {
    let cats = best_groups(times).into_iter().flat_map(Group::by_arrival);
    cats.map(|cat| times[cat]).collect()
}

/// The groups that give the largest queue, in the queue's order.
///
/// A group starts at the earliest free cat, turns to the later of its free neighbours, and goes on
/// that way while the cats are free and their times rise.
pub fn best_groups(times: &[i64]) -> Vec<Group> {
    // Stands for the time of a cat that is in a group. It is below all times, so it stops a group.
    const TAKEN: i64 = 0;

    let len = times.len();
    let mut free = times.to_vec();
    let mut groups = Vec::new();
    for first in cats_by_arrival(times) {
        if free[first] == TAKEN {
            continue;
        }
        let time_on = |side: Side| side.neighbour(first, len).map_or(TAKEN, |cat| free[cat]);
        let side = if time_on(Side::Left) > time_on(Side::Right) {
            Side::Left
        } else {
            Side::Right
        };
        let mut last = first;
        while let Some(next) = side.neighbour(last, len)
            && free[next] > free[last]
        {
            last = next;
        }
        let group = Group { first, last };
        free[group.span()].fill(TAKEN);
        groups.push(group);
    }
    groups
}

/// All the cats, from the earliest to the latest.
pub fn cats_by_arrival(times: &[i64]) -> Vec<usize> {
    let mut cats = vec![0; times.len()];
    for (cat, &time) in times.iter().enumerate() {
        cats[time as usize - 1] = cat;
    }
    cats
}

/// A direction along the row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Left,
    Right,
}

impl Side {
    /// The cat on this side of `cat` in a row of `len` cats, unless the row ends there.
    pub fn neighbour(self, cat: usize, len: usize) -> Option<usize> {
        match self {
            Side::Left => cat.checked_sub(1),
            Side::Right => (cat + 1 < len).then_some(cat + 1),
        }
    }
}

/// Adjacent cats whose times rise from `first` to `last`, leftwards or rightwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    /// The cat that arrives first.
    pub first: usize,
    /// The cat that arrives last.
    pub last: usize,
}

impl Group {
    /// The number of its cats.
    pub fn size(self) -> usize {
        self.first.abs_diff(self.last) + 1
    }

    /// Its cats, from left to right.
    pub fn span(self) -> RangeInclusive<usize> {
        self.first.min(self.last)..=self.first.max(self.last)
    }

    /// Its cats, in the order that they arrive.
    pub fn by_arrival(self) -> impl ExactSizeIterator<Item = usize> {
        let Group { first, last } = self;
        (0..self.size()).map(move |steps| {
            if first <= last {
                first + steps
            } else {
                first - steps
            }
        })
    }
}
