//! The plain solver of `dictator`, which gives the judge its answers. O(N log N).
//!
//! It shares no code with the library or the kernels, so that a fault there cannot also become
//! the expected answer. docs/dictator.md proves that one sweep gives the same runs as the passes.

use upruns::runs::Ties;

/// The lines of the answer: what each pass keeps.
pub fn passes(values: &[i64], ties: Ties) -> Vec<Vec<i64>> {
    let mut runs: Vec<Vec<i64>> = Vec::new();
    for (&value, run) in values.iter().zip(run_of_each(values, ties)) {
        if run == runs.len() {
            runs.push(Vec::new());
        }
        runs[run].push(value);
    }
    runs
}

/// The run that each value joins, counted from 0: the first whose last value it may follow, or
/// else a new one.
pub fn run_of_each(values: &[i64], ties: Ties) -> Vec<usize> {
    // The last value of each run. These never rise, so the runs that refuse a value come first.
    let mut lasts: Vec<i64> = Vec::new();
    let mut run_of = Vec::with_capacity(values.len());
    for &value in values {
        let run = match ties {
            Ties::Apart => lasts.partition_point(|&last| last >= value),
            Ties::Together => lasts.partition_point(|&last| last > value),
        };
        if run == lasts.len() {
            lasts.push(value);
        } else {
            lasts[run] = value;
        }
        run_of.push(run);
    }
    run_of
}
