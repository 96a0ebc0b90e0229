//! Random choices that are the same on every platform and in every release.
//!
//! Only the raw stream comes from a crate: general-purpose ranges and shuffles are free to change.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A seeded source of random choices.
pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Random(Pcg32::new(seed, 0))
    }

    /// One of `0..bound`. The bias is at most `bound` in 2^64.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    /// One of `1..=most`.
    pub fn up_to(&mut self, most: i64) -> i64 {
        1 + self.below(most as usize) as i64
    }

    /// True or false, equally often.
    pub fn flip(&mut self) -> bool {
        self.below(2) == 1
    }

    pub fn shuffle(&mut self, values: &mut [i64]) {
        for last in (1..values.len()).rev() {
            values.swap(last, self.below(last + 1));
        }
    }

    /// The values `1..=n` in any order.
    pub fn permutation(&mut self, n: usize) -> Vec<i64> {
        let mut values: Vec<i64> = (1..=n as i64).collect();
        self.shuffle(&mut values);
        values
    }
}
