//! The AVX2 kernel with `Guesses`: it counts only the leaf around each key's guess.
#![cfg(target_arch = "x86_64")]

use super::avx2::{count_leaves, LEAF};
use super::guesses::{Guesses, SLOTS};
use super::kernel::{Kernel, Placed, BATCH, LOCKSTEP};
use super::settle::{commit, settle, Pair};
use crate::isa::Avx2;
use std::arch::x86_64::*;
use std::mem::transmute;
use std::ops::Range;

/// How far before its guess a leaf starts. Less than half, since a key's run only ever moves on.
const BEHIND: i32 = 12;

pub struct Guessing<'a>(pub Avx2, pub &'a mut Guesses);

impl Kernel<i32> for Guessing<'_> {
    #[inline(always)]
    fn place<const KEEP_EQUAL: bool>(
        &mut self,
        tails: &mut [i32],
        window: Range<usize>,
        keys: &[i32; BATCH],
    ) -> Placed {
        let Guessing(avx2, guesses) = self;
        if !guesses.are_worth_trying(&tails[window.clone()]) {
            return avx2.place::<KEEP_EQUAL>(tails, window, keys);
        }
        let shift = guesses.shift;
        let slot = |i: usize| (keys[i] >> shift) as usize % SLOTS;
        let table = &mut guesses.runs[..SLOTS];
        let guessed = std::array::from_fn(|i| table[slot(i)]);
        let bounds = search_near::<KEEP_EQUAL>(*avx2, tails, window.clone(), keys, guessed);
        let placed = match bounds {
            // SAFETY: `avx2` proves that the processor has AVX2. The leaves lie in the window, and
            // `settle` adds less than `BATCH`.
            Some(mut runs) => unsafe {
                if may_repeat(*avx2, runs) {
                    runs = settle::<KEEP_EQUAL>(runs, keys);
                }
                commit(tails, window.end, keys, runs)
            },
            None => avx2.place::<KEEP_EQUAL>(tails, window, keys),
        };
        for (i, &run) in placed.0.iter().enumerate() {
            table[slot(i)] = run;
        }
        guesses.score(bounds.is_some());
        placed
    }
}

/// How many of `tails` refuse each key, if the leaves around the guesses show that for all.
#[inline(always)]
fn search_near<const KEEP_EQUAL: bool>(
    _: Avx2,
    tails: &[i32],
    window: Range<usize>,
    keys: &[i32; BATCH],
    guessed: [u32; BATCH],
) -> Option<Pair> {
    assert!(window.len() >= LEAF && window.end <= tails.len());
    // SAFETY: the first argument proves that the processor has AVX2, a `Pair` is 16 integers, and
    // each leaf is moved inside the window, whatever its guess.
    unsafe {
        let first = _mm256_set1_epi32(window.start as i32);
        let last = _mm256_set1_epi32((window.end - LEAF) as i32);
        let mut bounds = transmute::<[u32; BATCH], Pair>(guessed);
        let mut doubts = _mm256_setzero_si256();
        for (bounds, keys) in bounds.iter_mut().zip(keys.chunks_exact(LOCKSTEP)) {
            let starts = _mm256_sub_epi32(*bounds, _mm256_set1_epi32(BEHIND));
            let starts = _mm256_min_epi32(_mm256_max_epi32(starts, first), last);
            let ends = _mm256_add_epi32(starts, _mm256_set1_epi32(LEAF as i32));
            let lanes = transmute::<__m256i, [u32; LOCKSTEP]>(starts);
            *bounds = count_leaves::<KEEP_EQUAL>(tails, keys, lanes);
            // A bound at a leaf's edge may lie beyond it, unless that is the window's edge too.
            for (edge, outermost) in [(starts, first), (ends, last)] {
                let is_outermost = _mm256_cmpeq_epi32(starts, outermost);
                let is_at_edge = _mm256_cmpeq_epi32(*bounds, edge);
                doubts = _mm256_or_si256(doubts, _mm256_andnot_si256(is_outermost, is_at_edge));
            }
        }
        (_mm256_movemask_epi8(doubts) == 0).then_some(bounds)
    }
}

/// False only if all the bounds differ. Then no key pushes another on, as is usual among many runs.
#[inline(always)]
fn may_repeat(_: Avx2, [low, high]: Pair) -> bool {
    // SAFETY: the first argument proves that the processor has AVX2.
    unsafe {
        // The low 16 bits of all fit one vector. Turning its halves meets every pair.
        let all = _mm256_blend_epi16::<0xaa>(low, _mm256_slli_epi32::<16>(high));
        let swapped = _mm256_permute2x128_si256::<1>(all, all);
        let (mut turned, mut repeats) = (all, _mm256_cmpeq_epi16(all, swapped));
        for _ in 0..4 {
            turned = _mm256_alignr_epi8::<2>(turned, turned);
            for other in [all, swapped] {
                repeats = _mm256_or_si256(repeats, _mm256_cmpeq_epi16(turned, other));
            }
        }
        _mm256_movemask_epi8(repeats) != 0
    }
}
