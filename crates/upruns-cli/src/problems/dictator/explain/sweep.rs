//! The trace of Safe Dictator Sort: which run each value joins, and the proof.

use crate::render::trace::stepped;
use crate::render::words::counted;
use upruns::runs::{self, Online, Ties};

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
        let mut online = Online::new(ties);
        let run_of: Vec<usize> = values.iter().map(|value| online.push(value)).collect();
        let mut runs = vec![Vec::new(); online.tails().len()];
        for (index, &run) in run_of.iter().enumerate() {
            runs[run].push(index);
        }
        let proof = runs::certificate(&values, ties);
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

    /// How a value must compare with a run's last one to follow it.
    pub fn rises(&self) -> &'static str {
        match self.ties {
            Ties::Apart => "greater than",
            Ties::Together => "at least",
        }
    }

    /// Why the values of the proof show that no split has fewer runs.
    pub fn why_fewest(&self) -> String {
        let fall = match self.ties {
            Ties::Apart => "never rise",
            Ties::Together => "always fall",
        };
        match self.runs.len() {
            0 => "The list is empty, so there is no pass and the answer has no lines.".into(),
            1 => "One run holds the whole list, so no split has fewer.".into(),
            runs => format!(
                "From left to right the {} of the proof {fall}, so no two of them can share a \
                 run: no split has fewer than {}.",
                counted(runs, "value"),
                counted(runs, "run"),
            ),
        }
    }
}
