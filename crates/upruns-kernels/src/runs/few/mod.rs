//! The strictly increasing runs of a list with at most 16 distinct values, such as marks or
//! ratings. Such a list needs neither a search nor a gather.
//!
//! A value's *rank* is its position among the distinct values, from the smallest. A run increases
//! strictly, so it is a set of ranks, which fits 16 bits. `ranks` finds each value's rank, and
//! `place` its run. O(1) a value, and two bytes a run.

mod place;
mod ranks;
#[cfg(test)]
mod tests;

use self::place::{place, NextRuns};
use self::ranks::RankTable;
use crate::isa::Isa;

/// A run: bit `i` tells whether it holds the value of rank `i`.
pub type RankSet = u16;
/// The most distinct values that a list may have.
pub const MOST_DISTINCT: usize = RankSet::BITS as usize;
/// How many values are placed at once. More would repay the setup better, but within a block
/// `place` must be able to count `MOST_DISTINCT + 1` times as many runs in an `i16`.
pub const BLOCK: usize = 1024;
/// How many equal runs `stretches` looks for at once. Shorter stretches are not worth a branch.
pub const ALIKE: usize = 16;

/// The runs of the list so far.
#[derive(Default)]
pub struct FewValues {
    /// The distinct values, in increasing order.
    distinct: Vec<i64>,
    rank_table: RankTable,
    next_runs: NextRuns,
    runs: Vec<RankSet>,
    value_count: usize,
}

impl FewValues {
    /// The distinct values, by rank.
    pub fn distinct(&self) -> &[i64] {
        &self.distinct
    }

    pub fn runs(&self) -> &[RankSet] {
        &self.runs
    }

    /// How many values the runs hold in all.
    pub fn value_count(&self) -> usize {
        self.value_count
    }

    /// Takes the next values, and returns how many. It stops before the first block of them that
    /// would make the distinct values too many.
    pub fn extend<T: Copy + Eq + Into<i64>>(&mut self, isa: Isa, values: &[T]) -> usize {
        let mut taken = 0;
        for block in values.chunks(BLOCK) {
            if !with_kernel!(isa, |_any| self.add_block(isa, block)) {
                break;
            }
            taken += block.len();
        }
        self.value_count += taken;
        taken
    }

    /// Returns false, and changes nothing, if the block has too many new values.
    #[inline(always)]
    fn add_block<T: Copy + Eq + Into<i64>>(&mut self, isa: Isa, block: &[T]) -> bool {
        // Sorted input repeats one value for long stretches, and that needs only one look-up.
        let is_one_value = block[1..] == block[..block.len() - 1];
        let looked_up = if is_one_value { &block[..1] } else { block };
        let mut ranks = [0; BLOCK];
        let ranks = &mut ranks[..looked_up.len()];
        while !self.rank_table.look_up(looked_up, ranks) {
            if !self.add_distinct(looked_up) {
                return false;
            }
        }

        // Every value might open a run.
        self.runs.resize(self.runs.len() + block.len(), 0);
        if is_one_value {
            self.place_copies(usize::from(ranks[0]), block.len());
        } else {
            place(isa, ranks, &mut self.next_runs, &mut self.runs);
        }
        // Every run refuses the smallest value, so that one's next run is the first unopened.
        self.runs.truncate(self.next_runs[0]);
        true
    }

    /// Places `count` copies of one value. They go to consecutive runs.
    #[inline(always)]
    fn place_copies(&mut self, rank: usize, count: usize) {
        let start = self.next_runs[rank];
        let end = start + count;
        for run in &mut self.runs[start..end] {
            *run |= 1 << rank;
        }
        for next_run in &mut self.next_runs[..=rank] {
            *next_run = end.max(*next_run);
        }
    }

    /// Gives ranks to the values that have none. Returns false, and changes nothing, if they are
    /// too many.
    #[cold]
    fn add_distinct<T: Copy + Into<i64>>(&mut self, values: &[T]) -> bool {
        let mut new_values = Vec::new();
        for &value in values {
            let value = value.into();
            if !self.distinct.contains(&value) && !new_values.contains(&value) {
                new_values.push(value);
            }
            if self.distinct.len() + new_values.len() > MOST_DISTINCT {
                return false;
            }
        }
        for value in new_values {
            self.insert_rank(value);
        }
        self.rank_table = RankTable::new(&self.distinct);
        true
    }

    /// Gives a new value its rank, and moves every larger value up by one.
    fn insert_rank(&mut self, value: i64) {
        let rank = self.distinct.partition_point(|&other| other < value);
        self.distinct.insert(rank, value);
        // No run ends with the new value yet, so it has the same next run as the value above it.
        self.next_runs
            .copy_within(rank..MOST_DISTINCT - 1, rank + 1);
        let below: RankSet = (1 << rank) - 1;
        for run in &mut self.runs {
            *run = (*run & below) | (*run & !below) << 1;
        }
    }
}

/// The ranks in a set, in increasing order.
#[inline(always)]
pub fn ranks_in(mut set: RankSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if set == 0 {
            return None;
        }
        let rank = set.trailing_zeros() as usize;
        set &= set - 1;
        Some(rank)
    })
}

/// Cuts `sets` into stretches of one set, and gives each one's set and length. Runs are often alike
/// for thousands on end, and can then be handled at once.
#[inline(always)]
pub fn stretches(mut sets: &[RankSet]) -> impl Iterator<Item = (RankSet, usize)> + '_ {
    std::iter::from_fn(move || {
        let set = *sets.first()?;
        let groups = sets.chunks_exact(ALIKE);
        let alike = groups.take_while(|&group| group == [set; ALIKE]).count();
        let len = (alike * ALIKE).max(1);
        sets = &sets[len..];
        Some((set, len))
    })
}
