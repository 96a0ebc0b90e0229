//! Chooses each key's run: the first whose last key, its tail, does not refuse it.
//!
//! The tails never increase from one run to the next, so a run can be searched for. Each block of
//! keys searches only the window of runs between those of its largest and its smallest key, which
//! is narrow whenever the input drifts. O(log R) a key, for R runs.

use super::index::Index;
use super::kernel::{Kernel, BATCH};
use super::sorted::{place_sorted, Order};
use std::convert::TryFrom;

/// Keys that share a window. A longer block repays the two searches for it better; a shorter one
/// follows a drift more closely.
pub const BLOCK: usize = 32 * BATCH;
/// How many keys ahead tails are asked for: two batches outlast a read from memory.
const AHEAD: usize = 2 * BATCH;
/// So few runs are all searched, which is faster than finding a block's extremes.
const FEW_RUNS: usize = 16;
/// The most keys in all. The AVX2 kernel compares runs as signed 32-bit integers.
pub const MOST_KEYS: usize = i32::MAX as usize;

/// The last key of each run.
pub struct Tails<K> {
    pub(super) tails: Vec<K>,
    pub(super) index: Index<K>,
}

impl<K: Copy> Tails<K> {
    /// No runs yet, and memory for so many.
    pub fn with_capacity(runs: usize) -> Self {
        Tails {
            tails: Vec::with_capacity(runs),
            index: Index { levels: Vec::new() },
        }
    }

    pub fn run_count(&self) -> usize {
        self.tails.len()
    }

    pub fn into_vec(self) -> Vec<K> {
        self.tails
    }

    /// The same runs under a map that keeps the keys' order.
    pub fn map<L>(self, map: impl Fn(K) -> L) -> Tails<L> {
        let map_all = |keys: Vec<K>| keys.into_iter().map(&map).collect();
        let levels = self.index.levels.into_iter().map(map_all).collect();
        Tails {
            tails: map_all(self.tails),
            index: Index { levels },
        }
    }

    /// Puts each key on its run, and appends that run to `runs`.
    #[inline(always)]
    pub fn place(&mut self, kernel: &mut impl Kernel<K>, keys: &[K], runs: &mut Vec<u32>) {
        for keys in keys.chunks(BLOCK) {
            let start = runs.len();
            runs.resize(start + keys.len(), 0);
            self.place_block(kernel, keys, &mut runs[start..]);
        }
    }

    #[inline(always)]
    fn place_block<C: Kernel<K>>(&mut self, kernel: &mut C, keys: &[K], runs: &mut [u32]) {
        let mut refused = [0; BLOCK];
        for (refused, (&before, &key)) in refused[1..].iter_mut().zip(keys.iter().zip(&keys[1..])) {
            *refused = u8::from(kernel.refuses(before, key));
        }
        refused[0] = refused[1];
        let order = Order::of::<BLOCK>(&refused[..keys.len()]);
        let (start, mut end) = self.window(kernel, keys, order);
        let Tails { tails, index } = self;

        // Every key might open a run. What those tails hold until then is never looked at.
        let run_count = tails.len();
        tails.resize(run_count + keys.len(), keys[0]);
        index.grow(tails, C::MOST_SEARCHED);
        let mut placed = 0;
        if let Some(order) = order {
            if let Some(changed) =
                place_sorted(kernel, tails, start..end, start..start, (keys, order), runs)
            {
                (placed, end) = (BLOCK, end.max(changed.end));
                index.update(tails, changed);
            }
        }
        let mut latest = start..start;
        for first in (placed..keys.len() / BATCH * BATCH).step_by(BATCH) {
            let part = first..first + BATCH;
            let later = keys.get(first + AHEAD..first + AHEAD + BATCH);
            let keys = <&[K; BATCH]>::try_from(&keys[part.clone()]).expect("it is that long");
            let (order, runs) = (Order::of::<BATCH>(&refused[part.clone()]), &mut runs[part]);
            let changed = match order {
                Some(order) => place_sorted(kernel, tails, start..end, latest, (keys, order), runs),
                None => None,
            };
            if let Some(changed) = changed {
                end = end.max(changed.end);
                index.update(tails, changed);
            } else {
                if let Some(Ok(later)) = later.map(<&[K; BATCH]>::try_from) {
                    index.prefetch(kernel, &tails[..end], start, later);
                }
                let mut found = index.search(kernel, &tails[..end], start, keys);
                end = kernel.commit(tails, end, &mut found, keys);
                index.update_each(tails, &found);
                runs.copy_from_slice(&found);
            }
            latest = runs[BATCH - 1] as usize..runs[BATCH - 1] as usize + 1;
        }
        for i in keys.len() / BATCH * BATCH..keys.len() {
            let run = index.search_one(kernel, &tails[..end], keys[i]);
            (tails[run], runs[i], end) = (keys[i], run as u32, end.max(run + 1));
            index.update(tails, run..run + 1);
        }
        tails.truncate(run_count.max(end));
    }

    /// The first run that may accept one of the keys, and the first that accepts them all.
    #[inline(always)]
    fn window<C: Kernel<K>>(
        &self,
        kernel: &mut C,
        keys: &[K],
        order: Option<Order>,
    ) -> (usize, usize) {
        let (least, most) = match order {
            Some(Order::Rising) => (keys[0], keys[BLOCK - 1]),
            Some(Order::Falling) => (keys[BLOCK - 1], keys[0]),
            None if self.tails.len() <= FEW_RUNS => return (0, self.tails.len()),
            None => extremes(kernel, keys),
        };
        (
            self.index.search_one(kernel, &self.tails, most),
            self.index.search_one(kernel, &self.tails, least),
        )
    }
}

/// The least and the greatest of some keys.
#[inline(always)]
pub fn extremes<K: Copy>(kernel: &mut impl Kernel<K>, keys: &[K]) -> (K, K) {
    let (mut least, mut most) = (keys[0], keys[0]);
    for &key in keys {
        least = if kernel.refuses(least, key) {
            key
        } else {
            least
        };
        most = if kernel.refuses(key, most) { key } else { most };
    }
    (least, most)
}
