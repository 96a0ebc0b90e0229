//! Gets pages ready in the background.
//!
//! A first write to a page waits for the system to find and zero it, and in a virtual machine for
//! the host too. That can double the time of a stage that only one core can run.
#![allow(unsafe_code)]

use super::advice::advise;
use super::arena::HUGE_PAGE;
use super::placement::spawn_elsewhere;
use std::ops::Range;

/// Linux's `MADV_POPULATE_WRITE`. Older kernels refuse it, which does no harm.
const POPULATE: usize = 23;
const PAGE: usize = 4 << 10;

/// The addresses of a vector's memory, used or not.
pub fn pages_of<T>(vector: &Vec<T>) -> Range<usize> {
    let start = vector.as_ptr() as usize;
    start / PAGE * PAGE..start + vector.capacity() * std::mem::size_of::<T>()
}

/// Starts a thread that faults in two buffers in step, as they will be filled, and then a third.
pub fn populate(mut in_step: [Range<usize>; 2], mut later: Range<usize>) {
    let job = move || {
        while in_step.iter().any(|buffer| !buffer.is_empty()) {
            in_step.iter_mut().for_each(populate_next);
        }
        while !later.is_empty() {
            populate_next(&mut later);
        }
    };
    // Without the thread, the pages come when they are written to.
    spawn_elsewhere(job);
}

fn populate_next(buffer: &mut Range<usize>) {
    let len = buffer.len().min(HUGE_PAGE);
    // SAFETY: this advice changes no contents, even if the buffer is gone by now.
    unsafe { advise(buffer.start, len, POPULATE) };
    buffer.start += len;
}
