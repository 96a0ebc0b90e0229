//! The AVX2 kernel's second half: from lower bounds to runs.
//!
//! # Safety
//!
//! Every function here needs a processor with AVX2.
#![cfg(target_arch = "x86_64")]
#![allow(unsafe_op_in_unsafe_fn)]

use super::kernel::{Placed, BATCH};
use std::arch::x86_64::*;
use std::mem::transmute;

/// A batch's keys or runs.
pub type Pair = [__m256i; 2];

/// Puts each key on its run, which must be less than `BATCH` past `end`.
#[inline(always)]
pub unsafe fn commit(
    tails: &mut [i32],
    end: usize,
    keys: &[i32; BATCH],
    [low, high]: Pair,
) -> Placed {
    assert!(end + BATCH <= tails.len());
    let runs = transmute::<Pair, [u32; BATCH]>([low, high]);
    for (&run, &key) in runs.iter().zip(keys) {
        *tails.get_unchecked_mut(run as usize) = key;
    }
    (runs, end.max(largest(_mm256_max_epi32(low, high)) + 1))
}

#[inline(always)]
unsafe fn largest(runs: __m256i) -> usize {
    let four = _mm256_max_epi32(runs, _mm256_permute2x128_si256::<1>(runs, runs));
    let two = _mm256_max_epi32(four, _mm256_shuffle_epi32::<0x4e>(four));
    _mm256_cvtsi256_si32(_mm256_max_epi32(two, _mm256_shuffle_epi32::<1>(two))) as usize
}

/// All ones in each lane where the tail accepts the key.
#[inline(always)]
pub unsafe fn accepts<const KEEP_EQUAL: bool>(tails: __m256i, keys: __m256i) -> __m256i {
    if KEEP_EQUAL {
        _mm256_xor_si256(_mm256_cmpgt_epi32(tails, keys), _mm256_set1_epi32(-1))
    } else {
        _mm256_cmpgt_epi32(keys, tails)
    }
}

/// Turns lower bounds into runs: a key goes past the run of every earlier key that would
/// refuse it. This goes four keys at a time, held in both halves of a vector, because
/// shuffles inside a half are much faster than across.
#[inline(always)]
pub unsafe fn settle<const KEEP_EQUAL: bool>(bounds: Pair, keys: &[i32; BATCH]) -> Pair {
    let [low, high] = transmute::<[i32; BATCH], Pair>(*keys);
    let low = Keys::<KEEP_EQUAL>(low, bounds[0]).settle();
    let high = Keys::<KEEP_EQUAL>(high, bounds[1]);
    let high = high.after(low[0]).after(low[1]).settle();
    [
        _mm256_blend_epi32::<0xf0>(low[0].1, low[1].1),
        _mm256_blend_epi32::<0xf0>(high[0].1, high[1].1),
    ]
}

/// Eight keys, and a lower bound for each one's run.
#[derive(Clone, Copy)]
struct Keys<const KEEP_EQUAL: bool>(__m256i, __m256i);

impl<const KEEP_EQUAL: bool> Keys<KEEP_EQUAL> {
    /// The first and the last four keys, each twice over, settled among all eight.
    #[inline(always)]
    unsafe fn settle(self) -> [Self; 2] {
        let first = self.half::<0x00>().settle_four();
        [first, self.half::<0x11>().after(first).settle_four()]
    }

    #[inline(always)]
    unsafe fn half<const WHICH: i32>(self) -> Self {
        let keys = _mm256_permute2x128_si256::<WHICH>(self.0, self.0);
        Keys(keys, _mm256_permute2x128_si256::<WHICH>(self.1, self.1))
    }

    #[inline(always)]
    unsafe fn settle_four(mut self) -> Self {
        self = self.pass::<0x00>(self, _mm256_setr_epi32(-1, 0, 0, 0, -1, 0, 0, 0));
        self = self.pass::<0x55>(self, _mm256_setr_epi32(-1, -1, 0, 0, -1, -1, 0, 0));
        self.pass::<0xaa>(self, _mm256_setr_epi32(-1, -1, -1, 0, -1, -1, -1, 0))
    }

    /// Moves each key past those of four earlier, settled keys that refuse it.
    #[inline(always)]
    unsafe fn after(mut self, four: Self) -> Self {
        let none = _mm256_setzero_si256();
        self = self.pass::<0x00>(four, none).pass::<0x55>(four, none);
        self.pass::<0xaa>(four, none).pass::<0xff>(four, none)
    }

    /// Moves each key, unless `exempt`, past the one key that the shuffle `PICK` takes
    /// from `four`, if that one refuses it.
    #[inline(always)]
    unsafe fn pass<const PICK: i32>(self, four: Self, exempt: __m256i) -> Self {
        let tail = _mm256_shuffle_epi32::<PICK>(four.0);
        let stays = _mm256_or_si256(accepts::<KEEP_EQUAL>(tail, self.0), exempt);
        let next_runs = _mm256_add_epi32(four.1, _mm256_set1_epi32(1));
        // This is -1 where the key stays, which loses to any bound.
        let next_run = _mm256_or_si256(_mm256_shuffle_epi32::<PICK>(next_runs), stays);
        Keys(self.0, _mm256_max_epi32(self.1, next_run))
    }
}
