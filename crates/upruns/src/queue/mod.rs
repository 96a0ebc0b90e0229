//! The largest queue that a permutation's groups can form.
//!
//! Cats stand in a row and arrive at the times of a [`Permutation`]. A [`Grouping`] cuts the row
//! into contiguous groups. Its queue lists each group's times in increasing order, and the groups
//! in order of their earliest time. [`best`] finds the lexicographically largest queue.
//!
//! Cats are indices, from 0. Times are values, from 1.
//!
//! ```
//! use upruns::queue::{self, Permutation};
//!
//! let times = Permutation::new(vec![2, 1, 4, 3])?;
//! let best = queue::best(&times);
//! assert_eq!(best.queue, [1, 4, 2, 3]);
//! assert_eq!(best.grouping.queue(&times)?, best.queue);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod greedy;
mod grouping;
mod permutation;

pub use self::greedy::{best, Best};
pub use self::grouping::{Grouping, GroupingError};
pub use self::permutation::{Permutation, PermutationError};
