//! The kernel for AVX2 and 32-bit keys. No branch in it depends on a key, so skewed,
//! repeated and falling values cost the same as random ones.
#![cfg(target_arch = "x86_64")]
#![allow(unsafe_code)]

use super::kernel::{Kernel, BATCH, LOCKSTEP};
use crate::machine::isa::Avx2;
use std::arch::asm;
use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::Range;

/// How many neighbouring tails are compared with one key at once: one byte mask's worth.
const LEAF: usize = 32;
/// About the most pivots. Each costs a tenth of a halving, but none waits for another.
const PIVOTS: usize = 32;

/// A batch's keys or runs.
type Pair = [__m256i; 2];

impl Kernel<i32> for Avx2 {
    #[inline(always)]
    fn place<const KEEP_EQUAL: bool>(
        self,
        tails: &mut [i32],
        window: Range<usize>,
        keys: &[i32; BATCH],
    ) -> [u32; BATCH] {
        // SAFETY: `self` proves that the processor has AVX2, and a `Pair` is 16 integers.
        let runs = unsafe {
            let [low, high] = search::<KEEP_EQUAL>(&tails[window.clone()], keys);
            let start = _mm256_set1_epi32(window.start as i32);
            let bounds = [_mm256_add_epi32(low, start), _mm256_add_epi32(high, start)];
            transmute::<Pair, [u32; BATCH]>(settle::<KEEP_EQUAL>(bounds, keys))
        };
        for (&run, &key) in runs.iter().zip(keys) {
            tails[run as usize] = key;
        }
        runs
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
    unsafe {
        if tails.len() < LEAF {
            return count_pivots::<KEEP_EQUAL>(tails, 1, keys);
        }
        let stride = (tails.len() / PIVOTS).next_power_of_two().max(LEAF);
        let pivots = count_pivots::<KEEP_EQUAL>(tails, stride, keys);
        let mut counts = transmute::<Pair, [u32; BATCH]>(pivots);
        for count in &mut counts {
            *count = (*count * stride as u32).min((tails.len() - stride) as u32);
        }
        if stride > LEAF {
            for half in 0..BATCH / LOCKSTEP {
                let starts = &mut counts[half * LOCKSTEP..];
                halve::<KEEP_EQUAL>(tails, stride, &keys[half * LOCKSTEP..], starts);
            }
        }
        for (count, &key) in counts.iter_mut().zip(keys) {
            *count += count_leaf::<KEEP_EQUAL>(tails.as_ptr().add(*count as usize), key);
        }
        transmute::<[u32; BATCH], Pair>(counts)
    }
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
    unsafe {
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
}

/// All ones in each lane where the tail accepts the key.
#[inline(always)]
unsafe fn accepts<const KEEP_EQUAL: bool>(tails: __m256i, keys: __m256i) -> __m256i {
    // SAFETY: the caller vouches for AVX2.
    unsafe {
        if KEEP_EQUAL {
            _mm256_xor_si256(_mm256_cmpgt_epi32(tails, keys), _mm256_set1_epi32(-1))
        } else {
            _mm256_cmpgt_epi32(keys, tails)
        }
    }
}

/// For each key, how many whole strides end with a tail that refuses it.
#[inline(always)]
unsafe fn count_pivots<const KEEP_EQUAL: bool>(
    tails: &[i32],
    stride: usize,
    keys: &[i32; BATCH],
) -> Pair {
    // SAFETY: the caller vouches for AVX2, and a `Pair` is 16 integers.
    unsafe {
        let keys = transmute::<[i32; BATCH], Pair>(*keys);
        let pivots = tails.len() >> stride.trailing_zeros();
        let mut counts = [_mm256_set1_epi32(pivots as i32); 2];
        let mut pivot = stride - 1;
        while let Some(&tail) = tails.get(pivot) {
            for i in 0..2 {
                let minus_one = accepts::<KEEP_EQUAL>(_mm256_set1_epi32(tail), keys[i]);
                counts[i] = _mm256_add_epi32(counts[i], minus_one);
            }
            pivot += stride;
        }
        counts
    }
}

/// How many of the `LEAF` tails at `leaf`, which must be readable, refuse `key`.
#[inline(always)]
unsafe fn count_leaf<const KEEP_EQUAL: bool>(leaf: *const i32, key: i32) -> u32 {
    // SAFETY: the caller vouches for AVX2 and for the leaf.
    unsafe {
        let mut masks = leaf.cast::<[__m256i; 4]>().read_unaligned();
        for mask in &mut masks {
            *mask = accepts::<KEEP_EQUAL>(*mask, _mm256_set1_epi32(key));
        }
        let low = _mm256_packs_epi32(masks[0], masks[1]);
        let high = _mm256_packs_epi32(masks[2], masks[3]);
        _mm256_movemask_epi8(_mm256_packs_epi16(low, high)).count_zeros()
    }
}

/// Turns lower bounds into runs: a key goes past the run of every earlier key that would
/// refuse it. This goes four keys at a time, held in both halves of a vector, because
/// shuffles inside a half are much faster than across.
#[inline(always)]
unsafe fn settle<const KEEP_EQUAL: bool>(bounds: Pair, keys: &[i32; BATCH]) -> Pair {
    // SAFETY: the caller vouches for AVX2, and a `Pair` is 16 integers.
    unsafe {
        let [low, high] = transmute::<[i32; BATCH], Pair>(*keys);
        let low = Keys::<KEEP_EQUAL>(low, bounds[0]).settle();
        let high = Keys::<KEEP_EQUAL>(high, bounds[1]);
        let high = high.after(low[0]).after(low[1]).settle();
        [
            _mm256_blend_epi32::<0xf0>(low[0].1, low[1].1),
            _mm256_blend_epi32::<0xf0>(high[0].1, high[1].1),
        ]
    }
}

/// Eight keys, and a lower bound for each one's run.
#[derive(Clone, Copy)]
struct Keys<const KEEP_EQUAL: bool>(__m256i, __m256i);

impl<const KEEP_EQUAL: bool> Keys<KEEP_EQUAL> {
    /// The first and the last four keys, each twice over, settled among all eight.
    #[inline(always)]
    unsafe fn settle(self) -> [Self; 2] {
        // SAFETY: the caller vouches for AVX2.
        unsafe {
            let first = self.half::<0x00>().settle_four();
            [first, self.half::<0x11>().after(first).settle_four()]
        }
    }

    #[inline(always)]
    unsafe fn half<const WHICH: i32>(self) -> Self {
        // SAFETY: the caller vouches for AVX2.
        unsafe {
            let keys = _mm256_permute2x128_si256::<WHICH>(self.0, self.0);
            Keys(keys, _mm256_permute2x128_si256::<WHICH>(self.1, self.1))
        }
    }

    #[inline(always)]
    unsafe fn settle_four(mut self) -> Self {
        // SAFETY: the caller vouches for AVX2.
        unsafe {
            self = self.pass::<0x00>(self, _mm256_setr_epi32(-1, 0, 0, 0, -1, 0, 0, 0));
            self = self.pass::<0x55>(self, _mm256_setr_epi32(-1, -1, 0, 0, -1, -1, 0, 0));
            self.pass::<0xaa>(self, _mm256_setr_epi32(-1, -1, -1, 0, -1, -1, -1, 0))
        }
    }

    /// Moves each key past those of four earlier, settled keys that refuse it.
    #[inline(always)]
    unsafe fn after(mut self, four: Self) -> Self {
        // SAFETY: the caller vouches for AVX2.
        unsafe {
            let none = _mm256_setzero_si256();
            self = self.pass::<0x00>(four, none).pass::<0x55>(four, none);
            self.pass::<0xaa>(four, none).pass::<0xff>(four, none)
        }
    }

    /// Moves each key, unless `exempt`, past the one key that the shuffle `PICK` takes
    /// from `four`, if that one refuses it.
    #[inline(always)]
    unsafe fn pass<const PICK: i32>(self, four: Self, exempt: __m256i) -> Self {
        // SAFETY: the caller vouches for AVX2.
        unsafe {
            let tail = _mm256_shuffle_epi32::<PICK>(four.0);
            let stays = _mm256_or_si256(accepts::<KEEP_EQUAL>(tail, self.0), exempt);
            let next_runs = _mm256_add_epi32(four.1, _mm256_set1_epi32(1));
            // This is -1 where the key stays, which loses to any bound.
            let next_run = _mm256_or_si256(_mm256_shuffle_epi32::<PICK>(next_runs), stays);
            Keys(self.0, _mm256_max_epi32(self.1, next_run))
        }
    }
}
