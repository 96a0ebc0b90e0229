//! The greedy choice of groups, in its plain form.

use super::{Grouping, Permutation};
use std::ops::RangeInclusive;

/// The largest queue, and one grouping that gives it. It takes O(n) memory.
///
/// ```
/// use upruns::queue::{best, Permutation};
///
/// let best = best(&Permutation::new(vec![2, 3, 1]).unwrap());
/// assert_eq!(best.grouping.groups().collect::<Vec<_>>(), [0..1, 1..3]);
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Best {
    /// The arrival times, in the queue's order.
    pub queue: Vec<u32>,
    /// A grouping with that queue. Others may give it too.
    pub grouping: Grouping,
}

/// The lexicographically largest queue of any grouping. O(n) time and memory.
///
/// ```
/// use upruns::queue::{best, Permutation};
///
/// assert_eq!(best(&Permutation::new(vec![2, 3, 1]).unwrap()).queue, [1, 3, 2]);
/// ```
pub fn best(times: &Permutation) -> Best {
    let values = times.values();
    let mut queue = Vec::with_capacity(values.len());
    let mut is_bound = vec![false; values.len() + 1];
    is_bound[0] = true;
    for choice in choices(times) {
        queue.extend(choice.by_arrival().map(|cat| values[cat]));
        is_bound[choice.span().end() + 1] = true;
    }
    let bounds = (0..is_bound.len()).filter(|&cat| is_bound[cat]).collect();
    let grouping = Grouping { bounds };
    Best { queue, grouping }
}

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
    #[inline]
    pub fn span(self) -> RangeInclusive<usize> {
        self.first.min(self.last)..=self.first.max(self.last)
    }

    /// Its cats, in the order that they arrive.
    #[inline]
    pub fn by_arrival(self) -> impl ExactSizeIterator<Item = usize> {
        let Choice { first, last } = self;
        let cat = move |k| if first <= last { first + k } else { first - k };
        (0..first.abs_diff(last) + 1).map(cat)
    }
}

/// The best grouping's groups, in the queue's order.
///
/// A group starts at the earliest unused cat, steps to its later-arriving unused neighbour, and
/// goes on that way while the times rise and the cats are unused.
pub fn choices(times: &Permutation) -> impl Iterator<Item = Choice> + '_ {
    // A used cat's time becomes 0, like that of the missing cat past either end.
    let mut unused = times.values().to_vec();
    let time = |unused: &[u32], cat: usize| unused.get(cat).copied().unwrap_or(0);
    times.indices_by_value().filter_map(move |first| {
        if unused[first] == 0 {
            return None;
        }
        let rightwards = time(&unused, first + 1) > time(&unused, first.wrapping_sub(1));
        let mut last = first;
        loop {
            let arrival = std::mem::take(&mut unused[last]);
            let next = if rightwards {
                last + 1
            } else {
                last.wrapping_sub(1)
            };
            if time(&unused, next) < arrival {
                return Some(Choice { first, last });
            }
            last = next;
        }
    })
}
