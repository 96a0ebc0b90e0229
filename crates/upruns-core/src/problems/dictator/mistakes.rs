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
        description: "keeps a value that equals the last one kept",
        symptom: None,
        advice: "A pass keeps a value only if it is strictly greater, so check each comparison: \
            `>=` may have to be `>`, or `<` be `<=`, or the other way round.",
        lesson: "A pass keeps a value that equals the last one. Go over what \"strictly\" means, \
            and testing with repeated values.",
        model: Model::Prints(|values| passes(values, Ties::Together)),
        cpp_edit: Some(("back() >= value", "back() > value")),
    },
    Mistake {
        name: "drops-duplicates",
        description: "prints each value only once, as a set would",
        symptom: None,
        advice: "Print a value as often as the input has it: keep the values in a list, and \
            remove only one copy at a time.",
        lesson: "Repeated values are lost. Go over how a set differs from a list.",
        model: Model::Prints(|values| {
            let mut seen = HashSet::new();
            answer_keeping(values, |value| seen.insert(value))
        }),
        cpp_edit: None,
    },
    Mistake {
        name: "one-line",
        description: "prints all passes on one line",
        symptom: None,
        advice: "Print a line break after each pass.",
        lesson: "All passes are printed on one line. Practise comparing an output with the \
            sample's, line breaks included.",
        model: Model::Prints(|values| vec![answer(values).concat()]),
        cpp_edit: Some((r"(i + 1 < run.size() ? ' ' : '\n')", "' '")),
    },
    Mistake {
        name: "lines-reversed",
        description: "prints the last pass first",
        symptom: None,
        advice: "Print the passes in the order in which they happen.",
        lesson: "The passes are printed last first. Practise running the samples before handing \
            in.",
        model: Model::Prints(|values| answer(values).into_iter().rev().collect()),
        cpp_edit: None,
    },
    Mistake {
        name: "prints-count",
        description: "prints the number of passes before the passes",
        symptom: None,
        advice: "Remove that first line: only the passes are wanted.",
        lesson: "The number of passes is printed first. Practise reading the statement's section \
            on the output.",
        model: Model::Prints(|values| {
            let mut lines = answer(values);
            lines.insert(0, vec![lines.len() as i64]);
            lines
        }),
        cpp_edit: None,
    },
    Mistake {
        name: "last-run-only",
        description: "tries each value on the newest line only, though an earlier line may take it",
        symptom: Some("prints the values in their old order, only cut into lines"),
        advice: "A pass goes on to the end of the list, also after a value that it does not keep. \
            Follow the first pass by hand on the failing input.",
        lesson: "A pass ends at the first value that it does not keep. Act out one whole pass of \
            a sample with the class.",
        model: Model::Prints(|values| values.chunk_by(i64::lt).map(<[i64]>::to_vec).collect()),
        cpp_edit: None,
    },
    Mistake {
        name: "map-by-last",
        description: "acts as if it kept the lines in a map by their last value, though several \
            can end in the same one",
        symptom: Some("goes wrong once two lines end in the same value"),
        advice: "Follow the failing input by hand, and see which of those lines should get the \
            next value.",
        lesson: "Lines that end in the same value are mixed up, as in a map keyed by that value. \
            Go over what a map does with equal keys.",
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
        advice: "The input may hold 1000000 itself, so make any such limit in the program larger.",
        lesson: "The largest allowed value is lost. Teach choosing an \"infinity\" beyond the \
            limits, and testing at the limits.",
        model: Model::Prints(|values| answer_keeping(values, |value| value < MAX_VALUE)),
        cpp_edit: Some((
            "        const auto refuses",
            "        if (value == 1000000) continue;\n        const auto refuses",
        )),
    },
    Mistake {
        name: "16-bit-run",
        description: "puts the values of pass 65,537 on the first line again, as if it counted \
            passes in 16 bits",
        symptom: None,
        advice: "There can be N passes, so use a type of 32 bits for their numbers.",
        lesson: "Passes are counted in 16 bits. Practise choosing a type from the limits.",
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
        description: "crashes on large values, as if an array that they index were too short",
        symptom: None,
        advice: "The values reach 1000000 however small N is, so make room for that.",
        lesson: "An array that is indexed by value is too short. Go over the difference between \
            the limit on N and that on the values.",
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
        advice: "Count its steps at the largest N, and look for a way to do less for each value.",
        lesson: "Every pass is run in turn, which takes N times N steps. Teach binary search.",
        model: Model::Steps(steps_scanning_from_first),
        cpp_edit: Some(("partition_point", "find_if_not")),
    },
    Mistake {
        name: "scans-from-last",
        description: "scans the runs from the last for each value, in quadratic time",
        symptom: None,
        advice: "Count its steps at the largest N, and look for a way to do less for each value.",
        lesson: "The lines are searched one by one, which takes N times N steps. Teach binary \
            search.",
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
