//! The AVX2 kernel's step from lower bounds to runs, for keys of one batch that want the same run.
#![cfg(target_arch = "x86_64")]

use super::kernel::{Positions, BATCH};
use crate::isa::Avx2;
use std::arch::x86_64::*;
use std::mem::transmute;

/// A batch's keys or runs.
pub type Pair = [__m256i; 2];

/// All ones in each lane where the tail accepts the key.
#[inline(always)]
pub fn accepts<const KEEP_EQUAL: bool>(_: Avx2, tails: __m256i, keys: __m256i) -> __m256i {
    // SAFETY: the first argument proves that the processor has AVX2.
    unsafe {
        if KEEP_EQUAL {
            _mm256_xor_si256(_mm256_cmpgt_epi32(tails, keys), _mm256_set1_epi32(-1))
        } else {
            _mm256_cmpgt_epi32(keys, tails)
        }
    }
}

/// False only if all the bounds differ, as is usual among many runs. They are then the runs.
#[inline(always)]
pub fn may_collide(_: Avx2, bounds: Positions) -> bool {
    // SAFETY: the first argument proves that the processor has AVX2, and only plain integers are
    // transmuted.
    unsafe {
        // The low 16 bits of all fit one vector. Rotating its halves brings every pair together.
        let [low, high] = transmute::<Positions, Pair>(bounds);
        let all = _mm256_blend_epi16::<0xaa>(low, _mm256_slli_epi32::<16>(high));
        let swapped = _mm256_permute2x128_si256::<1>(all, all);
        let (mut rotated, mut equal) = (all, _mm256_cmpeq_epi16(all, swapped));
        for _ in 0..4 {
            rotated = _mm256_alignr_epi8::<2>(rotated, rotated);
            for &other in &[all, swapped] {
                equal = _mm256_or_si256(equal, _mm256_cmpeq_epi16(rotated, other));
            }
        }
        _mm256_movemask_epi8(equal) != 0
    }
}

/// Turns lower bounds into runs: a key goes past the run of every earlier key that would refuse it.
///
/// This goes four keys at a time, held in both halves of a vector, because shuffles inside a half
/// are much faster than across.
#[inline(always)]
pub fn resolve<const KEEP_EQUAL: bool>(
    avx2: Avx2,
    bounds: Positions,
    keys: &[i32; BATCH],
) -> Positions {
    // SAFETY: `avx2` proves that the processor has AVX2, and only plain integers are transmuted.
    unsafe {
        let keys = transmute::<[i32; BATCH], Pair>(*keys);
        let runs = transmute::<Positions, Pair>(bounds);
        let low = Eight::<KEEP_EQUAL> {
            avx2,
            keys: keys[0],
            runs: runs[0],
        }
        .resolve();
        let high = Eight {
            avx2,
            keys: keys[1],
            runs: runs[1],
        };
        let high = high.after(low[0]).after(low[1]).resolve();
        transmute::<Pair, Positions>([
            _mm256_blend_epi32::<0xf0>(low[0].runs, low[1].runs),
            _mm256_blend_epi32::<0xf0>(high[0].runs, high[1].runs),
        ])
    }
}

/// Eight keys, and a lower bound for each one's run.
#[derive(Clone, Copy)]
struct Eight<const KEEP_EQUAL: bool> {
    avx2: Avx2,
    keys: __m256i,
    runs: __m256i,
}

impl<const KEEP_EQUAL: bool> Eight<KEEP_EQUAL> {
    /// The first and the last four keys, each twice over, resolved among all eight.
    #[inline(always)]
    fn resolve(self) -> [Self; 2] {
        let first = self.half::<0x00>().resolve_four();
        [first, self.half::<0x11>().after(first).resolve_four()]
    }

    #[inline(always)]
    fn half<const WHICH: i32>(mut self) -> Self {
        // SAFETY: `self.avx2` proves that the processor has AVX2.
        unsafe {
            self.keys = _mm256_permute2x128_si256::<WHICH>(self.keys, self.keys);
            self.runs = _mm256_permute2x128_si256::<WHICH>(self.runs, self.runs);
        }
        self
    }

    #[inline(always)]
    fn resolve_four(mut self) -> Self {
        self = self.pass::<0x00>(self, 1);
        self = self.pass::<0x55>(self, 2);
        self.pass::<0xaa>(self, 3)
    }

    /// Moves each key past those of four earlier, resolved keys that refuse it.
    #[inline(always)]
    fn after(mut self, four: Self) -> Self {
        self = self.pass::<0x00>(four, 0).pass::<0x55>(four, 0);
        self.pass::<0xaa>(four, 0).pass::<0xff>(four, 0)
    }

    /// Moves each key but the first `exempt` of each half past the one key that the shuffle `PICK`
    /// takes from `four`, if that one refuses it.
    #[inline(always)]
    fn pass<const PICK: i32>(mut self, four: Self, exempt: i32) -> Self {
        // SAFETY: `self.avx2` proves that the processor has AVX2.
        unsafe {
            let lanes = _mm256_setr_epi32(0, 1, 2, 3, 0, 1, 2, 3);
            let is_exempt = _mm256_cmpgt_epi32(_mm256_set1_epi32(exempt), lanes);
            let tail = _mm256_shuffle_epi32::<PICK>(four.keys);
            let stays =
                _mm256_or_si256(accepts::<KEEP_EQUAL>(self.avx2, tail, self.keys), is_exempt);
            let next_runs = _mm256_add_epi32(four.runs, _mm256_set1_epi32(1));
            // This is -1 where the key stays, which loses to any bound.
            let next_run = _mm256_or_si256(_mm256_shuffle_epi32::<PICK>(next_runs), stays);
            self.runs = _mm256_max_epi32(self.runs, next_run);
        }
        self
    }
}
