//! Asks for memory ahead of its use.
#![allow(unsafe_code)]

/// How many steps ahead to ask: about as many misses as a core can have under way.
pub const AHEAD: usize = 32;
/// Fewer 32-bit values than this stay in the cache anyway.
pub const WORTH_FETCHING: usize = 1 << 18;

/// Starts to load `values[index]` into the cache, if the processor has a way to.
#[inline(always)]
pub fn prefetch<T>(values: &[T], index: usize) {
    let _address = values.as_ptr().wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this hint, and no address makes it fault.
    unsafe {
        use std::arch::x86_64::{_mm_prefetch, _MM_HINT_T0};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
