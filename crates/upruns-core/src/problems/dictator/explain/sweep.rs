//! The trace of Safe Dictator Sort: which run each value joins, and the proof.

use crate::problems::dictator::answer::run_of_each;
use crate::render::canvas::COLOURS;
use crate::render::trace::{DRAWN_IN_FULL, stepped};
use crate::render::words::counted;
use upruns::runs::Ties;

/// One sweep of patience sorting. Values are named by their index in the list.
pub struct Sweep {
    pub values: Vec<i64>,
    pub ties: Ties,
    pub run_of: Vec<usize>,
    pub runs: Vec<Vec<usize>>,
    /// One value from each run, no two of which could share a run.
    pub proof: Vec<usize>,
}

impl Sweep {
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
    pub fn stepped(&self) -> usize {
        stepped(self.values.len(), self.values.len())
    }

    /// The last value of a run once `placed` values are placed, if it is open by then.
    pub fn last_of(&self, run: usize, placed: usize) -> Option<i64> {
        let so_far = self
            .runs
            .get(run)?
            .iter()
            .take_while(|&&index| index < placed);
        so_far.last().map(|&index| self.values[index])
    }

    /// A run's colour, in the picture and in the answer alike. A long input's picture skips runs,
    /// so a repeated colour would not tell which run it means. There the later runs get none.
    pub fn colour(&self, run: usize) -> Option<usize> {
        (self.values.len() <= DRAWN_IN_FULL || run < COLOURS).then_some(run)
    }

    /// How a value must compare with a run's last one to follow it.
    pub fn rises(&self) -> &'static str {
        match self.ties {
            Ties::Apart => "greater than",
            Ties::Together => "at least",
        }
    }

    /// What values do from one to the next if none can follow the one before.
    pub fn falls(&self) -> &'static str {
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
                self.falls(),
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
