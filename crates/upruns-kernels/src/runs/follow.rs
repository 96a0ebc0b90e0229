//! Places keys that fall steadily but for some outliers, so that most of them open a run.
//!
//! The batches of `tails` do badly here, since one outlier makes all the keys around it search all
//! the runs. Yet most keys land on the run after that of the key before, or near it, which a few
//! comparisons confirm. So this follows the list one key at a time. An outlier that lands far
//! behind cannot affect those keys, so it waits until there is a batch of such to search for.
//! Outliers that follow each other from run to run are a second stream, and need no search either.

use super::index::Index;
use super::kernel::{Kernel, BATCH, NODE};
use super::tails::{Tails, BLOCK};
use std::ops::Range;

/// How many runs on either side of the expected one are walked through rather than searched.
pub const NEARBY: usize = 8;
/// An outlier may wait if it lands at least this many runs before the expected one. Then even a
/// whole batch of them stays clear of the runs that are nearby.
pub const FAR_BEHIND: usize = 2 * BATCH;
/// The time that a key takes in a batch. The costs below are in the same units, and a key that lands
/// where it was expected costs next to nothing.
const COST_IN_BATCH: usize = 4;
/// The cost of a key that lands on the run of the key before, as a duplicate does. This and the
/// next are above a batch's, since a long stretch of such keys is sorted, which batches do better.
const COST_OF_REPEAT: usize = 5;
/// The cost of a key of the second stream.
const COST_OF_SECOND_STREAM: usize = 6;
/// The cost of an outlier that waits.
const COST_OF_WAITING: usize = 8;
/// The cost of any other unexpected key, which is mostly in mispredicted branches.
const COST_OF_SURPRISE: usize = 12;
/// Following stops once it has lost this much to batches over some stretch of keys.
const MOST_LOSS: usize = 128;

impl<K: Copy> Tails<K> {
    /// Does what `place` does, for as long as most keys open a run. Returns how many it placed.
    pub fn follow<C: Kernel<K>>(
        &mut self,
        kernel: &mut C,
        keys: &[K],
        runs: &mut Vec<u32>,
    ) -> usize {
        // Making room for a run a key takes time, so one block first shows whether it is needed.
        let (trial, rest) = keys.split_at(keys.len().min(BLOCK));
        let placed = self.follow_with_room(kernel, trial, runs);
        if placed < trial.len() {
            return placed;
        }
        placed + self.follow_with_room(kernel, rest, runs)
    }

    /// Makes room for each key to open a run, and follows them.
    // Inlined beside `place`, this makes that one some percent slower.
    #[inline(never)]
    fn follow_with_room<C: Kernel<K>>(
        &mut self,
        kernel: &mut C,
        keys: &[K],
        runs: &mut Vec<u32>,
    ) -> usize {
        let run_count = self.tails.len();
        if keys.is_empty() {
            return 0;
        }
        // What the spare tails hold is never looked at.
        self.tails.resize(run_count + keys.len(), keys[0]);
        self.index.grow(&self.tails, C::MOST_SEARCHED);
        let start = runs.len();
        runs.resize(start + keys.len(), 0);

        let mut follower = Follower {
            kernel,
            tails: &mut self.tails,
            index: &mut self.index,
            run_count,
            after_outlier: 0,
            keys,
            runs: &mut runs[start..],
        };
        let placed = follower.follow();
        let run_count = follower.run_count;
        self.tails.truncate(run_count);
        runs.truncate(start + placed);
        placed
    }
}

/// Some keys, and the tails that they are placed on.
struct Follower<'a, K, C> {
    kernel: &'a mut C,
    /// Those of the open runs, and then one to spare for each key.
    tails: &'a mut [K],
    index: &'a mut Index<K>,
    run_count: usize,
    /// The run after that of the latest outlier, where a second stream would go on.
    after_outlier: usize,
    keys: &'a [K],
    /// The run of each key.
    runs: &'a mut [u32],
}

/// The outliers that are yet to be placed.
#[derive(Default)]
struct Waiting {
    /// Their positions in `keys`.
    positions: [usize; BATCH],
    len: usize,
    /// They will all land before this run. A key that lands on it or later may overtake them.
    reach: usize,
}

impl Waiting {
    /// Adds the key at `position`, which the run `accepting` accepts as things stand.
    #[inline(always)]
    fn push(&mut self, position: usize, accepting: usize) {
        self.positions[self.len] = position;
        self.len += 1;
        // Each earlier outlier can push this one on by one run.
        self.reach = self.reach.max(accepting + BATCH);
    }
}

