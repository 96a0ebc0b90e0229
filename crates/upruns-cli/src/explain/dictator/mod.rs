//! The trace of Safe Dictator Sort: which run each value joins, and the proof.

mod picture;
mod story;
mod text;

use super::words::counted;
use super::{Canvas, Screen, Story, Trace, stepped};
use crate::judge::Problem;
use upruns::runs::{self, Online, Ties};

/// One sweep of patience sorting. Values are named by their index in the list.
pub struct Sweep {
    values: Vec<i64>,
    ties: Ties,
    run_of: Vec<usize>,
    runs: Vec<Vec<usize>>,
    /// One value from each run, no two of which could share a run.
    proof: Vec<usize>,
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
    fn stepped(&self) -> usize {
        stepped(self.values.len(), self.values.len())
    }

    /// How a value must compare with a run's last one to follow it.
    fn rises(&self) -> &'static str {
        match self.ties {
            Ties::Apart => "greater than",
            Ties::Together => "at least",
        }
    }

    /// Why the values of the proof show that no split has fewer runs.
    fn why_fewest(&self) -> String {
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

impl Trace for Sweep {
    fn len(&self) -> usize {
        self.values.len()
    }

    fn title(&self) -> String {
        let (values, runs) = (
            counted(self.len(), "value"),
            counted(self.runs.len(), "run"),
        );
        format!("{}: {values} in {runs}", Problem::Dictator.facts().title)
    }

    fn rule(&self) -> String {
        format!(
            "A pass keeps its first value, and each later one that is {} the last one kept. The \
             others go to the camp, which the next pass walks. What a pass keeps is a run, and \
             one line of the answer.",
            self.rises()
        )
    }

    fn print(&self, screen: &mut Screen) {
        text::print(self, screen);
    }

    fn draw(&self, canvas: &mut Canvas) {
        picture::draw(self, canvas);
    }

    fn story(&self) -> Story {
        story::story(self)
    }
}
