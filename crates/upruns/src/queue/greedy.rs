//! The greedy choice of groups.

use super::grouping::Grouping;
use super::permutation::Permutation;
use upruns_kernels::queue::starts::GroupStarts;
use upruns_kernels::queue::walk::{Walk, MARGIN};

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
/// A group starts at the earliest unused cat, steps to its later-arriving unused neighbour, and
/// goes on that way while the times rise and the cats are unused.
///
/// ```
/// use upruns::queue::{best, Permutation};
///
/// assert_eq!(best(&Permutation::new(vec![2, 3, 1]).unwrap()).queue, [1, 3, 2]);
/// ```
pub fn best(times: &Permutation) -> Best {
    let len = times.len();
    // The walk wants zeros on both sides of the row, and room to write past the queue's end.
    let row = [&[0; MARGIN], times.values(), &[0; MARGIN]].concat();
    let mut queue = vec![0; len + MARGIN];
    let mut starts = GroupStarts::new(len);
    Walk::new(row, times.places()).fill(&mut queue, |cat| starts.insert(cat));
    queue.truncate(len);
    let grouping = Grouping {
        bounds: starts.bounds(len),
    };
    Best { queue, grouping }
}
