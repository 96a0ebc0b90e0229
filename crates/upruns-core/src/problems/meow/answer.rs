//! The answer by the library's plain algorithm.

use upruns::queue::{self, Best, Permutation};

/// An input in the library's terms.
pub fn permutation(times: &[i64]) -> Permutation {
    Permutation::new(times.iter().map(|&time| time as u32).collect())
        .expect("inputs are checked where they are read")
}

pub fn best(times: &[i64]) -> Best {
    queue::best(&permutation(times))
}
