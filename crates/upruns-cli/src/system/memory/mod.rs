//! The command's allocator: huge pages where they pay, and a message instead of an abort when
//! memory runs out.
#![allow(unsafe_code)]

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "portable.rs")]
mod os;

use crate::system::interrupt;
use std::alloc::{GlobalAlloc, Layout};
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use upruns_text::{Cores, Machine};

/// What the library's jobs should run on.
pub fn machine() -> Machine {
    // A thread claims address space that the values may need, and aborts if it gets only some.
    let cores = os::is_address_space_limited().then_some(Cores::One);
    Machine {
        cores,
        ..Machine::detect()
    }
}

/// Never fails: it ends the command instead.
pub struct Allocator;

// SAFETY: every call goes to `os::HEAP` unchanged, with its caller's guarantees.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { os::HEAP.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { os::HEAP.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: see above.
        or_exit(unsafe { os::HEAP.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see above.
        unsafe { os::HEAP.dealloc(block, layout) }
    }
}

fn or_exit(block: *mut u8) -> *mut u8 {
    static SAID: AtomicBool = AtomicBool::new(false);
    if block.is_null() {
        // Tidying up may run out of memory too, and come back here.
        if !SAID.swap(true, Ordering::Relaxed) {
            let message =
                "error: out of memory: the input is too large for what this process may use\n";
            let _ = io::stderr().write_all(message.as_bytes());
        }
        interrupt::abandon(2);
    }
    block
}
