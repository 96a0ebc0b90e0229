//! Known mistakes in `dictator`.

use super::{Mistake, Model};
use crate::judge::Problem;
use crate::judge::problem::MAX_VALUE;
use std::collections::HashSet;
use upruns::runs::{self, Online, Ties};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "keeps-equal",
        description: "keeps a value that equals the last one kept; it must be strictly greater",
        model: Model::Prints(|values| {
            let runs = runs::split(values.iter().copied(), Ties::Together);
            runs.iter().map(<[i64]>::to_vec).collect()
        }),
    },
    Mistake {
        name: "drops-duplicates",
        description: "prints each value only once, as a set would",
        model: Model::Prints(|values| {
            let mut seen = HashSet::new();
            answer_for(values, |value| seen.insert(value))
        }),
    },
    Mistake {
        name: "one-line",
        description: "prints all passes on one line; each needs its own",
        model: Model::Prints(|values| vec![answer(values).concat()]),
    },
    Mistake {
        name: "lines-reversed",
        description: "prints the last pass first",
        model: Model::Prints(|values| answer(values).into_iter().rev().collect()),
    },
    Mistake {
        name: "prints-count",
        description: "prints the number of passes first; only the passes are wanted",
        model: Model::Prints(|values| {
            let lines = answer(values);
            [vec![vec![lines.len() as i64]], lines].concat()
        }),
    },
    Mistake {
        name: "last-run-only",
        description: "tries each value on the newest run only; an earlier one may take it",
        model: Model::Prints(|values| values.chunk_by(i64::lt).map(<[i64]>::to_vec).collect()),
    },
    Mistake {
        name: "sentinel",
        description: "loses the value 1000000, as if it stood for infinity",
        model: Model::Prints(|values| answer_for(values, |value| value < MAX_VALUE)),
    },
    Mistake {
        name: "16-bit-run",
        description: "keeps a run's number in 16 bits; there can be N runs",
        model: Model::Prints(|values| {
            let mut lines = vec![Vec::new(); 1 << 16];
            for (&value, (run, _)) in values.iter().zip(placings(values)) {
                lines[usize::from(run as u16)].push(value);
            }
            lines.retain(|line| !line.is_empty());
            lines
        }),
    },
    Mistake {
        name: "small-table",
        description: "crashes on large values, as if a table were sized by N; they reach 1000000",
        model: Model::CrashesIf(|values| {
            let size = Problem::Dictator.facts().max_n as i64;
            values.iter().any(|&value| value > size)
        }),
    },
    Mistake {
        name: "simulates",
        description: "runs every pass, or scans the runs from the first, in quadratic time",
        model: Model::Steps(|values| placings(values).map(|(run, _)| run as u64 + 1).sum()),
    },
    Mistake {
        name: "scans-from-last",
        description: "scans the runs from the last for each value, in quadratic time",
        model: Model::Steps(|values| placings(values).map(|(run, of)| (of - run) as u64).sum()),
    },
];

fn answer(values: &[i64]) -> Vec<Vec<i64>> {
    Problem::Dictator.answer(values)
}

/// The right answer for the values that are `noticed`.
fn answer_for(values: &[i64], mut noticed: impl FnMut(i64) -> bool) -> Vec<Vec<i64>> {
    let mut values = values.to_vec();
    values.retain(|&value| noticed(value));
    answer(&values)
}

/// Each value's run, and the number of runs once it is placed.
fn placings(values: &[i64]) -> impl Iterator<Item = (usize, usize)> {
    let mut online = Online::new(Ties::Apart);
    (values.iter()).map(move |&value| (online.push(value), online.tails().len()))
}
