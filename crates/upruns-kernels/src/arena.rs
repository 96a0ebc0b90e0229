//! An allocator that serves the first large buffers from huge pages.
//!
//! At contest size, faulting in 4 KiB pages costs more than the algorithm. A 2 MiB page
//! is several times cheaper a byte, and the arena lets all the buffers share one or two.

use super::advice::advise;
use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The size of a huge page.
pub const HUGE_PAGE: usize = 2 << 20;
/// Holds every buffer of a contest-size job, with room to spare.
const CAPACITY: usize = 4 * HUGE_PAGE;
/// Smaller blocks come and go too often for memory that is never reused.
const SMALLEST_BLOCK: usize = 16 << 10;
/// Linux's `MADV_HUGEPAGE`.
const HUGE_PAGES: usize = 14;
/// Blocks start on cache lines of their own.
const ALIGN: usize = 64;

/// One page more than the arena, which starts at the first huge page boundary inside.
static mut MEMORY: [u8; CAPACITY + HUGE_PAGE] = [0; CAPACITY + HUGE_PAGE];
static USED: AtomicUsize = AtomicUsize::new(0);

/// Hands out each byte of the arena once. What does not fit goes to the system's allocator.
pub struct Arena;

fn start() -> *mut u8 {
    // SAFETY: only the address is taken, and the offset is less than the spare page.
    unsafe {
        let memory = std::ptr::addr_of_mut!(MEMORY).cast::<u8>();
        memory.add((memory as usize).wrapping_neg() % HUGE_PAGE)
    }
}

/// A zeroed block of the arena, if there is room.
fn claim(layout: Layout) -> Option<*mut u8> {
    if layout.size() < SMALLEST_BLOCK || layout.align() > ALIGN {
        return None;
    }
    let size = (layout.size() + ALIGN - 1) & !(ALIGN - 1);
    let grow = |used: usize| Some(used + size).filter(|&end| end <= CAPACITY);
    let order = Ordering::Relaxed;
    let offset = USED.fetch_update(order, order, grow).ok()?;
    if offset == 0 {
        // SAFETY: this advice changes no contents. If it is refused, the pages stay small.
        unsafe { advise(start() as usize, CAPACITY, HUGE_PAGES) };
    }
    Some(start().wrapping_add(offset))
}

fn holds(block: *mut u8) -> bool {
    (block as usize).wrapping_sub(start() as usize) < CAPACITY
}

// SAFETY: `claim` gives aligned, zeroed blocks that never overlap, and `holds` tells them
// from the system's. Each call passes its caller's guarantees on to `System`.
unsafe impl GlobalAlloc for Arena {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        claim(layout).unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        claim(layout).unwrap_or_else(|| unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !holds(block) {
            // SAFETY: see above.
            unsafe { System.dealloc(block, layout) }
        }
    }
}
