//! The counting sort on two cores, each with half of the list. On one, it takes a quarter of a
//! large job's time.
#![allow(unsafe_code)]

use super::gather::{lengths, scatter};
use crate::machine::cores::Cores;

/// The values, run after run. `runs` has the run of each, which is below `run_count`.
pub fn gather_halves<T: Copy + Default + Send + Sync>(
    values: &[T],
    runs: &[u32],
    run_count: usize,
) -> Vec<T> {
    assert!(values.len() == runs.len() && u32::try_from(runs.len()).is_ok());
    let (first_values, second_values) = values.split_at(values.len() / 2);
    let (first_runs, second_runs) = runs.split_at(values.len() / 2);
    let count = |runs| move || lengths(runs, run_count);
    let (mut first_places, mut second_places) =
        Cores::Two.join(count(first_runs), count(second_runs));

    let mut start = 0;
    for (first, second) in first_places.iter_mut().zip(&mut second_places) {
        start += std::mem::replace(first, start);
        start += std::mem::replace(second, start);
    }

    let mut gathered = vec![T::default(); values.len()];
    let shared = &Shared(gathered.as_mut_ptr());
    // SAFETY: each half's share of each run was counted from these same `runs`, and the shares
    // tile `gathered`. So every place is in bounds, and is written once.
    let put = |place, value| unsafe { shared.0.add(place).write(value) };
    Cores::Two.join(
        || scatter(first_values, first_runs, &mut first_places, put),
        || scatter(second_values, second_runs, &mut second_places, put),
    );
    gathered
}

struct Shared<T>(*mut T);

// SAFETY: the threads only move values to places of their own.
unsafe impl<T: Send> Sync for Shared<T> {}
