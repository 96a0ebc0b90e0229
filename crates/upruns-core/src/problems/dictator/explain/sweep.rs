//! The trace of Safe Dictator Sort: which run each value joins, and the proof.

use crate::problems::dictator::answer::run_of_each;
use crate::render::canvas::COLOURS;
use crate::render::trace::{DRAWN_IN_FULL, steps_shown};
use crate::render::words::counted;
use upruns::runs::Ties;

/// How many values of the proof the last sentence of a page names. More follow below the answer.
pub const NAMED_IN_PROOF: usize = 6;

/// One sweep of patience sorting. Values are named by their index in the list.
pub struct Sweep {
    pub values: Vec<i64>,
    pub ties: Ties,
    /// The run that each value joins.
    pub run_of: Vec<usize>,
    /// The values of each run, in their order.
    pub runs: Vec<Vec<usize>>,
    /// One value from each run, no two of which could share a run.
    pub proof: Vec<usize>,
}

impl Sweep {
    /// Sweeps through `values`.
    pub fn new(values: Vec<i64>, ties: Ties) -> Self {
        let run_of = run_of_each(&values, ties);
        let mut runs: Vec<Vec<usize>> = Vec::new();
        for (index, &run) in run_of.iter().enumerate() {
            if run == runs.len() {
                runs.push(Vec::new());
            }
            runs[run].push(index);
        }
        let proof = proof(&runs);
        Sweep {
            values,
            ties,
            run_of,
            runs,
            proof,
        }
    }

    /// How many values get a step of their own.
    pub fn steps_shown(&self) -> usize {
        steps_shown(self.values.len(), self.values.len())
    }

    /// The last value of a run once `placed` values are placed, if the run is open by then.
    pub fn last_of(&self, run: usize, placed: usize) -> Option<usize> {
        let indices = self.runs.get(run)?;
        let so_far = indices.partition_point(|&index| index < placed);
        indices[..so_far].last().copied()
    }

    /// The value that keeps the one at `index` out of the run before its own, if there is such a run.
    pub fn refused_by(&self, index: usize) -> Option<usize> {
        let run_before = self.run_of[index].checked_sub(1)?;
        self.last_of(run_before, index)
    }

    /// The value that the one at `index` follows in its run, unless it opens the run.
    pub fn follows(&self, index: usize) -> Option<usize> {
        self.last_of(self.run_of[index], index)
    }

    /// The first `most` values of the proof. If that leaves only one out, it is all of them, since
    /// "and 1 more" would take more room than the value.
    pub fn start_of_proof(&self, most: usize) -> &[usize] {
        if self.proof.len() <= most + 1 {
            &self.proof
        } else {
            &self.proof[..most]
        }
    }

    /// A run's colour, in the picture and in the answer alike. A long input's picture skips runs,
    /// so a repeated colour would not tell which run it means. There the later runs get none.
    pub fn colour(&self, run: usize) -> Option<usize> {
        (self.values.len() <= DRAWN_IN_FULL || run < COLOURS).then_some(run)
    }

    /// Words for how a value must compare with a run's last one, to follow it.
    pub fn comparison(&self) -> &'static str {
        match self.ties {
            Ties::Apart => "greater than",
            Ties::Together => "at least",
        }
    }

    /// Words for values of which none may follow the one before: "they never rise".
    pub fn falling_words(&self) -> &'static str {
        match self.ties {
            Ties::Apart => "never rise",
            Ties::Together => "always fall",
        }
    }

    /// Why no split has fewer runs. `which` points at the proof's values, or names them.
    pub fn why_fewest(&self, which: &str) -> String {
        match self.runs.len() {
            0 => "The list is empty, so there is no pass and the answer has no lines.".into(),
            1 => "One run holds the whole list, so no split has fewer.".into(),
            runs => format!(
                "Take one value from each run{which}. From left to right they {}, so no two of \
                 them can share a run. That proves that no split has fewer than {}.",
                self.falling_words(),
                counted(runs, "run"),
            ),
        }
    }
}

/// One index from each run, such that no two of their values could share a run.
///
/// It starts at the end of the last run. From each value it steps back to the one that refused
/// it: the value that ended the run before, when this one arrived.
fn proof(runs: &[Vec<usize>]) -> Vec<usize> {
    let mut proof = Vec::with_capacity(runs.len());
    let mut later = usize::MAX;
    for run in runs.iter().rev() {
        let placed_before = run.partition_point(|&index| index < later);
        later = run[placed_before - 1];
        proof.push(later);
    }
    proof.reverse();
    proof
}
