//! Puts values in order of their runs, by a counting sort.

/// This many places are chosen before any is stored to. In one loop, each choice would
/// wait to learn that the store before does not change it.
const STRETCH: usize = 256;

/// How many of `runs` are 0, how many are 1, and so on.
pub fn lengths(runs: &[u32], run_count: usize) -> Vec<u32> {
    let mut lengths = vec![0; run_count];
    for &run in runs {
        lengths[run as usize] += 1;
    }
    lengths
}

/// Whether the values are in order already, as after sorted input.
pub fn is_gathered(runs: &[u32]) -> bool {
    runs.windows(2).all(|pair| pair[0] <= pair[1])
}

/// The values, run after run. `runs` has the run of each, and `lengths` counts them.
/// The result takes over `spare` if that is large enough, since new pages are slow.
pub fn gather<T: Copy + Default>(
    values: &[T],
    runs: &[u32],
    lengths: Vec<u32>,
    spare: Vec<T>,
) -> Vec<T> {
    let (mut places, mut start) = (lengths, 0);
    for place in &mut places {
        start += std::mem::replace(place, start);
    }
    let mut gathered = spare;
    if gathered.capacity() < values.len() {
        // New zeros take no memory until written, and by then `spare` is freed.
        gathered = vec![T::default(); values.len()];
    }
    gathered.resize(values.len(), T::default());
    scatter(values, runs, &mut places, |place, value| {
        gathered[place] = value
    });
    gathered
}

/// Calls `put` with each value and the next of its run's `places`.
#[inline(always)]
pub fn scatter<T: Copy>(
    values: &[T],
    runs: &[u32],
    places: &mut [u32],
    mut put: impl FnMut(usize, T),
) {
    let mut chosen = [0; STRETCH];
    for (values, runs) in values.chunks(STRETCH).zip(runs.chunks(STRETCH)) {
        for (place, &run) in chosen.iter_mut().zip(runs) {
            *place = places[run as usize];
            places[run as usize] += 1;
        }
        for (&value, &place) in values.iter().zip(&chosen) {
            put(place as usize, value);
        }
    }
}
