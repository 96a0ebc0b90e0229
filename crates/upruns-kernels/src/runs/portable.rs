//! The kernel for any processor and any order: binary searches in lockstep, then a short walk from
//! each lower bound.

use super::kernel::{Kernel, Positions, BATCH, NODE, REACH};

/// Binary searches that run in lockstep. More would not fit in the registers.
const LOCKSTEP: usize = 8;

/// Holds the function that tells whether a tail refuses a key. If that follows no total order, the
/// runs are unspecified and placing may panic, but no memory is misused.
pub struct Scalar<F>(pub F);

impl<K: Copy, F: FnMut(K, K) -> bool> Kernel<K> for Scalar<F> {
    // So many 8-byte tails fill the first-level cache.
    const MOST_SEARCHED: usize = 4096;

    #[inline(always)]
    fn refuses(&mut self, tail: K, key: K) -> bool {
        (self.0)(tail, key)
    }

    #[inline(always)]
    fn search(&mut self, tails: &[K], keys: &[K; BATCH]) -> Positions {
        self.bisect(tails, [0; BATCH], tails.len(), keys)
    }

    #[inline(always)]
    fn search_nodes(&mut self, tails: &[K], nodes: Positions, keys: &[K; BATCH]) -> Positions {
        self.bisect(tails, nodes.map(|node| node * NODE as u32), NODE, keys)
    }

    #[inline(always)]
    fn search_near(&mut self, tails: &[K; REACH], key: K) -> usize {
        let mut found = 0;
        for level in (0..REACH.trailing_zeros()).rev() {
            found += usize::from(self.refuses(tails[found + (1 << level) - 1], key)) << level;
        }
        found
    }

    #[inline(always)]
    fn commit(
        &mut self,
        tails: &mut [K],
        mut end: usize,
        runs: &mut Positions,
        keys: &[K; BATCH],
    ) -> usize {
        for (bound, &key) in runs.iter_mut().zip(keys) {
            let mut run = *bound as usize;
            while run < end && self.refuses(tails[run], key) {
                run += 1;
            }
            tails[run] = key;
            end = end.max(run + 1);
            *bound = run as u32;
        }
        end
    }
}

impl<F> Scalar<F> {
    /// Moves each start past those of the next `len` tails that refuse its key.
    #[inline(always)]
    fn bisect<K: Copy>(
        &mut self,
        tails: &[K],
        mut starts: Positions,
        len: usize,
        keys: &[K; BATCH],
    ) -> Positions
    where
        F: FnMut(K, K) -> bool,
    {
        if len == 0 {
            return starts;
        }
        let last_start = tails[len..].len();
        // One uneven step leaves a power of two of choices.
        let levels = usize::BITS - 1 - len.leading_zeros();
        let skip = len + 1 - (1 << levels);
        for (starts, keys) in starts
            .chunks_exact_mut(LOCKSTEP)
            .zip(keys.chunks_exact(LOCKSTEP))
        {
            let mut at = [0; LOCKSTEP];
            for i in 0..LOCKSTEP {
                at[i] = last_start.min(starts[i] as usize);
                at[i] += skip * usize::from((self.0)(tails[at[i] + skip - 1], keys[i]));
            }
            for level in (0..levels).rev() {
                for i in 0..LOCKSTEP {
                    // SAFETY: `len` tails follow each start, and `skip` and all the steps add up to
                    // `len`, whatever the comparisons say.
                    let tail = unsafe { *tails.get_unchecked(at[i] + (1 << level) - 1) };
                    // The compiler turns a choice here into a branch, but leaves a shift alone.
                    at[i] += usize::from((self.0)(tail, keys[i])) << level;
                }
            }
            for i in 0..LOCKSTEP {
                starts[i] = at[i] as u32;
            }
        }
        starts
    }
}
