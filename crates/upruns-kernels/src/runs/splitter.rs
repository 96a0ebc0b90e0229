//! Splits a long list that arrives in pieces: each value's run is chosen at once, and the values
//! are gathered at the end, on one core or two.

use super::bands::gather_in_bands;
use super::few::{ranks_in, stretches, FewValues};
use super::gather::{count, emptied, lengths_to_starts, scatter};
use super::join::{in_turn, map_both, Destination, Join};
use super::key::Key;
use super::packed::{PackedRuns, PAGE};
use super::placer::Placer;
use super::tails::{Tails, MOST_KEYS};
use crate::isa::Isa;
use std::ops::Range;

/// With fewer runs, their places stay in the caches, and bands would only add a step.
pub const FEWEST_RUNS_FOR_BANDS: usize = 1 << 20;

/// The list so far, with each value's run. It takes at most four keys' memory a value.
pub struct Splitter<K> {
    keep_equal: bool,
    placer: Placer<K>,
    values: Vec<K>,
    runs: PackedRuns,
}

impl<K: Key + Send + Sync> Splitter<K> {
    /// An empty list, with memory for `len` values. `keep_equal` lets equal values share a run.
    pub fn new(keep_equal: bool, len: usize) -> Self {
        Splitter {
            keep_equal,
            // The gathered values will take this memory over.
            placer: Placer::new(Tails::with_capacity(len)),
            values: Vec::with_capacity(len),
            runs: PackedRuns::with_capacity(len),
        }
    }

    /// Carries on from the runs of a list that had few distinct values so far, without a search.
    /// `convert` must keep the order of those values.
    pub fn from_few(isa: Isa, few: &FewValues, len: usize, convert: impl Fn(i64) -> K) -> Self {
        let distinct: Vec<K> = few.distinct().iter().map(|&value| convert(value)).collect();
        let mut splitter = Splitter::new(false, len);
        let values = &mut splitter.values;
        let mut all_tails = splitter.placer.into_tails();
        let tails = &mut all_tails.tails;
        for sets in few.runs().chunks(PAGE) {
            splitter.runs.append(isa, |runs| {
                for (set, count) in stretches(sets) {
                    let new_runs = tails.len() as u32..(tails.len() + count) as u32;
                    // Only the order within a run matters, so these fill up side by side.
                    for rank in ranks_in(set) {
                        values.resize(values.len() + count, distinct[rank]);
                        runs.extend(new_runs.clone());
                    }
                    tails.resize(tails.len() + count, values[values.len() - 1]);
                }
            });
        }
        splitter.placer = Placer::new(all_tails);
        splitter
    }

    /// The values so far. Those of one run are in their order.
    pub fn values(&self) -> &[K] {
        &self.values
    }

    /// Takes the next values.
    pub fn extend(&mut self, isa: Isa, values: impl Iterator<Item = K>) {
        self.values.extend(values);
        assert!(self.values.len() <= MOST_KEYS);
        let placer = &mut self.placer;
        let new = &self.values[self.runs.len()..];
        self.runs.append(isa, |runs| {
            K::place(placer, isa, self.keep_equal, new, runs)
        });
    }

    /// The same list under a map that keeps the values' order.
    pub fn map<L>(self, map: impl Fn(K) -> L) -> Splitter<L> {
        Splitter {
            keep_equal: self.keep_equal,
            placer: Placer::new(self.placer.into_tails().map(&map)),
            values: self.values.into_iter().map(map).collect(),
            runs: self.runs,
        }
    }

    /// The values, run after run. With `join`, each half of the list is a job of its own.
    pub fn gather(self, join: Option<Join<'_>>) -> Vec<K> {
        let Splitter {
            placer,
            values,
            runs,
            ..
        } = self;
        if runs.is_gathered() {
            return values;
        }
        let tails = placer.into_tails();
        let run_count = tails.run_count();
        let is_scattered = runs.far_len() >= values.len() / 4;
        if run_count >= FEWEST_RUNS_FOR_BANDS && is_scattered {
            let join = join.unwrap_or(&in_turn);
            return gather_in_bands(values, runs, run_count, tails.into_vec(), join);
        }
        let mut gathered = emptied(tails.into_vec(), values.len(), runs.len());
        let destination = &Destination(gathered.as_mut_ptr());
        let count_pages = |pages: Range<usize>| {
            let mut lengths = vec![0; run_count];
            runs.read(pages, |page| {
                page.prefetch(lengths.as_ptr(), |run| run);
                count(page.runs, &mut lengths);
            });
            lengths
        };
        let scatter_pages = |(pages, mut places): (Range<usize>, Vec<u32>)| {
            runs.read(pages, |page| {
                let values = &values[page.start..];
                let to = destination.start();
                page.prefetch(to, |run| places[run] as usize);
                // SAFETY: both callers pass places that were counted from the same pages, and that
                // tile the destination. So each is in bounds, and only one thread writes to it.
                unsafe { scatter(values, page.runs, &mut places, to) };
            });
        };
        let [first, second] = runs.halves();
        // With more runs, a second set of counts would break the bound on memory.
        if let Some(join) = join.filter(|_| run_count <= values.len() / 2) {
            let [mut a, mut b] = map_both(join, [first.clone(), second.clone()], count_pages);
            lengths_to_starts(a.iter_mut().zip(&mut b).flat_map(|(a, b)| [a, b]));
            map_both(join, [(first, a), (second, b)], scatter_pages);
        } else {
            let mut places = count_pages(first.start..second.end);
            lengths_to_starts(places.iter_mut());
            scatter_pages((first.start..second.end, places));
        }
        // SAFETY: every page has been scattered, so every place has been written.
        unsafe { gathered.set_len(values.len()) };
        gathered
    }
}
