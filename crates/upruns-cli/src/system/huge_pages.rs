//! Large blocks get mappings of their own, in huge pages. Those fault several times faster, spare
//! the TLB in random access, and grow without a copy.
#![allow(unsafe_code)]

use rustix::mm::{self, Advice, MapFlags, MremapFlags, ProtFlags};
use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;

const HUGE_PAGE: usize = 2 << 20;
/// The alignment that every mapping has.
const PAGE: usize = 4 << 10;

/// Maps blocks of a huge page or more, and leaves the rest to the system's allocator.
pub struct HugePages;

/// The length of the block's mapping, if it gets one. Linux aligns whole huge pages.
fn mapped_len(layout: Layout) -> Option<usize> {
    (layout.size() >= HUGE_PAGE && layout.align() <= PAGE)
        .then(|| layout.size().next_multiple_of(HUGE_PAGE))
}

/// A new block of zeros, or null.
fn map(len: usize) -> *mut u8 {
    let access = ProtFlags::READ | ProtFlags::WRITE;
    // SAFETY: the kernel chooses an unused address, and this advice changes no contents.
    unsafe {
        mm::mmap_anonymous(ptr::null_mut(), len, access, MapFlags::PRIVATE)
            .inspect(|&block| _ = mm::madvise(block, len, Advice::LinuxHugepage))
            .map_or(ptr::null_mut(), |block| block.cast())
    }
}

// SAFETY: a block's layout alone says whether it is mapped, and callers give the same layout back.
// A mapping is zeroed, aligned to a page, and at least as long as its layout.
unsafe impl GlobalAlloc for HugePages {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller promises a size above zero.
        mapped_len(layout).map_or_else(|| unsafe { System.alloc(layout) }, map)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller promises a size above zero.
        mapped_len(layout).map_or_else(|| unsafe { System.alloc_zeroed(layout) }, map)
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller promises a live block of layout `old`, and a size that makes a valid
        // layout. The copy takes no more than both blocks hold.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            match (mapped_len(old), mapped_len(new)) {
                (None, None) => System.realloc(block, old, size),
                (Some(from), Some(to)) => mm::mremap(block.cast(), from, to, MremapFlags::MAYMOVE)
                    .map_or(ptr::null_mut(), |moved| moved.cast()),
                _ => {
                    let moved = self.alloc(new);
                    if !moved.is_null() {
                        ptr::copy_nonoverlapping(block, moved, size.min(old.size()));
                        self.dealloc(block, old);
                    }
                    moved
                }
            }
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller promises a live block of this layout, so it goes back to its source.
        unsafe {
            match mapped_len(layout) {
                Some(len) => _ = mm::munmap(block.cast(), len),
                None => System.dealloc(block, layout),
            }
        }
    }
}
