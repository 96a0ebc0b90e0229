//! A search tree over the tails, so that a key costs a cache miss or two even among millions.
//!
//! Level 0 is the tails themselves. Each level above holds the last entry of every whole node of
//! the one below. A search starts on the lowest level where its window of runs is narrow.

use super::kernel::{Kernel, Positions, BATCH, NODE};
use crate::prefetch::prefetch;
use std::mem::{size_of, size_of_val};
use std::ops::Range;

/// A node has 2^BITS entries.
const BITS: usize = NODE.trailing_zeros() as usize;
const CACHE_LINE: usize = 64;
/// Up to about this size the tails stay in the caches, and asking ahead costs more than it saves.
pub const CACHED_BYTES: usize = 2 << 20;

/// Its methods take level 0 as `tails`.
pub struct Index<K> {
    /// From level 1 up.
    pub levels: Vec<Vec<K>>,
}

impl<K: Copy> Index<K> {
    /// Grows to cover `tails`, with at most `top` entries on the highest level. Tails that are new
    /// since the last call may hold anything, and count only once they have been given to `update`.
    pub fn grow(&mut self, tails: &[K], top: usize) {
        for depth in 0.. {
            let below = self.level(tails, depth);
            let len = below.len() / NODE;
            if depth < self.levels.len() {
                self.levels[depth].resize(len, tails[0]);
            } else if below.len() > top {
                let ends = below
                    .chunks_exact(NODE)
                    .map(|node| node[NODE - 1])
                    .collect();
                self.levels.push(ends);
            } else {
                break;
            }
        }
    }

    /// Follows a change to the tails of these runs.
    #[inline(always)]
    pub fn update(&mut self, tails: &[K], mut changed: Range<usize>) {
        let mut below = tails;
        for level in &mut self.levels {
            changed = changed.start / NODE..changed.end / NODE;
            if changed.is_empty() {
                break;
            }
            for node in changed.clone() {
                level[node] = below[node * NODE + NODE - 1];
            }
            below = level;
        }
    }

    /// Follows a change to the tails of a batch's runs, few of which end a node.
    #[inline(always)]
    pub fn update_each(&mut self, tails: &[K], runs: &Positions) {
        if self.levels.is_empty() {
            return;
        }
        let mut ends_node = 0_u32;
        for (i, &run) in runs.iter().enumerate() {
            ends_node |= u32::from(run as usize % NODE == NODE - 1) << i;
        }
        while ends_node != 0 {
            let run = runs[ends_node.trailing_zeros() as usize % BATCH] as usize;
            self.update(tails, run..run + 1);
            ends_node &= ends_node - 1;
        }
    }

    /// How many of `tails` refuse one key.
    #[inline(always)]
    pub fn search_one(&self, kernel: &mut impl Kernel<K>, tails: &[K], key: K) -> usize {
        let mut found = 0;
        for depth in (0..=self.levels.len()).rev() {
            let level = &self.level(tails, depth)[..tails.len() >> (BITS * depth)];
            let rest = &level[found * NODE..];
            let len = if depth == self.levels.len() {
                rest.len()
            } else {
                rest.len().min(NODE)
            };
            found = found * NODE + rest[..len].partition_point(|&tail| kernel.refuses(tail, key));
        }
        found
    }

    /// How many of `tails` refuse each key, given that all before `start` do.
    #[inline(always)]
    pub fn search<C: Kernel<K>>(
        &self,
        kernel: &mut C,
        tails: &[K],
        start: usize,
        keys: &[K; BATCH],
    ) -> Positions {
        self.search_down_to(0, kernel, tails, start, keys)
    }

    /// Asks for the nodes of `tails` that `search` will read for these keys, if they are likely to
    /// be outside the cache.
    #[inline(always)]
    pub fn prefetch<C: Kernel<K>>(
        &self,
        kernel: &mut C,
        tails: &[K],
        start: usize,
        keys: &[K; BATCH],
    ) {
        if !self.levels.is_empty() && size_of_val(&tails[start..]) > CACHED_BYTES {
            for &node in &self.search_down_to(1, kernel, tails, start, keys) {
                let node = tails.as_ptr().wrapping_add(node as usize * NODE);
                for line in (0..size_of::<[K; NODE]>()).step_by(CACHE_LINE) {
                    prefetch(node.cast::<u8>(), line);
                }
            }
        }
    }

    /// How many entries of the level `bottom` refuse each key.
    #[inline(always)]
    fn search_down_to<C: Kernel<K>>(
        &self,
        bottom: usize,
        kernel: &mut C,
        tails: &[K],
        start: usize,
        keys: &[K; BATCH],
    ) -> Positions {
        let level = |depth: usize| &self.level(tails, depth)[..tails.len() >> (BITS * depth)];
        let mut top = bottom;
        while top < self.levels.len() && (tails.len() - start) >> (BITS * top) > C::MOST_SEARCHED {
            top += 1;
        }
        let start = start >> (BITS * top);
        let mut found = kernel.search(&level(top)[start..], keys);
        for found in &mut found {
            *found += start as u32;
        }
        for depth in (bottom..top).rev() {
            found = kernel.search_nodes(level(depth), found, keys);
        }
        found
    }

    #[inline(always)]
    fn level<'a>(&'a self, tails: &'a [K], depth: usize) -> &'a [K] {
        depth
            .checked_sub(1)
            .map_or(tails, |above| &self.levels[above])
    }
}
