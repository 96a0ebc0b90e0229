#![allow(unsafe_code)]

use super::arena::Arena;
use super::cores::Cores;
use super::relay::relay;
use std::alloc::{GlobalAlloc, Layout};

/// Relays the numbers below 1,000, squared, until `take` or `give` fails at its number.
fn squares(
    cores: Cores,
    take_fails_at: u32,
    give_fails_at: u32,
) -> (Vec<u32>, Result<(), &'static str>) {
    let (mut numbers, mut given) = (0..1000, Vec::new());
    let result = relay(
        cores,
        |piece: &mut u32| match numbers.next() {
            Some(number) if number == take_fails_at => Err("take"),
            number => Ok(number.map(|number| *piece = number).is_some()),
        },
        |piece| {
            // Uneven work lets later pieces overtake.
            (0..*piece % 3).for_each(|_| std::thread::yield_now());
            *piece *= *piece;
        },
        |piece| {
            (*piece != give_fails_at.pow(2))
                .then(|| given.push(*piece))
                .ok_or("give")
        },
    );
    (given, result)
}

#[test]
fn the_relay_keeps_its_order_and_reports_the_earliest_failure() {
    let first = |count: u32| (0..count).map(|n| n * n).collect::<Vec<_>>();
    for cores in [Cores::One, Cores::Two] {
        assert_eq!(squares(cores, 1000, 1000), (first(1000), Ok(())));
        for at in [0, 1, 500, 998] {
            assert_eq!(squares(cores, at, 1000), (first(at), Err("take")));
            assert_eq!(squares(cores, at + 1, at), (first(at), Err("give")));
        }
    }
}

#[test]
#[should_panic = "in the middle"]
fn a_panic_in_one_thread_does_not_leave_the_other_waiting() {
    let mut numbers = 0..;
    let take =
        |piece: &mut u32| Ok::<_, ()>(numbers.next().map(|number| *piece = number).is_some());
    let _ = relay(
        Cores::Two,
        take,
        |piece| assert!(*piece != 9, "in the middle"),
        |_| Ok(()),
    );
}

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
