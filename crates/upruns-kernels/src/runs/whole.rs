//! Deals a whole slice, by keys that are made a block at a time.

use super::dealer::{Dealer, Key, BLOCK};
use crate::isa::Isa;

/// The run of each item, and the number of runs; `None` if there are too many items for a dealer.
pub fn deal_whole<'a, T, K: Key>(
    items: &'a [T],
    keep_equal: bool,
    key: impl Fn(&'a T) -> K,
) -> Option<(Vec<u32>, usize)> {
    i32::try_from(items.len()).ok()?;
    let (isa, mut dealer) = (Isa::detect(), Dealer::new(keep_equal));
    let (mut keys, mut runs) = (Vec::new(), Vec::with_capacity(items.len()));
    for block in items.chunks(BLOCK) {
        keys.clear();
        keys.extend(block.iter().map(&key));
        dealer.deal(isa, &keys, &mut runs);
    }
    Some((runs, dealer.tails.len()))
}

impl Key for u32 {}
impl Key for i64 {}
impl Key for i128 {}
impl<T: Ord> Key for std::cmp::Reverse<&T> {}
