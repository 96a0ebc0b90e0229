//! The step that each instruction set does in its own way.
//!
//! Placed one by one, each value's search must wait for the store of the one before. A
//! kernel instead searches for a whole batch in the tails as they stood before it. Tails
//! only grow, so each result is a lower bound, and only values of the same batch can
//! have pushed the true run further.

use std::ops::Range;

/// How many values are searched for at once: enough to fill the processor's pipelines,
/// and few enough that they seldom meet.
pub const BATCH: usize = 16;
/// Binary searches that run in lockstep. More would not fit in the registers.
pub const LOCKSTEP: usize = 8;

/// The runs of a batch's keys, and the end of a window that holds them all.
pub type Placed = ([u32; BATCH], usize);

/// Places batches of keys of the type `K`.
pub trait Kernel<K> {
    /// Puts each key on its run, in order.
    ///
    /// Every tail before `window` refuses all these keys, and every run from its end on
    /// accepts them or is yet to be opened. `tails` has room for `BATCH` past the window.
    fn place<const KEEP_EQUAL: bool>(
        &mut self,
        tails: &mut [K],
        window: Range<usize>,
        keys: &[K; BATCH],
    ) -> Placed;
}

/// Whether a run that ends with `tail` turns `key` away.
#[inline(always)]
pub fn refuses<K: Ord, const KEEP_EQUAL: bool>(tail: K, key: K) -> bool {
    if KEEP_EQUAL {
        tail > key
    } else {
        tail >= key
    }
}
