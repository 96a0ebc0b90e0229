//! Large blocks get mappings of their own, in huge pages. Those fault several times faster, spare
//! the TLB in random access, and grow without a copy.

use std::alloc::{GlobalAlloc, Layout};
use std::ptr;
use upruns_kernels::arena::{Arena, HUGE_PAGE};

pub const HEAP: Mappings = Mappings;

/// The alignment that every mapping has.
const PAGE: usize = 4 << 10;

/// Maps blocks of a huge page or more, and leaves the rest to the library's arena.
pub struct Mappings;

/// The length of the block's mapping, if it gets one. Linux aligns whole huge pages.
fn mapped_len(layout: Layout) -> Option<usize> {
    (layout.size() >= HUGE_PAGE && layout.align() <= PAGE)
        .then(|| layout.size().next_multiple_of(HUGE_PAGE))
}

fn block_or_null(mapping: *mut libc::c_void) -> *mut u8 {
    if mapping == libc::MAP_FAILED {
        ptr::null_mut()
    } else {
        mapping.cast()
    }
}

fn map(len: usize) -> *mut u8 {
    let (access, kind) = (
        libc::PROT_READ | libc::PROT_WRITE,
        libc::MAP_PRIVATE | libc::MAP_ANONYMOUS,
    );
    // SAFETY: a new anonymous mapping touches no other memory, and neither does advice on it.
    unsafe {
        let block = block_or_null(libc::mmap(ptr::null_mut(), len, access, kind, -1, 0));
        if !block.is_null() {
            libc::madvise(block.cast(), len, libc::MADV_HUGEPAGE);
        }
        block
    }
}

// SAFETY: a block's layout alone says who owns it, and callers give the same layout back. Mappings
// are zeroed, aligned and long enough; the arena gets its caller's guarantees.
unsafe impl GlobalAlloc for Mappings {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        mapped_len(layout).map_or_else(|| unsafe { Arena.alloc(layout) }, map)
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: see above.
        mapped_len(layout).map_or_else(|| unsafe { Arena.alloc_zeroed(layout) }, map)
    }

    unsafe fn realloc(&self, block: *mut u8, old: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller vouches for the block and the new size, and no more is copied than
        // both blocks hold.
        unsafe {
            let new = Layout::from_size_align_unchecked(size, old.align());
            if let (Some(from), Some(to)) = (mapped_len(old), mapped_len(new)) {
                return block_or_null(libc::mremap(block.cast(), from, to, libc::MREMAP_MAYMOVE));
            }
            let moved = self.alloc(new);
            if !moved.is_null() {
                ptr::copy_nonoverlapping(block, moved, size.min(old.size()));
                self.dealloc(block, old);
            }
            moved
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: see above.
        unsafe {
            match mapped_len(layout) {
                Some(len) => _ = libc::munmap(block.cast(), len),
                None => Arena.dealloc(block, layout),
            }
        }
    }
}

/// Whether `ulimit -v` is in force.
pub fn is_address_space_limited() -> bool {
    let mut limit = libc::rlimit {
        rlim_cur: libc::RLIM_INFINITY,
        rlim_max: libc::RLIM_INFINITY,
    };
    // SAFETY: the call writes only to `limit`.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    limit.rlim_cur != libc::RLIM_INFINITY
}
