//! The kernel for AVX2 and 32-bit keys. No branch in it depends on a key, so skewed,
//! repeated and falling values cost the same as random ones.
#![cfg(target_arch = "x86_64")]
#![allow(unsafe_op_in_unsafe_fn)]

use super::kernel::{Kernel, Placed, BATCH, LOCKSTEP};
use super::settle::{accepts, commit, settle, Pair};
use crate::isa::Avx2;
use std::arch::asm;
use std::arch::x86_64::{_mm256_hadd_epi32 as add_pairs, *};
use std::mem::transmute;
use std::ops::Range;

/// How many neighbouring tails are compared with one key at once. More would cost more
/// than halving them.
pub const LEAF: usize = 32;
/// About the most pivots. Each costs a tenth of a halving, but none waits for another.
const PIVOTS: usize = 32;

impl Kernel<i32> for Avx2 {
    #[inline(always)]
    fn place<const KEEP_EQUAL: bool>(
        &mut self,
        tails: &mut [i32],
        window: Range<usize>,
        keys: &[i32; BATCH],
    ) -> Placed {
        // SAFETY: `self` proves that the processor has AVX2. No bound passes the window's
        // end, and `settle` adds less than `BATCH`.
        unsafe {
            let [low, high] = search::<KEEP_EQUAL>(&tails[window.clone()], keys);
            let start = _mm256_set1_epi32(window.start as i32);
            let bounds = [_mm256_add_epi32(low, start), _mm256_add_epi32(high, start)];
            commit(tails, window.end, keys, settle::<KEEP_EQUAL>(bounds, keys))
        }
    }
}

/// How many of `tails` refuse each key. Evenly spaced pivots narrow that down to a
/// stride, halving narrows it to a leaf, and the leaf is counted.
///
/// # Safety
///
/// The processor must have AVX2, as for every function below.
#[inline(always)]
unsafe fn search<const KEEP_EQUAL: bool>(tails: &[i32], keys: &[i32; BATCH]) -> Pair {
    // SAFETY: no stride starts after `tails.len() - stride`, and every load stays inside
    // its stride, whatever the tails hold.
    if tails.len() < LEAF {
        return count_pivots::<KEEP_EQUAL>(tails, 1, keys);
    }
    let stride = (tails.len() / PIVOTS).next_power_of_two().max(LEAF);
    let mut counts = count_pivots::<KEEP_EQUAL>(tails, stride, keys);
    let last = _mm256_set1_epi32((tails.len() - stride) as i32);
    let shift = _mm256_set1_epi32(stride.trailing_zeros() as i32);
    for (half, counts) in counts.iter_mut().enumerate() {
        let keys = &keys[half * LOCKSTEP..][..LOCKSTEP];
        let starts = _mm256_min_epi32(_mm256_sllv_epi32(*counts, shift), last);
        let mut starts = transmute::<__m256i, [u32; LOCKSTEP]>(starts);
        if stride > LEAF {
            halve::<KEEP_EQUAL>(tails, stride, keys, &mut starts);
        }
        *counts = count_leaves::<KEEP_EQUAL>(tails, keys, starts);
    }
    counts
}

/// Moves `$leaf` on by `$step` tails if the last of them stands in the relation `$holds`
/// to `$key`. Written in Rust, this becomes a branch that misses half the time.
macro_rules! skip_if {
    ($holds:literal, $leaf:expr, $step:expr, $key:expr) => {
        asm!(
            "cmp [{middle} - 4], {key:e}",
            concat!("cmov", $holds, " {leaf}, {middle}"),
            middle = in(reg) $leaf.add($step),
            key = in(reg) $key,
            leaf = inout(reg) $leaf,
            options(pure, readonly, nostack),
        )
    };
}

/// Moves `LOCKSTEP` starts, each of a whole stride of `tails`, to their keys' leaves.
#[inline(always)]
unsafe fn halve<const KEEP_EQUAL: bool>(
    tails: &[i32],
    stride: usize,
    keys: &[i32],
    starts: &mut [u32],
) {
    // SAFETY: the steps add up to less than a stride, and the assembly reads one tail.
    let mut leaves = [tails.as_ptr(); LOCKSTEP];
    for i in 0..LOCKSTEP {
        leaves[i] = leaves[i].add(starts[i] as usize);
    }
    let mut step = stride / 2;
    while step >= LEAF {
        for i in 0..LOCKSTEP {
            if KEEP_EQUAL {
                skip_if!("g", leaves[i], step, keys[i]);
            } else {
                skip_if!("ge", leaves[i], step, keys[i]);
            }
        }
        step /= 2;
    }
    for i in 0..LOCKSTEP {
        starts[i] = leaves[i].offset_from(tails.as_ptr()) as u32;
    }
}

/// For each key, how many whole strides end with a tail that refuses it.
#[inline(always)]
unsafe fn count_pivots<const KEEP_EQUAL: bool>(
    tails: &[i32],
    stride: usize,
    keys: &[i32; BATCH],
) -> Pair {
    // SAFETY: a `Pair` is 16 integers, and every pivot ends a whole stride.
    let keys = transmute::<[i32; BATCH], Pair>(*keys);
    let pivots = tails.len() >> stride.trailing_zeros();
    let mut counts = [_mm256_set1_epi32(pivots as i32); 2];
    for pivot in 0..pivots {
        let tail = _mm256_set1_epi32(*tails.get_unchecked((pivot + 1) * stride - 1));
        for i in 0..2 {
            counts[i] = _mm256_add_epi32(counts[i], accepts::<KEEP_EQUAL>(tail, keys[i]));
        }
    }
    counts
}

/// Adds to each start how many of the `LEAF` tails from there on, which must exist,
/// refuse its key.
#[inline(always)]
pub unsafe fn count_leaves<const KEEP_EQUAL: bool>(
    tails: &[i32],
    keys: &[i32],
    starts: [u32; LOCKSTEP],
) -> __m256i {
    let mut sums = [_mm256_setzero_si256(); LOCKSTEP];
    for (i, sum) in sums.iter_mut().enumerate() {
        let leaf = tails.as_ptr().add(starts[i] as usize);
        for &tails in &leaf.cast::<[__m256i; LEAF / 8]>().read_unaligned() {
            let minus_one = accepts::<KEEP_EQUAL>(tails, _mm256_set1_epi32(keys[i]));
            *sum = _mm256_add_epi32(*sum, minus_one);
        }
    }
    // Each half of `low` gets half of the first four sums, and `high` of the rest.
    let low = add_pairs(add_pairs(sums[0], sums[1]), add_pairs(sums[2], sums[3]));
    let high = add_pairs(add_pairs(sums[4], sums[5]), add_pairs(sums[6], sums[7]));
    let straight = _mm256_blend_epi32::<0xf0>(low, high);
    let sums = _mm256_add_epi32(straight, _mm256_permute2x128_si256::<0x21>(low, high));
    let ends = starts.map(|start| start + LEAF as u32);
    _mm256_add_epi32(transmute::<[u32; LOCKSTEP], __m256i>(ends), sums)
}
