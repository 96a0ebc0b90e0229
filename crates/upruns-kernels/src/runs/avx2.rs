//! The kernel for AVX2 and 32-bit keys. It counts the tails that refuse a key, eight at a time, so
//! no step of a search branches on a key.
#![cfg(target_arch = "x86_64")]

use super::collisions::{accepts, may_collide, resolve, Pair};
use super::kernel::{ends_run, Kernel, Positions, BATCH, NODE, REACH};
use crate::isa::Avx2;
use std::arch::x86_64::{_mm256_hadd_epi32 as add_pairs, *};
use std::mem::transmute;

/// `KEEP_EQUAL` lets equal keys share a run.
pub struct Vector<const KEEP_EQUAL: bool>(pub Avx2);

impl<const KEEP_EQUAL: bool> Kernel<i32> for Vector<KEEP_EQUAL> {
    // Comparing a batch with the ends of this many nodes costs as much as one more level.
    const MOST_SEARCHED: usize = 48 * NODE;

    #[inline(always)]
    fn refuses(&mut self, tail: i32, key: i32) -> bool {
        ends_run(tail, key, KEEP_EQUAL)
    }

    #[inline(always)]
    fn search(&mut self, tails: &[i32], keys: &[i32; BATCH]) -> Positions {
        if tails.len() < NODE {
            return self.count_refusing(tails.iter().copied(), keys);
        }
        let ends = tails.chunks_exact(NODE).map(|node| node[NODE - 1]);
        let nodes = self.count_refusing(ends, keys);
        self.search_nodes(tails, nodes, keys)
    }

    #[inline(always)]
    fn search_nodes(&mut self, tails: &[i32], nodes: Positions, keys: &[i32; BATCH]) -> Positions {
        let last_start = tails[NODE..].len() as u32;
        // SAFETY: `self.0` proves that the processor has AVX2, and only plain integers are
        // transmuted. No start passes `last_start`, so each node that is read lies inside `tails`.
        unsafe {
            let mut counts = transmute::<Positions, Pair>(nodes);
            for (counts, keys) in counts.iter_mut().zip(keys.chunks_exact(8)) {
                let starts = _mm256_slli_epi32::<{ NODE.trailing_zeros() as i32 }>(*counts);
                let starts = _mm256_min_epu32(starts, _mm256_set1_epi32(last_start as i32));
                let mut sums = [_mm256_setzero_si256(); 8];
                for (i, &start) in transmute::<__m256i, [u32; 8]>(starts).iter().enumerate() {
                    let node = tails.as_ptr().add(start as usize);
                    for &tails in &node.cast::<[__m256i; NODE / 8]>().read_unaligned() {
                        let minus_one =
                            accepts::<KEEP_EQUAL>(self.0, tails, _mm256_set1_epi32(keys[i]));
                        sums[i] = _mm256_add_epi32(sums[i], minus_one);
                    }
                }
                let ends = _mm256_add_epi32(starts, _mm256_set1_epi32(NODE as i32));
                *counts = _mm256_add_epi32(ends, sum_each(self.0, sums));
            }
            transmute::<Pair, Positions>(counts)
        }
    }

    #[inline(always)]
    fn search_near(&mut self, tails: &[i32; REACH], key: i32) -> usize {
        // SAFETY: `self.0` proves that the processor has AVX2, and only plain integers are
        // transmuted.
        unsafe {
            let [low, high] = transmute::<[i32; REACH], Pair>(*tails);
            let key = _mm256_set1_epi32(key);
            let accepting = _mm256_packs_epi32(
                accepts::<KEEP_EQUAL>(self.0, low, key),
                accepts::<KEEP_EQUAL>(self.0, high, key),
            );
            // Each tail has become two bytes, and so gives two bits.
            (!_mm256_movemask_epi8(accepting)).count_ones() as usize / 2
        }
    }

    #[inline(always)]
    fn commit(
        &mut self,
        tails: &mut [i32],
        end: usize,
        runs: &mut Positions,
        keys: &[i32; BATCH],
    ) -> usize {
        if may_collide(self.0, *runs) {
            *runs = resolve::<KEEP_EQUAL>(self.0, *runs, keys);
        }
        let last = runs.iter().fold(0, |last, &run| run.max(last)) as usize;
        assert!(last < tails.len());
        for (&run, &key) in runs.iter().zip(keys) {
            // SAFETY: the assertion holds the largest run against the length.
            unsafe { *tails.get_unchecked_mut(run as usize) = key };
        }
        end.max(last + 1)
    }
}

impl<const KEEP_EQUAL: bool> Vector<KEEP_EQUAL> {
    /// How many of a few tails refuse each key.
    #[inline(always)]
    fn count_refusing(
        &self,
        tails: impl ExactSizeIterator<Item = i32>,
        keys: &[i32; BATCH],
    ) -> Positions {
        // SAFETY: `self.0` proves that the processor has AVX2, and only plain integers are
        // transmuted.
        unsafe {
            let keys = transmute::<[i32; BATCH], Pair>(*keys);
            let mut counts = [_mm256_set1_epi32(tails.len() as i32); 2];
            for tail in tails {
                for i in 0..2 {
                    let minus_one = accepts::<KEEP_EQUAL>(self.0, _mm256_set1_epi32(tail), keys[i]);
                    counts[i] = _mm256_add_epi32(counts[i], minus_one);
                }
            }
            transmute::<Pair, Positions>(counts)
        }
    }
}

/// Lane `i` is the sum of vector `i`.
#[inline(always)]
fn sum_each(_: Avx2, vectors: [__m256i; 8]) -> __m256i {
    let [a, b, c, d, e, f, g, h] = vectors;
    // SAFETY: the first argument proves that the processor has AVX2.
    unsafe {
        // Each half of `low` gets half of the first four sums, and `high` of the rest.
        let low = add_pairs(add_pairs(a, b), add_pairs(c, d));
        let high = add_pairs(add_pairs(e, f), add_pairs(g, h));
        let straight = _mm256_blend_epi32::<0xf0>(low, high);
        _mm256_add_epi32(straight, _mm256_permute2x128_si256::<0x21>(low, high))
    }
}
