//! A table that gives each integer key a lower bound on its run, in place of a search.
//!
//! A tail only ever grows, so a run that has refused a key refuses it for good, and so do the runs
//! before it. A bound therefore stays true however old it is. `docs/dictator.md` has the proof.

use super::buckets::{Buckets, Integer};
use super::kernel::{Kernel, BATCH, REACH};
use super::tails::BLOCK;
use std::convert::TryFrom;
use std::ops::Range;

/// A key that is not placed at once walks over this many more tails, before it bisects the rest.
/// Most have only been pushed on by another key of their batch.
const LONGEST_WALK: usize = 8;
/// A bisection takes as long as so many walks.
const BISECTION_COST: usize = 3;

/// For each bucket of keys, a number of runs that refuse all of it.
pub struct Table<K> {
    buckets: Buckets<K>,
    /// The bound of bucket `b` is at `b + 1`. The first entry is for the bucket below the lowest,
    /// so that every tail has an entry to write to.
    bounds: Vec<u32>,
}

impl<K: Integer> Table<K> {
    /// A table from the tails of `runs`. Its bounds are tight if no other tail is in the buckets'
    /// range.
    #[inline(always)]
    pub fn new(
        kernel: &mut impl Kernel<K>,
        buckets: Buckets<K>,
        tails: &[K],
        runs: Range<usize>,
    ) -> Self {
        let mut bounds = vec![0; buckets.count() + 1];
        for run in runs {
            bounds[entry_refused_by(kernel, buckets, tails[run]) as usize] = run as u32 + 1;
        }
        // What refuses a bucket refuses the lower ones too.
        for entry in (1..bounds.len()).rev() {
            bounds[entry - 1] = bounds[entry - 1].max(bounds[entry]);
        }
        Table { buckets, bounds }
    }

    /// Puts each key on its run, and writes that to `runs`. The keys are whole batches, and at most
    /// a block. `tails` are those that the table was made from, as later keys have changed them.
    ///
    /// Returns what the keys that were not placed at once have cost, counted in walks.
    #[inline(always)]
    pub fn place(
        &mut self,
        kernel: &mut impl Kernel<K>,
        tails: &mut Vec<K>,
        keys: &[K],
        runs: &mut [u32],
    ) -> usize {
        // A loop of their own makes these with vectors.
        let mut to_read = [0; BLOCK];
        let mut to_write = [0; BLOCK];
        for (i, &key) in keys.iter().enumerate().take(BLOCK) {
            to_read[i] = self.buckets.of(key) + 1;
            to_write[i] = entry_refused_by(kernel, self.buckets, key);
        }

        // A run that is yet to be opened gets the least tail, which accepts nearly any key. So only
        // `search_on` needs to know where the runs end.
        let mut run_count = tails.len();
        tails.resize(run_count + keys.len() + REACH, K::LEAST);
        let padded = &mut tails[..];
        let bounds = &mut self.bounds[..];
        let mut cost = 0;
        let batches = keys.chunks_exact(BATCH).zip(runs.chunks_exact_mut(BATCH));
        let entries = to_read
            .chunks_exact(BATCH)
            .zip(to_write.chunks_exact(BATCH));
        for ((keys, runs), (to_read, to_write)) in batches.zip(entries) {
            // These look-ups overlap, since nothing is written until all are done.
            for i in 0..BATCH {
                let bound = bounds[to_read[i] as usize] as usize;
                let near = <&[K; REACH]>::try_from(&padded[bound..bound + REACH]);
                let found = kernel.search_near(near.expect("it is that long"), keys[i]);
                runs[i] = (bound + found) as u32;
            }
            for i in 0..BATCH {
                let mut run = runs[i] as usize;
                if kernel.refuses(padded[run], keys[i]) {
                    let (later_run, its_cost) =
                        search_on(kernel, &padded[..run_count], run, keys[i]);
                    run = later_run;
                    runs[i] = run as u32;
                    cost += its_cost;
                }
                padded[run] = keys[i];
                bounds[to_write[i] as usize] = run as u32 + 1;
                run_count = run_count.max(run + 1);
            }
        }
        tails.truncate(run_count);
        cost
    }
}

/// The entry of the highest bucket that `tail` refuses all of. That is the bucket below the one of
/// the least key that it accepts.
#[inline(always)]
fn entry_refused_by<K: Integer>(kernel: &mut impl Kernel<K>, buckets: Buckets<K>, tail: K) -> u32 {
    if kernel.refuses(tail, tail) {
        buckets.of(tail.successor())
    } else {
        buckets.of(tail)
    }
}

/// The run of a key that all tails up to `refused` refuse, and what it cost to find.
#[cold]
fn search_on<K: Copy>(
    kernel: &mut impl Kernel<K>,
    tails: &[K],
    refused: usize,
    key: K,
) -> (usize, usize) {
    let walk_end = refused + 1 + LONGEST_WALK;
    for run in refused + 1..walk_end {
        if run >= tails.len() || !kernel.refuses(tails[run], key) {
            return (run.min(tails.len()), 1);
        }
    }
    let found = tails[walk_end..].partition_point(|&tail| kernel.refuses(tail, key));
    (walk_end + found, BISECTION_COST)
}
