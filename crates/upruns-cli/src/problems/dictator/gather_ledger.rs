//! The counting sort from a ledger: on one core, or on two, each with half of the list. On one, it
//! takes a quarter of a large job's time.
#![allow(unsafe_code)]

use std::ops::Range;
use upruns_kernels::runs::gather::{count, room_for, scatter};
use upruns_kernels::runs::ledger::Ledger;
use upruns_text::machine::cores::Cores;
use upruns_text::machine::helper::join;

/// The values, run after run. `ledger` has the run of each, which is below `run_count`. The result
/// takes over `spare`.
pub fn gather_ledger<T: Copy + Send + Sync>(
    cores: Cores,
    values: &[T],
    ledger: &Ledger,
    run_count: usize,
    spare: Vec<T>,
) -> Vec<T> {
    let mut gathered = room_for(values, ledger.len(), spare);
    let room = &Room(gathered.as_mut_ptr());
    let lengths_of = |pages: &Range<usize>| {
        let mut lengths = vec![0; run_count];
        ledger.read(pages.clone(), |_, runs| count(runs, &mut lengths));
        lengths
    };
    let scatter_to = |pages: &Range<usize>, places: &mut [u32]| {
        // SAFETY: each call below gives places that were counted from the same pages, and that
        // together tile the room. So every place is in bounds, and is written once.
        ledger.read(pages.clone(), |start, runs| unsafe {
            scatter(&values[start..], runs, places, room.start());
        });
    };
    let [first, second] = &ledger.halves();
    let mut start = 0;
    let mut to_place = |length: &mut u32| start += std::mem::replace(length, start);
    if cores == Cores::Two {
        let (mut firsts, mut seconds) = join(|| lengths_of(first), || lengths_of(second));
        for (first, second) in firsts.iter_mut().zip(&mut seconds) {
            to_place(first);
            to_place(second);
        }
        join(
            || scatter_to(first, &mut firsts),
            || scatter_to(second, &mut seconds),
        );
    } else {
        let all = &(first.start..second.end);
        let mut places = lengths_of(all);
        places.iter_mut().for_each(to_place);
        scatter_to(all, &mut places);
    }
    // SAFETY: every place has been written.
    unsafe { gathered.set_len(values.len()) };
    gathered
}

struct Room<T>(*mut T);

impl<T> Room<T> {
    fn start(&self) -> *mut T {
        self.0
    }
}

// SAFETY: the threads only move values to places of their own.
unsafe impl<T: Send> Sync for Room<T> {}
