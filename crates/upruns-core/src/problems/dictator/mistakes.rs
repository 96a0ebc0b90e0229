//! The known mistakes in `dictator`, each with a model of what such a program does.

use super::answer::{passes, run_of_each};
use super::facts::{FACTS, MAX_VALUE};
use crate::judge::mistake::{Mistake, Model};
use std::collections::{BTreeMap, HashSet};
use upruns::runs::Ties;

/// The mistakes that a report can name, and that the tests must catch.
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
            answer_keeping(values, |value| seen.insert(value))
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
            let mut lines = answer(values);
            lines.insert(0, vec![lines.len() as i64]);
            lines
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
            |values| runs_in_a_map(values, OnTie::ForgetOld),
            |values| runs_in_a_map(values, OnTie::ForgetNew),
            |values| runs_in_a_map(values, OnTie::LoseOld),
            |values| runs_in_a_map(values, OnTie::PreferNew),
        ]),
        cpp_edit: None,
    },
    Mistake {
        name: "sentinel",
        description: "loses the value 1000000, as if it stood for infinity",
        symptom: None,
        model: Model::Prints(|values| answer_keeping(values, |value| value < MAX_VALUE)),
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
            for (&value, run) in values.iter().zip(run_of_each(values, Ties::Apart)) {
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
        model: Model::Steps(steps_scanning_from_first),
        cpp_edit: Some(("partition_point", "find_if_not")),
    },
    Mistake {
        name: "scans-from-last",
        description: "scans the runs from the last for each value, in quadratic time",
        symptom: None,
        model: Model::Steps(steps_scanning_from_last),
        cpp_edit: None,
    },
];

/// The right answer.
fn answer(values: &[i64]) -> Vec<Vec<i64>> {
    passes(values, Ties::Apart)
}

/// The right answer for the list without the values that `keep` turns down.
fn answer_keeping(values: &[i64], mut keep: impl FnMut(i64) -> bool) -> Vec<Vec<i64>> {
    let mut values = values.to_vec();
    values.retain(|&value| keep(value));
    answer(&values)
}

/// What becomes of two runs in a map once they end in the same value.
#[derive(Clone, Copy)]
enum OnTie {
    /// The older run can no longer grow, as after `map[last] = index`.
    ForgetOld,
    /// The newer run can no longer grow, as after `map.insert({last, index})`.
    ForgetNew,
    /// The older run's values are lost, as after `map[last] = run`.
    LoseOld,
    /// Both stay, but the newer grows first, as in a multimap that is searched from its end.
    PreferNew,
}

/// What a program prints that finds each value's run in a map from last values to runs.
fn runs_in_a_map(values: &[i64], on_tie: OnTie) -> Vec<Vec<i64>> {
    let mut runs: Vec<Vec<i64>> = Vec::new();
    let mut ending_in: BTreeMap<i64, Vec<usize>> = BTreeMap::new();
    for &value in values {
        let run = match ending_in.range_mut(..value).next_back() {
            Some((&last, tied)) => {
                let run = tied.pop().expect("an entry is removed with its last run");
                if tied.is_empty() {
                    ending_in.remove(&last);
                }
                run
            }
            None => {
                runs.push(Vec::new());
                runs.len() - 1
            }
        };
        runs[run].push(value);

        let tied = ending_in.entry(value).or_default();
        match (tied.last_mut(), on_tie) {
            (None, _) | (_, OnTie::PreferNew) => tied.push(run),
            (Some(old), OnTie::ForgetOld) => *old = run,
            (Some(_), OnTie::ForgetNew) => {}
            (Some(old), OnTie::LoseOld) => {
                runs[*old].clear();
                *old = run;
            }
        }
    }
    runs.retain(|run| !run.is_empty());
    runs
}

/// How many runs a program looks at in all, if it tries them from the first for each value.
fn steps_scanning_from_first(values: &[i64]) -> u64 {
    let run_of = run_of_each(values, Ties::Apart);
    run_of.into_iter().map(|run| run as u64 + 1).sum()
}

/// How many runs a program looks at in all, if it tries them from the last for each value.
fn steps_scanning_from_last(values: &[i64]) -> u64 {
    let mut open_runs = 0;
    let mut steps = 0;
    for run in run_of_each(values, Ties::Apart) {
        open_runs = open_runs.max(run + 1);
        steps += (open_runs - run) as u64;
    }
    steps
}
