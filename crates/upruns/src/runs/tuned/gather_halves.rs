//! The counting sort on two cores, each with half of the list. On one, it takes a quarter of a
//! large job's time.
#![allow(unsafe_code)]

use super::gather::{lengths, room_for, scatter};
use crate::machine::helper::join;

/// The values, run after run. `runs` has the run of each, which is below `run_count`.
pub fn gather_halves<T: Copy + Send + Sync>(
    values: &[T],
    runs: &[u32],
    run_count: usize,
    spare: Vec<T>,
) -> Vec<T> {
    let mut gathered = room_for(values, runs, spare);
    let (first_values, second_values) = values.split_at(values.len() / 2);
    let (first_runs, second_runs) = runs.split_at(values.len() / 2);
    let count = |runs| move || lengths(runs, run_count);
    let (mut first_places, mut second_places) = join(count(first_runs), count(second_runs));

    let mut start = 0;
    for (first, second) in first_places.iter_mut().zip(&mut second_places) {
        start += std::mem::replace(first, start);
        start += std::mem::replace(second, start);
    }

    let shared = &Shared(gathered.as_mut_ptr());
    // SAFETY: each half's share of each run was counted from these same `runs`, and the shares
    // tile the room. So every place is in bounds, and is written once.
    unsafe {
        join(
            || scatter(first_values, first_runs, &mut first_places, shared.room()),
            || {
                scatter(
                    second_values,
                    second_runs,
                    &mut second_places,
                    shared.room(),
                )
            },
        );
        gathered.set_len(values.len());
    }
    gathered
}

struct Shared<T>(*mut T);

impl<T> Shared<T> {
    fn room(&self) -> *mut T {
        self.0
    }
}

// SAFETY: the threads only move values to places of their own.
unsafe impl<T: Send> Sync for Shared<T> {}
