//! Puts values in order of their runs, by a counting sort.

use crate::prefetch::prefetch;
use std::convert::TryFrom;

/// This many equal runs are counted at once, or each would wait for the last one's count.
const GROUP: usize = 8;
/// How many bytes past a store memory is asked for. With more, runs crowd the cache.
const LOOK_AHEAD: usize = 16;

/// Whether the values are in order already, as after sorted input.
#[inline(always)]
pub fn is_gathered(runs: &[u32]) -> bool {
    // A loop without an exit becomes vectors.
    const STRETCH: usize = 1024;
    let nexts = runs.get(1..).unwrap_or(&[]).chunks(STRETCH);
    runs.chunks(STRETCH).zip(nexts).all(|(runs, nexts)| {
        let pairs = runs.iter().zip(nexts);
        pairs.fold(true, |all, (run, next)| all & (run <= next))
    })
}

/// The values, run after run, and where each run ends. `runs` has the run of each value. The result
/// takes over the memory of `spare`, since new pages are slow.
pub fn gather<T>(
    mut values: Vec<T>,
    runs: &[u32],
    run_count: usize,
    spare: Vec<T>,
) -> (Vec<T>, Vec<u32>) {
    // SAFETY: the values are forgotten here as soon as their copies exist.
    unsafe {
        let gathered = gather_bits(&values, runs, run_count, spare);
        values.set_len(0);
        gathered
    }
}

/// `gather` for a borrowed list.
pub fn gather_copies<T: Copy>(values: &[T], runs: &[u32], run_count: usize) -> (Vec<T>, Vec<u32>) {
    // SAFETY: the values are `Copy`.
    unsafe { gather_bits(values, runs, run_count, Vec::new()) }
}

/// # Safety
///
/// The result holds a bitwise copy of each value. So `T` must be `Copy`, or else the originals must
/// not be used or dropped after this returns.
unsafe fn gather_bits<T>(
    values: &[T],
    runs: &[u32],
    run_count: usize,
    spare: Vec<T>,
) -> (Vec<T>, Vec<u32>) {
    let mut gathered = emptied(spare, values.len(), runs.len());
    let mut places = vec![0; run_count];
    count(runs, &mut places);
    lengths_to_starts(places.iter_mut());
    // SAFETY: the places were counted from these runs, so they tile the vector's capacity.
    unsafe {
        scatter(values, runs, &mut places, gathered.as_mut_ptr());
        gathered.set_len(values.len());
    }
    (gathered, places)
}

/// An empty vector that can hold `values` many. Panics unless as many runs are known, and their
/// places fit 32 bits.
pub(super) fn emptied<T>(mut spare: Vec<T>, values: usize, runs: usize) -> Vec<T> {
    assert!(values == runs && u32::try_from(values).is_ok());
    spare.clear();
    spare.reserve_exact(values);
    spare
}

/// Replaces each length with the sum of those before it.
#[inline(always)]
pub(super) fn lengths_to_starts<'a>(lengths: impl Iterator<Item = &'a mut u32>) {
    let mut start = 0;
    lengths.for_each(|length| start += std::mem::replace(length, start));
}

/// Adds to `lengths` how many of `runs` are 0, how many are 1, and so on.
pub(super) fn count(runs: &[u32], lengths: &mut [u32]) {
    for_stretches(runs, |_, run, len| lengths[run] += len as u32);
}

/// Copies the bits of each value to the next of its run's `places` in `destination`.
///
/// # Safety
///
/// There must be a value and a place for each of `runs`. From each place on, `destination` must
/// be free to write as many values as `runs` gives that run.
pub(super) unsafe fn scatter<T>(
    values: &[T],
    runs: &[u32],
    places: &mut [u32],
    destination: *mut T,
) {
    // SAFETY: the caller guarantees the value, the place, and the memory from that place on.
    for_stretches(runs, |start, run, len| unsafe {
        let place = places.get_unchecked_mut(run);
        let to = destination.add(*place as usize);
        *place += len as u32;
        prefetch(to.cast::<u8>(), LOOK_AHEAD);
        to.copy_from_nonoverlapping(values.as_ptr().add(start), len);
    });
}

/// Cuts `runs` into stretches of one run, and visits each one's start, run and length.
#[inline(always)]
fn for_stretches(runs: &[u32], mut visit: impl FnMut(usize, usize, usize)) {
    let mut start = 0;
    for group in runs.chunks_exact(GROUP).flat_map(<[u32; GROUP]>::try_from) {
        if group == [group[0]; GROUP] {
            visit(start, group[0] as usize, GROUP);
        } else {
            for (i, &run) in group.iter().enumerate() {
                visit(start + i, run as usize, 1);
            }
        }
        start += GROUP;
    }
    for (i, &run) in runs[start..].iter().enumerate() {
        visit(start + i, run as usize, 1);
    }
}
