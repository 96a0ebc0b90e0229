//! Chooses each key's run: the first whose last key, its tail, is smaller.
//!
//! The tails never increase from one run to the next, so a run can be searched for. Each
//! block of keys searches only the window of runs between those of its largest and its
//! smallest key, which is narrow whenever the input drifts. O(log R) a key, for R runs.

use super::kernel::{refuses, Kernel, BATCH};
use super::sorted::Sorted;
use crate::machine::isa::{Isa, Portable};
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
    fn deal_with(&mut self, kernel: impl Kernel<K>, keys: &[K], runs: &mut Vec<u32>) {
        for keys in keys.chunks(BLOCK) {
            let start = runs.len();
            runs.resize(start + keys.len(), 0);
            let (tails, runs) = (&mut self.tails, &mut runs[start..]);
            if self.keep_equal {
                deal_block::<K, true>(kernel, tails, keys, runs);
            } else {
                deal_block::<K, false>(kernel, tails, keys, runs);
            }
        }
    }
}

#[inline(always)]
fn deal_block<K: Key, const KEEP_EQUAL: bool>(
    kernel: impl Kernel<K>,
    tails: &mut Vec<K>,
    keys: &[K],
    runs: &mut [u32],
) {
    let refuses = refuses::<K, KEEP_EQUAL>;
    let run_for = |tails: &[K], key| tails.partition_point(|&tail| refuses(tail, key));
    let sorted = Sorted::of::<K, KEEP_EQUAL>(keys);
    // The extremes of a sorted block are its ends.
    let (mut least, mut most) = (keys[0], keys[0]);
    for &key in &keys[sorted.map_or(0, |_| keys.len() - 1)..] {
        least = least.min(key);
        most = most.max(key);
    }
    let (start, mut end) = (run_for(tails, most), run_for(tails, least));

    // Every key might open a run. What the room holds until then is never looked at.
    let run_count = tails.len();
    tails.resize(run_count + keys.len(), least);
    if let Some(sorted) = sorted.filter(|_| start == end) {
        let taken = sorted.put(&mut tails[start..], start as u32, keys, runs);
        return tails.truncate(run_count.max(start + taken));
    }
    for (keys, runs) in keys.chunks(BATCH).zip(runs.chunks_mut(BATCH)) {
        if let Ok(batch) = <&[K; BATCH]>::try_from(keys) {
            let placed = kernel.place::<KEEP_EQUAL>(tails, start..end, batch);
            let last = placed.iter().fold(0, |last, &run| last.max(run));
            end = end.max(last as usize + 1);
            runs.copy_from_slice(&placed);
        } else {
            for (&key, own) in keys.iter().zip(runs) {
                let run = run_for(&tails[..end], key);
                tails[run] = key;
                end = end.max(run + 1);
                *own = run as u32;
            }
        }
    }
    tails.truncate(run_count.max(end));
}
