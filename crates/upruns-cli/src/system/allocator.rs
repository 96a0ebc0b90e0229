//! The command's allocator: huge pages for large blocks, and a message instead of an abort when
//! memory runs out.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
use super::huge_pages::HugePages as Heap;
#[cfg(not(target_os = "linux"))]
use std::alloc::System as Heap;
use std::alloc::{GlobalAlloc, Layout};

#[global_allocator]
static ALLOCATOR: ExitWhenFull = ExitWhenFull;

struct ExitWhenFull;

// SAFETY: each method hands its arguments to `Heap`, and gives back that one's block.
unsafe impl GlobalAlloc for ExitWhenFull {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller promises a size above zero.
        or_exit(unsafe { Heap.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller promises a size above zero.
        or_exit(unsafe { Heap.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises a valid size, and a block of ours, which came from `Heap`.
        or_exit(unsafe { Heap.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller promises a block of ours with this layout, which came from `Heap`.
        unsafe { Heap.dealloc(block, layout) }
    }
}

/// Gives `block` back, or exits with a message and status 2 if it is null, where the standard
/// library would abort. It takes no lock, allocates nothing, unwinds nothing and runs no clean-up,
/// so it is safe wherever an allocation happens.
fn or_exit(block: *mut u8) -> *mut u8 {
    if block.is_null() {
        let message =
            b"error: out of memory: the input is too large for what this process may use\n";
        // SAFETY: `write` reads only the message. `_exit` runs no code of this process.
        unsafe {
            libc::write(2, message.as_ptr().cast(), message.len() as _);
            libc::_exit(2)
        }
    }
    block
}
