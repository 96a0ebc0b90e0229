//! Asks for memory ahead of its use.

/// Starts to load the value at `index` into the cache, if the processor has a way to.
#[inline(always)]
pub fn prefetch<T>(values: *const T, index: usize) {
    let _address = values.wrapping_add(index);
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has this hint, and no address makes it fault.
    unsafe {
        use std::arch::x86_64::{_mm_prefetch, _MM_HINT_T0};
        _mm_prefetch::<_MM_HINT_T0>(_address.cast());
    }
}
