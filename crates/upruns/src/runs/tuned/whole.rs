//! Deals a whole slice, by keys that are made a block at a time.

use super::dealer::{Dealer, Key, BLOCK};
use crate::machine::isa::Isa;
use crate::runs::Ties;

/// The run of each item, and the number of runs; `None` if there are too many items for a dealer.
pub fn deal_whole<'a, T, K: Key>(
    items: &'a [T],
    ties: Ties,
    key: impl Fn(&'a T) -> K,
) -> Option<(Vec<u32>, usize)> {
    i32::try_from(items.len()).ok()?;
    let (isa, mut dealer) = (Isa::detect(), Dealer::new(ties == Ties::Together));
    let (mut keys, mut runs) = (Vec::new(), Vec::with_capacity(items.len()));
    for block in items.chunks(BLOCK) {
        keys.clear();
        keys.extend(block.iter().map(&key));
        dealer.deal(isa, &keys, &mut runs);
    }
    Some((runs, dealer.tails.len()))
}
