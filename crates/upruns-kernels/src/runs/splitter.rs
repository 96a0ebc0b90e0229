//! Splits a long list that arrives in pieces: each value's run is chosen at once, and the values
//! are gathered at the end, on one core or two.

use super::gather::{count, emptied, lengths_to_starts, scatter};
use super::key::Key;
use super::packed::PackedRuns;
use super::tails::{Tails, MOST_KEYS};
use crate::isa::Isa;
use std::ops::Range;

/// Work for a thread.
pub type Job<'a> = &'a mut (dyn FnMut() + Send);
/// Runs both jobs, side by side if it can.
pub type Join<'a> = &'a dyn Fn(Job<'_>, Job<'_>);

/// The list so far, with each value's run. It takes at most four keys' memory a value.
pub struct Splitter<K> {
    keep_equal: bool,
    tails: Tails<K>,
    values: Vec<K>,
    runs: PackedRuns,
}

impl<K: Key + Send + Sync> Splitter<K> {
    /// An empty list, with memory for `len` values. `keep_equal` lets equal values share a run.
    pub fn new(keep_equal: bool, len: usize) -> Self {
        Splitter {
            keep_equal,
            // The gathered values will take this memory over.
            tails: Tails::with_capacity(len),
            values: Vec::with_capacity(len),
            runs: PackedRuns::with_capacity(len),
        }
    }

    /// The values so far, in their order.
    pub fn values(&self) -> &[K] {
        &self.values
    }

    /// Takes the next values.
    pub fn extend(&mut self, isa: Isa, values: impl Iterator<Item = K>) {
        self.values.extend(values);
        assert!(self.values.len() <= MOST_KEYS);
        let (tails, new) = (&mut self.tails, &self.values[self.runs.len()..]);
        self.runs
            .append(isa, |runs| K::place(tails, isa, self.keep_equal, new, runs));
    }

    /// The same list under a map that keeps the values' order.
    pub fn map<L>(self, map: impl Fn(K) -> L) -> Splitter<L> {
        Splitter {
            keep_equal: self.keep_equal,
            tails: self.tails.map(&map),
            values: self.values.into_iter().map(map).collect(),
            runs: self.runs,
        }
    }

    /// The values, run after run. With `join`, each half of the list is a job of its own.
    pub fn gather(self, join: Option<Join<'_>>) -> Vec<K> {
        let Splitter {
            tails,
            values,
            runs,
            ..
        } = self;
        if runs.is_gathered() {
            return values;
        }
        let run_count = tails.run_count();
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
                let (values, to) = (&values[page.start..], destination.start());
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

/// Maps both inputs. Each is mapped once and to the end or else this panics, whatever `join` does.
fn map_both<A: Send, B: Send>(
    join: Join<'_>,
    inputs: [A; 2],
    map: impl Fn(A) -> B + Sync,
) -> [B; 2] {
    let mut slots = inputs.map(|input| (Some(input), None));
    let run = |(input, output): &mut (Option<A>, Option<B>)| *output = input.take().map(&map);
    let [first, second] = &mut slots;
    join(&mut || run(first), &mut || run(second));
    slots.map(|(_, output)| output.expect("each job is run once"))
}

/// The start of the memory that the values are gathered in.
struct Destination<T>(*mut T);

impl<T> Destination<T> {
    /// A closure that named the field would capture the bare pointer, which is not `Sync`.
    fn start(&self) -> *mut T {
        self.0
    }
}

// SAFETY: the threads only move values to places of their own.
unsafe impl<T: Send> Sync for Destination<T> {}
