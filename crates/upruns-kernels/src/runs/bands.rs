//! Gathers values that are spread over millions of runs, in two steps that each stay in the cache.
//!
//! Gathered directly, each such value costs three cache misses: to count it, to find its place, and
//! to store it. So the values first go to *bands* of neighbouring runs, of which there are few, and
//! then each band is gathered on its own. Two cores share the first step by halves of the list, and
//! the second by bands.

use super::gather::{count, emptied, lengths_to_starts, scatter};
use super::join::{map_both, Destination, Join};
use super::packed::{PackedRuns, PAGE};
use std::ops::Range;

/// A band has 2^BAND_BITS runs, so their places fill the first-level cache.
const BAND_BITS: u32 = 13;
pub const BAND: usize = 1 << BAND_BITS;

/// The values band after band, and in their old order within each.
struct Banded<K> {
    values: Vec<K>,
    /// Each value's run, counted from the first of its band.
    runs: Vec<u16>,
    /// Where each band starts, and then where the last one ends.
    bounds: Vec<usize>,
}

/// The values, run after run. The first step takes over the memory of `spare`, and the second that
/// of `values`.
pub fn gather_in_bands<K: Copy + Send + Sync>(
    mut values: Vec<K>,
    runs: PackedRuns,
    run_count: usize,
    spare: Vec<K>,
    join: Join<'_>,
) -> Vec<K> {
    let banded = Banded::new(&values, &runs, run_count, spare, join);
    let bounds = &banded.bounds;
    let middle = bounds.partition_point(|&start| start < values.len() / 2);
    let (first, second) = values.split_at_mut(bounds[middle]);
    let halves = [(&bounds[..=middle], first), (&bounds[middle..], second)];
    map_both(join, halves, |(bounds, gathered)| {
        banded.gather(bounds, gathered)
    });
    values
}

impl<K: Copy + Send + Sync> Banded<K> {
    fn new(
        values: &[K],
        runs: &PackedRuns,
        run_count: usize,
        spare: Vec<K>,
        join: Join<'_>,
    ) -> Self {
        let band_count = run_count / BAND + 1;
        let [first, second] = runs.halves();
        let [mut first_places, mut second_places] =
            map_both(join, [first.clone(), second.clone()], |pages| {
                count_bands(runs, pages, band_count)
            });
        let both = first_places.iter_mut().zip(&mut second_places);
        lengths_to_starts(both.flat_map(|(first, second)| [first, second]));
        let mut bounds: Vec<usize> = first_places.iter().map(|&start| start as usize).collect();
        bounds.push(values.len());

        let mut banded = Banded {
            values: emptied(spare, values.len(), runs.len()),
            runs: Vec::with_capacity(values.len()),
            bounds,
        };
        let to_values = Destination(banded.values.as_mut_ptr());
        let to_runs = Destination(banded.runs.as_mut_ptr());
        let halves = [(first, first_places), (second, second_places)];
        map_both(join, halves, |(pages, mut value_places)| {
            let mut run_places = value_places.clone();
            let mut bands = Vec::with_capacity(PAGE);
            let mut runs_in_band = Vec::with_capacity(PAGE);
            runs.read(pages, |page| {
                find_bands(page.runs, &mut bands);
                runs_in_band.clear();
                runs_in_band.extend(page.runs.iter().map(|&run| (run as usize % BAND) as u16));
                let values = &values[page.start..];
                // SAFETY: the places were counted from the same pages, and tile each destination.
                // So each is in bounds, and only one thread writes to it.
                unsafe {
                    scatter(values, &bands, &mut value_places, to_values.start());
                    scatter(&runs_in_band, &bands, &mut run_places, to_runs.start());
                }
            });
        });
        // SAFETY: every page has been scattered, so every place has been written.
        unsafe {
            banded.values.set_len(values.len());
            banded.runs.set_len(values.len());
        }
        banded
    }

    /// Gathers the consecutive bands that have these bounds. `gathered` is as long as they are.
    fn gather(&self, bounds: &[usize], gathered: &mut [K]) {
        let mut places = [0_u32; BAND];
        for band in bounds.windows(2) {
            let values = &self.values[band[0]..band[1]];
            let runs = &self.runs[band[0]..band[1]];
            let gathered = &mut gathered[band[0] - bounds[0]..];
            places.fill(0);
            for &run in runs {
                places[usize::from(run) % BAND] += 1;
            }
            lengths_to_starts(places.iter_mut());
            for (&value, &run) in values.iter().zip(runs) {
                let place = &mut places[usize::from(run) % BAND];
                gathered[*place as usize] = value;
                *place += 1;
            }
        }
    }
}

/// How many values of these pages each band has.
fn count_bands(runs: &PackedRuns, pages: Range<usize>, band_count: usize) -> Vec<u32> {
    let mut lengths = vec![0; band_count];
    let mut bands = Vec::with_capacity(PAGE);
    runs.read(pages, |page| {
        find_bands(page.runs, &mut bands);
        count(&bands, &mut lengths);
    });
    lengths
}

/// Replaces `bands` with the band of each run.
fn find_bands(runs: &[u32], bands: &mut Vec<u32>) {
    bands.clear();
    bands.extend(runs.iter().map(|run| run >> BAND_BITS));
}
