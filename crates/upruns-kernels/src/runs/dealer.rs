//! Chooses each key's run: the first whose last key, its tail, is smaller.
//!
//! The tails never increase from one run to the next, so a run can be searched for. Each
//! block of keys searches only the window of runs between those of its largest and its
//! smallest key, which is narrow whenever the input drifts. O(log R) a key, for R runs.

use super::kernel::{refuses, Kernel, BATCH};
use super::sorted::place_sorted;
use crate::isa::{Isa, Portable};
use std::convert::TryFrom;

/// Keys that share a window. A longer block repays the two searches for it better; a
/// shorter one follows a drift more closely.
pub const BLOCK: usize = 32 * BATCH;

/// The state of a split, which takes fewer than 2^31 keys in all.
pub struct Dealer<K> {
    /// The last key of each run.
    pub tails: Vec<K>,
    /// Whether equal keys may share a run.
    pub keep_equal: bool,
}

/// What a `Dealer` can deal.
pub trait Key: Copy + Ord {
    /// Appends the run of each key to `runs`, using the best kernel for this type.
    fn deal(dealer: &mut Dealer<Self>, _: Isa, keys: &[Self], runs: &mut Vec<u32>) {
        dealer.deal_with(Portable, keys, runs);
    }
}

impl Key for i32 {
    fn deal(dealer: &mut Dealer<i32>, isa: Isa, keys: &[i32], runs: &mut Vec<u32>) {
        with_kernel!(isa, |kernel| dealer.deal_with(kernel, keys, runs));
    }
}

impl<K: Key> Dealer<K> {
    /// Starts with no runs.
    pub fn new(keep_equal: bool) -> Self {
        let tails = Vec::new();
        Dealer { tails, keep_equal }
    }

    /// Appends the run of each key to `runs`.
    pub fn deal(&mut self, isa: Isa, keys: &[K], runs: &mut Vec<u32>) {
        K::deal(self, isa, keys, runs);
    }

    #[inline(always)]
    pub fn deal_with(&mut self, mut kernel: impl Kernel<K>, keys: &[K], runs: &mut Vec<u32>) {
        for keys in keys.chunks(BLOCK) {
            let start = runs.len();
            runs.resize(start + keys.len(), 0);
            let (tails, runs) = (&mut self.tails, &mut runs[start..]);
            if self.keep_equal {
                deal_block::<K, true>(&mut kernel, tails, keys, runs);
            } else {
                deal_block::<K, false>(&mut kernel, tails, keys, runs);
            }
        }
    }
}

#[inline(always)]
fn deal_block<K: Key, const KEEP_EQUAL: bool>(
    kernel: &mut impl Kernel<K>,
    tails: &mut Vec<K>,
    keys: &[K],
    runs: &mut [u32],
) {
    let run_for = first_accepting::<K, KEEP_EQUAL>;
    // One pass finds the extremes, and for each key whether the one before refuses it.
    let (mut least, mut most, mut refused) = (keys[0], keys[0], [0; BLOCK]);
    for (refused, (&before, &key)) in refused[1..].iter_mut().zip(keys.iter().zip(&keys[1..])) {
        *refused = u8::from(refuses::<K, KEEP_EQUAL>(before, key));
        least = least.min(key);
        most = most.max(key);
    }
    refused[0] = refused[1];
    let (start, mut end) = (run_for(tails, most), run_for(tails, least));

    // Every key might open a run. What the room holds until then is never looked at.
    let run_count = tails.len();
    tails.resize(run_count + keys.len(), least);
    let (room, whole) = (&mut tails[..], keys.len() / BATCH * BATCH);
    let mut latest = start;
    for first in (0..whole).step_by(BATCH) {
        let part = first..first + BATCH;
        let batch = <&[K; BATCH]>::try_from(&keys[part.clone()]).expect("it is that long");
        let refused = &refused[part.clone()];
        let sorted = place_sorted::<K, KEEP_EQUAL>(room, start..end, batch, refused, latest);
        let (placed, new_end) = match sorted {
            Some(placed) => placed,
            None => kernel.place::<KEEP_EQUAL>(room, start..end, batch),
        };
        runs[part].copy_from_slice(&placed);
        (latest, end) = (placed[BATCH - 1] as usize, new_end);
    }
    for (&key, own) in keys[whole..].iter().zip(&mut runs[whole..]) {
        let run = run_for(&room[..end], key);
        room[run] = key;
        end = end.max(run + 1);
        *own = run as u32;
    }
    tails.truncate(run_count.max(end));
}

/// The first run that accepts `key`. It gallops from the last: where runs are too many for
/// the cache, keys mostly land on the newest.
fn first_accepting<K: Key, const KEEP_EQUAL: bool>(tails: &[K], key: K) -> usize {
    let refuses = |&tail: &K| refuses::<K, KEEP_EQUAL>(tail, key);
    let mut back = BATCH;
    while back < tails.len() && !refuses(&tails[tails.len() - back]) {
        back *= 4;
    }
    let start = tails.len().saturating_sub(back);
    start + tails[start..].partition_point(refuses)
}
