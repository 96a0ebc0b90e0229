//! The greedy choice of groups, one at a time and in its plain form.

use std::ops::RangeInclusive;
use upruns::queue::Permutation;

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
///
/// A group starts at the earliest unused cat, steps to its later-arriving unused neighbour, and
/// goes on that way while the times rise and the cats are unused.
pub fn choices(times: &Permutation) -> impl Iterator<Item = Choice> {
    // A used cat's time becomes 0, like that of the missing cat past either end.
    let mut unused = times.values().to_vec();
    let time = |unused: &[u32], cat: usize| unused.get(cat).copied().unwrap_or(0);
    let mut cats = vec![0; times.len()];
    for (cat, &time) in times.values().iter().enumerate() {
        cats[time as usize - 1] = cat;
    }
    cats.into_iter().filter_map(move |first| {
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
