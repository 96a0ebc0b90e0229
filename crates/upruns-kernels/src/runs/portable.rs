//! The kernel for any processor and any key: binary searches in lockstep, then a short
//! walk from each lower bound.

use super::kernel::{refuses, Kernel, Placed, BATCH, LOCKSTEP};
use crate::isa::Portable;
use std::ops::Range;

impl<K: Copy + Ord> Kernel<K> for Portable {
    #[inline(always)]
    fn place<const KEEP_EQUAL: bool>(
        &mut self,
        tails: &mut [K],
        window: Range<usize>,
        keys: &[K; BATCH],
    ) -> Placed {
        let mut runs = [0; BATCH];
        for first in (0..BATCH).step_by(LOCKSTEP) {
            let counts = search::<K, KEEP_EQUAL>(&tails[window.clone()], &keys[first..]);
            for i in 0..LOCKSTEP {
                runs[first + i] = (window.start + counts[i]) as u32;
            }
        }
        let mut end = window.end;
        for (bound, &key) in runs.iter_mut().zip(keys) {
            let mut run = *bound as usize;
            while run < end && refuses::<K, KEEP_EQUAL>(tails[run], key) {
                run += 1;
            }
            tails[run] = key;
            end = end.max(run + 1);
            *bound = run as u32;
        }
        (runs, end)
    }
}

/// How many of `tails` refuse each of the first keys.
#[inline(always)]
fn search<K: Copy + Ord, const KEEP_EQUAL: bool>(tails: &[K], keys: &[K]) -> [usize; LOCKSTEP] {
    let mut counts = [0; LOCKSTEP];
    if tails.is_empty() {
        return counts;
    }
    // One uneven step leaves a power of two of choices.
    let levels = usize::BITS - 1 - tails.len().leading_zeros();
    let skip = tails.len() + 1 - (1 << levels);
    for i in 0..LOCKSTEP {
        counts[i] = skip * usize::from(refuses::<K, KEEP_EQUAL>(tails[skip - 1], keys[i]));
    }
    for level in (0..levels).rev() {
        for i in 0..LOCKSTEP {
            // SAFETY: `skip` and all the steps add up to `tails.len()`.
            let tail = unsafe { *tails.get_unchecked(counts[i] + (1 << level) - 1) };
            // The compiler turns a choice here into a branch, but leaves a shift alone.
            counts[i] += usize::from(refuses::<K, KEEP_EQUAL>(tail, keys[i])) << level;
        }
    }
    counts
}
