//! The shortcut for a batch that is already sorted, either way, and carries on from the
//! key before it. Such input is common, and needs no search at all.

use super::kernel::{refuses, Placed, BATCH};
use std::ops::Range;

/// Does what `Kernel::place` does, if the keys rise along the run `latest`, or fall across
/// the runs after it. `refused` tells for each key whether the one before refuses it.
#[inline(always)]
pub fn place_sorted<K: Copy + Ord, const KEEP_EQUAL: bool>(
    tails: &mut [K],
    window: Range<usize>,
    keys: &[K; BATCH],
    refused: &[u8],
    latest: usize,
) -> Option<Placed> {
    let (first, last) = (keys[0], keys[BATCH - 1]);
    let is_first_choice = |run: usize, least, most| {
        (run == window.start || refuses::<K, KEEP_EQUAL>(tails[run - 1], most))
            && (run == window.end || !refuses::<K, KEEP_EQUAL>(tails[run], least))
    };
    let next = window.end.min(latest + 1);
    if refused == [0; BATCH] && is_first_choice(latest, first, last) {
        tails[latest] = last;
        Some(([latest as u32; BATCH], window.end.max(latest + 1)))
    } else if refused == [1; BATCH] && is_first_choice(next, last, first) {
        tails[next..next + BATCH].copy_from_slice(keys);
        let runs = std::array::from_fn(|i| next as u32 + i as u32);
        Some((runs, window.end.max(next + BATCH)))
    } else {
        None
    }
}
