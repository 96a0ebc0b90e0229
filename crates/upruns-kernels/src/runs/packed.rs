//! Each value's run, in two bytes or none where that will do.
//!
//! Fresh memory is a fifth of a large job's time. Neighbouring values mostly land on runs that are
//! near each other, and sorted values on runs that follow a rule.

use super::gather::is_gathered;
use crate::isa::Isa;
use crate::prefetch::prefetch;
use std::ops::Range;

/// Runs that are stored alike. A page stays in the first-level cache while it is read.
pub const PAGE: usize = 2048;

enum Page {
    /// The runs go up by `step` from `first`.
    Even { first: u32, step: u32 },
    /// The runs are `least` plus the offsets in `stored` from `start` on.
    Near { least: u32, start: usize },
    /// The runs' low halves are in `stored` from `start` on, and then their high halves.
    Far { start: usize },
}

/// A page as `PackedRuns::read` gives it.
pub struct Unpacked<'a> {
    /// The index of its first value.
    pub start: usize,
    pub runs: &'a [u32],
    is_far: bool,
}

impl Unpacked<'_> {
    /// Asks for each run's entry in an array, if the runs are too far apart to stay in the cache. A
    /// loop of its own keeps more misses under way than one that also uses the entries.
    #[inline(always)]
    pub fn prefetch<T>(&self, entries: *const T, index_of: impl Fn(usize) -> usize) {
        if self.is_far {
            for &run in self.runs {
                prefetch(entries, index_of(run as usize));
            }
        }
    }
}

pub struct PackedRuns {
    pages: Vec<Page>,
    stored: Vec<u16>,
    /// The runs after the last whole page.
    latest: Vec<u32>,
    /// The last run in `pages`.
    last: u32,
    /// Whether some run in `pages` is less than the one before.
    steps_back: bool,
}

impl PackedRuns {
    /// No runs yet, and memory for this many that are near each other.
    pub fn with_capacity(len: usize) -> Self {
        PackedRuns {
            pages: Vec::new(),
            stored: Vec::with_capacity(len),
            latest: Vec::new(),
            last: 0,
            steps_back: false,
        }
    }

    /// How many runs it holds.
    pub fn len(&self) -> usize {
        self.pages.len() * PAGE + self.latest.len()
    }

    /// How many of the runs are in pages that span too many runs for two bytes.
    pub fn far_len(&self) -> usize {
        let is_far = |page: &&Page| matches!(page, Page::Far { .. });
        self.pages.iter().filter(is_far).count() * PAGE
    }

    /// Whether the values are in order of their runs already.
    pub fn is_gathered(&self) -> bool {
        self.stays_in_order(&self.latest)
    }

    fn stays_in_order(&self, runs: &[u32]) -> bool {
        !self.steps_back && runs.first().map_or(true, |&run| run >= self.last) && is_gathered(runs)
    }

    /// Takes the runs that `push_runs` appends to a vector.
    pub fn append(&mut self, isa: Isa, push_runs: impl FnOnce(&mut Vec<u32>)) {
        let mut latest = std::mem::take(&mut self.latest);
        push_runs(&mut latest);
        for runs in latest.chunks_exact(PAGE) {
            with_kernel!(isa, |_any| self.add_page(runs));
        }
        latest.drain(..latest.len() / PAGE * PAGE);
        self.latest = latest;
    }

    #[inline(always)]
    fn add_page(&mut self, runs: &[u32]) {
        (self.steps_back, self.last) = (!self.stays_in_order(runs), runs[PAGE - 1]);
        let (first, step) = (runs[0], runs[1].wrapping_sub(runs[0]));
        let (mut least, mut most, mut is_even) = (first, first, step <= 1);
        for (&before, &run) in runs.iter().zip(&runs[1..]) {
            (least, most) = (least.min(run), most.max(run));
            is_even &= run.wrapping_sub(before) == step;
        }
        let (start, stored) = (self.stored.len(), &mut self.stored);
        self.pages.push(if is_even {
            Page::Even { first, step }
        } else if u16::try_from(most - least).is_ok() {
            stored.extend(runs.iter().map(|run| (run - least) as u16));
            Page::Near { least, start }
        } else {
            stored.extend(runs.iter().map(|&run| run as u16));
            stored.extend(runs.iter().map(|run| (run >> 16) as u16));
            Page::Far { start }
        });
    }

    /// Two ranges of pages that `read` takes, about as long, which hold everything.
    pub fn halves(&self) -> [Range<usize>; 2] {
        let pages = self.pages.len();
        [0..pages / 2, pages / 2..pages + 1]
    }

    /// Visits some pages' runs in order.
    #[inline(always)]
    pub fn read(&self, pages: Range<usize>, mut visit: impl FnMut(Unpacked<'_>)) {
        let mut unpacked = [0; PAGE];
        for page in pages {
            match self.pages.get(page) {
                Some(&Page::Even { first, step }) => {
                    fill(&mut unpacked, (0..PAGE as u32).map(|i| first + i * step))
                }
                Some(&Page::Near { least, start }) => {
                    fill(
                        &mut unpacked,
                        self.stored_at(start).map(|offset| least + offset),
                    );
                }
                Some(&Page::Far { start }) => {
                    let halves = self.stored_at(start).zip(self.stored_at(start + PAGE));
                    fill(&mut unpacked, halves.map(|(low, high)| high << 16 | low));
                }
                None => fill(&mut unpacked, self.latest.iter().copied()),
            }
            let start = page * PAGE;
            visit(Unpacked {
                start,
                runs: &unpacked[..PAGE.min(self.len() - start)],
                is_far: matches!(self.pages.get(page), Some(Page::Far { .. })),
            });
        }
    }

    #[inline(always)]
    fn stored_at(&self, start: usize) -> impl Iterator<Item = u32> + '_ {
        self.stored[start..start + PAGE]
            .iter()
            .map(|&half| u32::from(half))
    }
}

#[inline(always)]
fn fill(unpacked: &mut [u32; PAGE], runs: impl Iterator<Item = u32>) {
    unpacked
        .iter_mut()
        .zip(runs)
        .for_each(|(place, run)| *place = run);
}
