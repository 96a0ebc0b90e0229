//! The sweep, value by value, for a page.

use super::sweep::Sweep;
use crate::render::trace::{Entry, PageText};
use crate::render::words::{counted, grouped};

/// How many of the proof's values the last sentence names. More follow below the answer.
const NAMED: usize = 6;
/// How many values of each run a long input's page lists: about one line on a desk.
const LISTED: usize = 8;

pub fn text(sweep: &Sweep) -> PageText {
    let (stepped, runs) = (sweep.stepped(), sweep.runs.len());
    let mut first = "One sweep makes all the passes at once: each value joins the first run that \
                     it can follow. A run is one line of the answer."
        .to_owned();
    let named = proof(sweep, NAMED, |at| sweep.values[at].to_string());
    let mut last = sweep.why_fewest(&format!(": {named}"));
    if stepped < sweep.values.len() {
        first += &format!(" Only the first {stepped} values get a step.");
        let rest = counted(sweep.values.len() - stepped, "later value");
        last = format!("Left out: the steps for {rest}. {last}");
    }

    // Each step opens one run at most.
    let shown = runs.min(stepped);
    let mut closing = Vec::new();
    if shown < runs {
        let rest = counted(runs - shown, "later line");
        closing.push(format!("Left out: {rest}."));
    }
    if runs > 1 {
        let placed = |at: usize| format!("{} (position {})", sweep.values[at], at + 1);
        closing.push(format!("The proof: {}.", proof(sweep, shown, placed)));
    }

    let placements = (0..stepped).map(|index| placement(sweep, index));
    PageText {
        sentences: [first]
            .into_iter()
            .chain(placements)
            .chain([last])
            .collect(),
        lines: (0..shown).map(|run| line(sweep, run)).collect(),
        closing,
    }
}

/// The first `most` of the proof's values, and the count of the others unless there is just one.
fn proof(sweep: &Sweep, most: usize, name: impl Fn(usize) -> String) -> String {
    let most = most + usize::from(sweep.proof.len() == most + 1);
    let names = Vec::from_iter(sweep.proof.iter().copied().take(most).map(name));
    match sweep.proof.len() - names.len() {
        0 => names.join(", "),
        rest => format!("{} and {} more", names.join(", "), grouped(rest)),
    }
}

/// A run's first values, among them all that get a step, and the count of the others.
fn line(sweep: &Sweep, run: usize) -> Vec<Entry> {
    let (indices, last_step) = (&sweep.runs[run], sweep.stepped() + 1);
    let most = LISTED.max(indices.partition_point(|&index| index < sweep.stepped()));
    let numbers = indices.iter().take(most).map(|&index| Entry::Number {
        value: sweep.values[index],
        colour: sweep.colour(run),
        step: last_step.min(index + 1),
    });
    let rest = (indices.len() > most).then(|| Entry::Omission {
        text: format!("and {} more", grouped(indices.len() - most)),
        step: last_step,
    });
    numbers.chain(rest).collect()
}

/// Why the value at `index` joins its run.
fn placement(sweep: &Sweep, index: usize) -> String {
    let (value, run, rises) = (sweep.values[index], sweep.run_of[index], sweep.rises());
    let last_of = |run| sweep.last_of(run, index);
    let refused = match run.checked_sub(1).and_then(last_of) {
        None => String::new(),
        Some(last) if run == 1 => {
            format!(" Pass 1 sends it to the camp: it is not {rises} {last}, the last one kept.")
        }
        Some(last) => format!(
            " Passes 1 to {run} send it to the camp: it is not {rises} {last}, the smallest of \
             their last values."
        ),
    };
    let pass = run + 1;
    let kept = match last_of(run) {
        None => format!("It is the first value that pass {pass} meets, so it opens run {pass}."),
        Some(last) => {
            format!("It is {rises} {last}, the last value of run {pass}, so pass {pass} keeps it.")
        }
    };
    format!("Position {} holds {value}.{refused} {kept}", index + 1)
}
