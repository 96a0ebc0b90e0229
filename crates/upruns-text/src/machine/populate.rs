//! Gets pages ready in the background.
//!
//! A first write to a page waits for the system to find and zero it, and in a virtual machine for
//! the host too. That can double the time of a stage that only one core can run.
#![allow(unsafe_code)]

use super::placement::spawn_elsewhere;
use std::ops::Range;
use upruns_kernels::advice::advise;
use upruns_kernels::arena::HUGE_PAGE;

/// Linux's `MADV_POPULATE_WRITE`. Older kernels refuse it, which does no harm.
const POPULATE: usize = 23;
const PAGE: usize = 4 << 10;

/// The addresses of a vector's memory, used or not.
pub fn pages_of<T>(vector: &Vec<T>) -> Range<usize> {
    let start = vector.as_ptr() as usize;
    start / PAGE * PAGE..start + vector.capacity() * std::mem::size_of::<T>()
}

/// Starts a thread that faults in two buffers in step, as they will be filled, and then a third.
pub fn populate(in_step: [Range<usize>; 2], later: Range<usize>) {
    // Without the thread, the pages come when they are written to.
    spawn_elsewhere(move || {
        populate_in_step(&in_step);
        populate_in_step(&[later]);
    });
}

fn populate_in_step(buffers: &[Range<usize>]) {
    let rounds = buffers.iter().map(Range::len).max().unwrap_or(0) / HUGE_PAGE + 1;
    for round in 0..rounds {
        for buffer in buffers {
            let share = buffer.len() / rounds / PAGE * PAGE;
            let start = buffer.start + round * share;
            let len = if round + 1 < rounds {
                share
            } else {
                buffer.end - start
            };
            // SAFETY: this advice changes no contents, even if the buffer is gone by now.
            unsafe { advise(start, len, POPULATE) };
        }
    }
}
