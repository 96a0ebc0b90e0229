//! The steps of the search that each instruction set does in its own way.
//!
//! Placed one by one, each key's search must wait for the store of the one before. A kernel
//! instead searches for a whole batch in the tails as they stood before it. Tails only grow, so
//! each result is a lower bound, and only keys of the same batch can have pushed the true run
//! further.

/// How many keys are searched for at once: enough to fill the processor's pipelines and overlap
/// their cache misses, and few enough that they seldom want the same run.
pub const BATCH: usize = 16;
/// How many neighbouring tails form a node of the index: four vectors, or two cache lines.
pub const NODE: usize = 32;
/// How many tails a key is compared with at once, from the bound that a table gives: two vectors.
/// A random key's run is three or four past its bound on average.
pub const REACH: usize = 16;

/// An index into the tails for each key of a batch.
pub type Positions = [u32; BATCH];

/// Searches and updates tails of the type `K`, which never increase from one to the next.
pub trait Kernel<K> {
    /// Up to how many tails `search` is faster than going through a level of the index.
    const MOST_SEARCHED: usize;

    /// Whether a run that ends with `tail` turns `key` away.
    fn refuses(&mut self, tail: K, key: K) -> bool;

    /// How many of `tails` refuse each key.
    fn search(&mut self, tails: &[K], keys: &[K; BATCH]) -> Positions;

    /// The same, given how many whole nodes refuse each key. Panics if there is no whole node.
    fn search_nodes(&mut self, tails: &[K], nodes: Positions, keys: &[K; BATCH]) -> Positions;

    /// How many of a few tails refuse one key. If all do, the last need not be counted.
    fn search_near(&mut self, tails: &[K; REACH], key: K) -> usize;

    /// Puts each key on its run, in order, and moves its entry in `runs` there from a lower bound.
    ///
    /// Every run from `end` on accepts all these keys or is yet to be opened, and `tails` goes on
    /// for `BATCH` more. Returns `end`, or more if that is needed to hold the runs.
    fn commit(
        &mut self,
        tails: &mut [K],
        end: usize,
        runs: &mut Positions,
        keys: &[K; BATCH],
    ) -> usize;
}

/// The rule for a run's end: whether `next` may not follow `last`.
#[inline(always)]
pub fn ends_run<K: Ord>(last: K, next: K, keep_equal: bool) -> bool {
    if keep_equal {
        last > next
    } else {
        last >= next
    }
}
