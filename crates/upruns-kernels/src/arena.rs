//! An allocator that serves the first large buffers from huge pages.
//!
//! At contest size, faulting in 4 KiB pages costs more than the algorithm. A 2 MiB page
//! is several times cheaper a byte, and the arena lets all the buffers share one or two.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering};

/// The size of a huge page.
pub const HUGE_PAGE: usize = 2 << 20;
/// Holds every buffer of a contest-size job twice over.
const CAPACITY: usize = 4 * HUGE_PAGE;
/// Smaller blocks come and go too often for memory that is never reused.
const SMALLEST_BLOCK: usize = 16 << 10;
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

/// A zeroed block of the arena, if one is left.
fn claim(layout: Layout) -> Option<*mut u8> {
    if layout.size() < SMALLEST_BLOCK || layout.align() > ALIGN {
        return None;
    }
    let size = (layout.size() + ALIGN - 1) & !(ALIGN - 1);
    let grow = |used: usize| Some(used + size).filter(|&end| end <= CAPACITY);
    let order = Ordering::Relaxed;
    let offset = USED.fetch_update(order, order, grow).ok()?;
    if offset == 0 {
        ask_for_huge_pages();
    }
    Some(start().wrapping_add(offset))
}

/// Calls `madvise` on x86-64 Linux; if that fails, the pages stay small. The call is made directly,
/// because no one way to declare a C function suits every edition.
fn ask_for_huge_pages() {
    #[cfg(all(target_os = "linux", target_arch = "x86_64"))]
    // SAFETY: this advice changes no memory's contents, and only the registers named change.
    unsafe {
        const SYS_MADVISE: usize = 28;
        const MADV_HUGEPAGE: usize = 14;
        std::arch::asm!(
            "syscall",
            inlateout("rax") SYS_MADVISE => _,
            in("rdi") start(),
            in("rsi") CAPACITY,
            in("rdx") MADV_HUGEPAGE,
            lateout("rcx") _,
            lateout("r11") _,
            options(nostack),
        );
    }
}

fn holds(block: *mut u8) -> bool {
    (block as usize).wrapping_sub(start() as usize) < CAPACITY
}

// SAFETY: `claim` gives aligned, zeroed blocks that never overlap, and `holds` tells them
// from the system's.
unsafe impl GlobalAlloc for Arena {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller guarantees that the size is not 0.
        claim(layout).unwrap_or_else(|| unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller guarantees that the size is not 0.
        claim(layout).unwrap_or_else(|| unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if !holds(block) {
            // SAFETY: a block outside the arena came from `System`, with this layout.
            unsafe { System.dealloc(block, layout) }
        }
    }
}