impl<K: Copy, C: Kernel<K>> Follower<'_, K, C> {
    /// Places keys for as long as that pays, and returns how many it placed.
    #[inline(always)]
    fn follow(&mut self) -> usize {
        let mut waiting = Waiting::default();
        let mut expected = self.run_count;
        let mut position = 0;
        // The time so far. What was gained on batches is forgotten, so that it hides no later loss.
        let mut time = 0;
        while time <= position * COST_IN_BATCH + MOST_LOSS {
            if expected == self.run_count {
                position += self.open_runs(position);
                expected = self.run_count;
            }
            let key = match self.keys.get(position) {
                Some(&key) => key,
                None => break,
            };
            let cost;
            if let Some(run) = self.find_nearby(expected, key) {
                if run < waiting.reach {
                    // The waiting outliers may take that run, so this key is looked at again.
                    self.place_waiting(&mut waiting);
                    continue;
                }
                self.put(position, run);
                cost = if run == expected {
                    0
                } else if run + 1 == expected {
                    COST_OF_REPEAT
                } else {
                    COST_OF_SURPRISE
                };
                expected = run + 1;
            } else if waiting.len == 0 && self.lands_on(self.after_outlier, key) {
                self.put_outlier(position, self.after_outlier);
                cost = COST_OF_SECOND_STREAM;
            } else if expected >= FAR_BEHIND && !self.refuses(expected - FAR_BEHIND, key) {
                waiting.push(position, expected - FAR_BEHIND);
                if waiting.len == BATCH {
                    self.place_waiting(&mut waiting);
                }
                cost = COST_OF_WAITING;
            } else {
                self.place_alone(position, &mut waiting);
                cost = COST_OF_SURPRISE;
            }
            time = time.max(position * COST_IN_BATCH) + cost;
            position += 1;
        }
        self.place_waiting(&mut waiting);
        position
    }

    /// Places the keys from `start` on for as long as each opens a run, and returns how many.
    #[inline(always)]
    fn open_runs(&mut self, start: usize) -> usize {
        let first = self.run_count;
        let mut last_tail = match first.checked_sub(1) {
            Some(last) => self.tails[last],
            None => return 0,
        };
        let mut end = first;
        let keys = self.keys[start..].iter().zip(&mut self.runs[start..]);
        for ((&key, run), tail) in keys.zip(&mut self.tails[first..]) {
            if !self.kernel.refuses(last_tail, key) {
                break;
            }
            *tail = key;
            *run = end as u32;
            last_tail = key;
            end += 1;
        }
        self.index.update(self.tails, first..end);
        self.run_count = end;
        end - first
    }

    /// The first run that accepts `key`, if it is within `NEARBY` of `expected`.
    #[inline(always)]
    fn find_nearby(&mut self, expected: usize, key: K) -> Option<usize> {
        let mut run = expected;
        if self.refuses(run, key) {
            if self.refuses(run + NEARBY, key) {
                return None;
            }
            run += 1;
            while self.refuses(run, key) {
                run += 1;
            }
        } else if run > 0 && !self.refuses(run - 1, key) {
            if run > NEARBY && !self.refuses(run - NEARBY - 1, key) {
                return None;
            }
            run -= 1;
            while run > 0 && !self.refuses(run - 1, key) {
                run -= 1;
            }
        }
        Some(run)
    }

    /// Searches all the runs for one key, and places it.
    #[inline(always)]
    fn place_alone(&mut self, position: usize, waiting: &mut Waiting) {
        let key = self.keys[position];
        if waiting.reach > 0 && !self.refuses(waiting.reach - 1, key) {
            self.place_waiting(waiting);
        }
        let run = self.bisect(waiting.reach..self.run_count, key);
        self.put_outlier(position, run);
    }

    /// Searches for the waiting outliers at once, and places them in their order.
    // This is long and has four callers, and is compiled anew for every type of key.
    #[inline(never)]
    fn place_waiting(&mut self, waiting: &mut Waiting) {
        let positions = &waiting.positions[..waiting.len];
        let tails = &self.tails[..waiting.reach];
        // For a few keys, a whole batch is not worth its time.
        let bounds = if positions.len() >= BATCH / 4 {
            let keys = waiting.positions.map(|position| self.keys[position]);
            Some(self.index.search(self.kernel, tails, 0, &keys))
        } else {
            None
        };
        for (lane, &position) in positions.iter().enumerate() {
            let key = self.keys[position];
            let mut run = match bounds {
                Some(bounds) => bounds[lane] as usize,
                None => self.bisect(0..waiting.reach, key),
            };
            while self.refuses(run, key) {
                run += 1;
            }
            self.put_outlier(position, run);
        }
        waiting.len = 0;
        waiting.reach = 0;
    }

    /// The first of some runs that accepts `key`, or else their end.
    #[inline(always)]
    fn bisect(&mut self, runs: Range<usize>, key: K) -> usize {
        let first = runs.start;
        first + self.tails[runs].partition_point(|&tail| self.kernel.refuses(tail, key))
    }

    /// Whether `run` is the first that accepts `key`.
    #[inline(always)]
    fn lands_on(&mut self, run: usize, key: K) -> bool {
        (run == 0 || self.refuses(run - 1, key)) && !self.refuses(run, key)
    }

    /// Whether a run turns `key` away. One that is yet to be opened does not.
    #[inline(always)]
    fn refuses(&mut self, run: usize, key: K) -> bool {
        run < self.run_count && self.kernel.refuses(self.tails[run], key)
    }

    #[inline(always)]
    fn put_outlier(&mut self, position: usize, run: usize) {
        self.put(position, run);
        self.after_outlier = run + 1;
    }

    #[inline(always)]
    fn put(&mut self, position: usize, run: usize) {
        self.tails[run] = self.keys[position];
        self.runs[position] = run as u32;
        self.run_count = self.run_count.max(run + 1);
        if run % NODE == NODE - 1 {
            self.index.update(self.tails, run..run + 1);
        }
    }
}
