//! Known mistakes in `dictator`.

use super::answer::passes;
use super::facts::{FACTS, MAX_VALUE};
use crate::judge::mistake::{Mistake, Model};
use std::collections::{BTreeMap, HashSet};
use upruns::runs::{Online, Ties};

pub const MISTAKES: &[Mistake] = &[
    Mistake {
        name: "keeps-equal",
        description: "keeps a value that equals the last one kept; it must be strictly greater",
        symptom: None,
        model: Model::Prints(|values| passes(values, Ties::Together)),
        cpp_edit: Some(("back() >= value", "back() > value")),
    },
    Mistake {
        name: "drops-duplicates",
        description: "prints each value only once, as a set would",
        symptom: None,
        model: Model::Prints(|values| {
            let mut seen = HashSet::new();
            answer_for(values, |value| seen.insert(value))
        }),
        cpp_edit: None,
    },
    Mistake {
        name: "one-line",
        description: "prints all passes on one line; each needs its own",
        symptom: None,
        model: Model::Prints(|values| vec![answer(values).concat()]),
        cpp_edit: Some((r"(i + 1 < run.size() ? ' ' : '\n')", "' '")),
    },
    Mistake {
        name: "lines-reversed",
        description: "prints the last pass first",
        symptom: None,
        model: Model::Prints(|values| answer(values).into_iter().rev().collect()),
        cpp_edit: None,
    },
    Mistake {
        name: "prints-count",
        description: "prints the number of passes first; only the passes are wanted",
        symptom: None,
        model: Model::Prints(|values| {
            let lines = answer(values);
            [vec![vec![lines.len() as i64]], lines].concat()
        }),
        cpp_edit: None,
    },
    Mistake {
        name: "last-run-only",
        description: "tries each value on the newest run only; an earlier one may take it",
        symptom: Some("prints the values in their old order, only cut into lines"),
        model: Model::Prints(|values| values.chunk_by(i64::lt).map(<[i64]>::to_vec).collect()),
        cpp_edit: None,
    },
    Mistake {
        name: "map-by-last",
        description: "keeps the runs in a map by their last value; several can end in the same one",
        symptom: Some("goes wrong once two lines end in the same value"),
        model: Model::PrintsOneOf(&[
            |values| in_a_map(values, OnTie::ForgetOld),
            |values| in_a_map(values, OnTie::ForgetNew),
            |values| in_a_map(values, OnTie::LoseOld),
            |values| in_a_map(values, OnTie::PreferNew),
        ]),
        cpp_edit: None,
    },
    Mistake {
        name: "sentinel",
        description: "loses the value 1000000, as if it stood for infinity",
        symptom: None,
        model: Model::Prints(|values| answer_for(values, |value| value < MAX_VALUE)),
        cpp_edit: Some((
            "        const auto refuses",
            "        if (value == 1000000) continue;\n        const auto refuses",
        )),
    },
    Mistake {
        name: "16-bit-run",
        description: "keeps a run's number in 16 bits; there can be N runs",
        symptom: None,
        model: Model::Prints(|values| {
            let mut lines = vec![Vec::new(); 1 << 16];
            for (&value, (run, _)) in values.iter().zip(placings(values)) {
                lines[usize::from(run as u16)].push(value);
            }
            lines.retain(|line| !line.is_empty());
            lines
        }),
        cpp_edit: None,
    },
    Mistake {
        name: "small-table",
        description: "crashes on large values, as if a table were sized by N; they reach 1000000",
        symptom: None,
        model: Model::CrashesIf(|values| {
            let size = FACTS.max_n as i64;
            values.iter().any(|&value| value > size)
        }),
        cpp_edit: Some((
            "run->push_back(value);",
            "run->push_back(value);
        static std::vector<int> copies(200001);
        copies.at(value)++;",
        )),
    },
    Mistake {
        name: "simulates",
        description: "runs every pass, or scans the runs from the first, in quadratic time",
        symptom: None,
        model: Model::Steps(|values| placings(values).map(|(run, _)| run as u64 + 1).sum()),
        cpp_edit: Some(("partition_point", "find_if_not")),
    },
    Mistake {
        name: "scans-from-last",
        description: "scans the runs from the last for each value, in quadratic time",
        symptom: None,
        model: Model::Steps(|values| placings(values).map(|(run, of)| (of - run) as u64).sum()),
        cpp_edit: None,
    },
];

fn answer(values: &[i64]) -> Vec<Vec<i64>> {
    passes(values, Ties::Apart)
}

/// The right answer for the values that are `noticed`.
fn answer_for(values: &[i64], mut noticed: impl FnMut(i64) -> bool) -> Vec<Vec<i64>> {
    let mut values = values.to_vec();
    values.retain(|&value| noticed(value));
    answer(&values)
}

/// What becomes of two runs in a map once they end in the same value.
#[derive(Clone, Copy)]
enum OnTie {
    /// `map[last] = index`
    ForgetOld,
    /// `map.insert({last, index})`
    ForgetNew,
    /// `map[last] = run`
    LoseOld,
    /// A multimap, searched from its end.
    PreferNew,
}

fn in_a_map(values: &[i64], on_tie: OnTie) -> Vec<Vec<i64>> {
    let mut runs: Vec<Vec<i64>> = Vec::new();
    let mut ending_in: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
    for &value in values {
        let below = ending_in.range_mut(..value).next_back();
        let run = below.and_then(|(&last, tied)| Some((last, tied.pop()?, tied.is_empty())));
        if let Some((last, _, true)) = run {
            ending_in.remove(&last);
        }
        let run = run.map_or(runs.len(), |(_, run, _)| run);
        runs.resize(runs.len().max(run + 1), Vec::new());
        runs[run].push(value);
        let tied = ending_in.entry(value).or_default();
        match (tied.last_mut(), on_tie) {
            (None, _) | (_, OnTie::PreferNew) => tied.push(run),
            (Some(old), OnTie::ForgetOld) => *old = run,
            (Some(_), OnTie::ForgetNew) => {}
            (Some(old), OnTie::LoseOld) => runs[std::mem::replace(old, run)].clear(),
        }
    }
    runs.retain(|run| !run.is_empty());
    runs
}

/// Each value's run, and the number of runs once it is placed.
fn placings(values: &[i64]) -> impl Iterator<Item = (usize, usize)> {
    let mut online = Online::new(Ties::Apart);
    (values.iter()).map(move |&value| (online.push(value), online.tails().len()))
}
