//! Chooses the runs of integer keys: through a table while that pays, and otherwise by the search.
//!
//! If the keys are spread evenly over a steady range, each one's run is within a few of the bound
//! that the table gives. Skewed or drifting keys miss it by far.

use super::buckets::{Buckets, Integer};
use super::kernel::{Kernel, BATCH};
use super::table::Table;
use super::tails::{extremes, Tails, BLOCK};

/// A table has failed if a block costs more walks than this. The search would have been as fast.
const MOST_WALKS: usize = BLOCK / 2;
/// A table is tried for keys that spread over at least this many runs. Among fewer, too many keys of
/// a batch want the same run.
const FEWEST_RUNS: usize = 128;
/// Among more runs than this, the table and the tails would not stay in the cache.
const MOST_RUNS: usize = 1 << 17;
/// A table is made anew after this many keys for each run that it covers, and none is made before so
/// many have come. That is seldom enough to cost little, and lets it grow with the runs.
const KEYS_FOR_A_RUN: usize = 32;
/// How many keys are searched for after a table has failed. The pause doubles with each failure in a
/// row, so that the attempts cost next to nothing.
const FIRST_PAUSE: usize = 8 * BLOCK;
/// The longest pause, so that a table is still tried soon if the list changes its kind.
const LONGEST_PAUSE: usize = 1 << 20;

/// The runs so far, and the way in which the next keys are to be placed.
pub struct Placer<K> {
    tails: Tails<K>,
    /// The table to look keys up in. Without one they are searched for.
    table: Option<Table<K>>,
    /// How many keys it has placed.
    placed: usize,
    /// After how many more keys the way is chosen again.
    keys_left: usize,
    /// The length of the latest pause, or 0 if a table has lasted since.
    pause: usize,
}

impl<K> Placer<K> {
    /// Carries on from these runs.
    pub fn new(tails: Tails<K>) -> Self {
        Placer {
            tails,
            table: None,
            placed: 0,
            keys_left: 0,
            pause: 0,
        }
    }

    pub fn into_tails(self) -> Tails<K> {
        self.tails
    }

    /// Whether the next keys will be looked up in a table.
    pub fn has_table(&self) -> bool {
        self.table.is_some()
    }
}

impl<K: Integer> Placer<K> {
    /// Puts each key on its run, and appends that run to `runs`.
    #[inline(always)]
    pub fn place(&mut self, kernel: &mut impl Kernel<K>, mut keys: &[K], runs: &mut Vec<u32>) {
        while !keys.is_empty() {
            if self.keys_left == 0 && keys.len() >= BLOCK {
                self.choose_way(kernel, &keys[..BLOCK]);
            }
            let next = &keys[..keys.len().min(self.keys_left.max(BLOCK))];
            let placed = if self.has_table() && next.len() >= BATCH {
                self.look_up(kernel, &next[..next.len() / BATCH * BATCH], runs)
            } else {
                self.tails.place(kernel, next, runs);
                next.len()
            };
            self.placed += placed;
            self.keys_left = self.keys_left.saturating_sub(placed);
            keys = &keys[placed..];
        }
    }

    /// Makes a table for keys like those of `sample`, or else starts a pause.
    #[inline(always)]
    fn choose_way(&mut self, kernel: &mut impl Kernel<K>, sample: &[K]) {
        if self.has_table() {
            self.pause = 0;
        }
        let Tails { tails, index } = &self.tails;
        let (least, most) = extremes(kernel, sample);
        let start = index.search_one(kernel, tails, most);
        let end = index.search_one(kernel, tails, least);
        let spread = end - start;
        let most_runs = MOST_RUNS.min(self.placed / KEYS_FOR_A_RUN);
        if !(FEWEST_RUNS..=most_runs).contains(&spread) {
            return self.start_pause();
        }
        // About one bucket a run is best. Wider ones hold many tails, and narrower ones are so
        // seldom written to that their bounds grow old.
        let buckets = Buckets::new(least, most, (spread * 3 / 2) as u32);
        // The buckets go a little past the sample's greatest key, and so do these tails.
        let runs = start.saturating_sub(spread)..end;
        self.table = Some(Table::new(kernel, buckets, tails, runs));
        self.keys_left = KEYS_FOR_A_RUN * spread;
    }

    fn start_pause(&mut self) {
        self.pause = (2 * self.pause).clamp(FIRST_PAUSE, LONGEST_PAUSE);
        self.keys_left = self.pause;
        self.table = None;
    }

    /// Places whole batches of keys through the table, until it fails. Returns how many it placed.
    #[inline(always)]
    fn look_up<C: Kernel<K>>(&mut self, kernel: &mut C, keys: &[K], runs: &mut Vec<u32>) -> usize {
        let first = runs.len();
        for keys in keys.chunks(BLOCK) {
            let table = match &mut self.table {
                Some(table) => table,
                None => break,
            };
            let start = runs.len();
            runs.resize(start + keys.len(), 0);
            if table.place(kernel, &mut self.tails.tails, keys, &mut runs[start..]) > MOST_WALKS {
                self.start_pause();
            }
        }

        // The table needs no index, but the search may take over at any key.
        let runs = &runs[first..];
        let lowest = runs.iter().fold(u32::MAX, |lowest, &run| lowest.min(run));
        let highest = runs.iter().fold(0, |highest, &run| highest.max(run));
        let Tails { tails, index } = &mut self.tails;
        index.grow(tails, C::MOST_SEARCHED);
        index.update(tails, lowest as usize..highest as usize + 1);
        runs.len()
    }
}
