use crate::arena::Arena;
use std::alloc::{GlobalAlloc, Layout};

#[test]
fn the_arena_gives_zeroed_aligned_blocks_of_their_own_past_its_capacity() {
    let layouts = (1..40).map(|i| Layout::from_size_align(i * i * 1001, 1 << (i % 9)).unwrap());
    // SAFETY: no size is 0, and each block is used within its size and freed once.
    unsafe {
        let blocks: Vec<_> = layouts
            .map(|layout| (Arena.alloc_zeroed(layout), layout))
            .collect();
        for &(block, layout) in &blocks {
            assert_eq!(block as usize % layout.align(), 0);
            let bytes = std::slice::from_raw_parts_mut(block, layout.size());
            assert!(bytes.iter().all(|&byte| byte == 0));
            bytes.fill(1);
        }
        blocks
            .into_iter()
            .for_each(|(block, layout)| Arena.dealloc(block, layout));
    }
}
