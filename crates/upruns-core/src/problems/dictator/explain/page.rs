//! The words of a page that steps through the sweep, value by value.

use super::sweep::{NAMED_IN_PROOF, Sweep};
use crate::render::trace::{Entry, PageText};
use crate::render::words::{counted, grouped};

/// How many values of each run a long input's page lists: about one line on a desktop.
const LISTED: usize = 8;

/// All that the page says.
pub fn page_text(sweep: &Sweep) -> PageText {
    let mut sentences = vec![first_sentence(sweep)];
    sentences.extend((0..sweep.steps_shown()).map(|index| why_it_joins(sweep, index)));
    sentences.push(last_sentence(sweep));

    // Each step opens one run at most.
    let runs_shown = sweep.runs.len().min(sweep.steps_shown());
    let values_of = |run: &Vec<usize>| run.iter().map(|&index| sweep.values[index]).collect();
    PageText {
        sentences,
        answer: sweep.runs.iter().map(values_of).collect(),
        lines: (0..runs_shown).map(|run| answer_line(sweep, run)).collect(),
        closing: closing(sweep, runs_shown),
    }
}

fn first_sentence(sweep: &Sweep) -> String {
    let mut sentence = "One sweep makes all the passes at once: each value joins the first run \
                        that it can follow. A run is one line of the answer."
        .to_owned();
    let steps = sweep.steps_shown();
    if steps < sweep.values.len() {
        sentence += &format!(" Only the first {steps} values get a step.");
    }
    sentence
}

/// Why the value at `index` joins its run.
fn why_it_joins(sweep: &Sweep, index: usize) -> String {
    let pass = sweep.run_of[index] + 1;
    let comparison = sweep.comparison();
    let mut sentence = format!("Position {} holds {}.", index + 1, sweep.values[index]);
    if let Some(refuser) = sweep.refused_by(index) {
        let last = sweep.values[refuser];
        sentence += &match pass - 1 {
            1 => format!(
                " Pass 1 sends it to the camp: it is not {comparison} {last}, the last one kept."
            ),
            passes => format!(
                " Passes 1 to {passes} send it to the camp: it is not {comparison} {last}, the \
                 smallest of their last values."
            ),
        };
    }
    sentence += &match sweep.follows(index) {
        None => format!(" It is the first value that pass {pass} meets, so it opens run {pass}."),
        Some(before) => format!(
            " It is {comparison} {}, the last value of run {pass}, so pass {pass} keeps it.",
            sweep.values[before]
        ),
    };
    sentence
}

fn last_sentence(sweep: &Sweep) -> String {
    let named = list_proof(sweep, NAMED_IN_PROOF, |index| {
        sweep.values[index].to_string()
    });
    let proof = sweep.why_fewest(&format!(": {named}"));
    match sweep.values.len() - sweep.steps_shown() {
        0 => proof,
        rest => format!(
            "Left out: the steps for {}. {proof}",
            counted(rest, "later value")
        ),
    }
}

/// A run's first values, among them all that get a step, and the count of the others.
fn answer_line(sweep: &Sweep, run: usize) -> Vec<Entry> {
    let indices = &sweep.runs[run];
    let last_step = sweep.steps_shown() + 1;
    let with_a_step = indices.partition_point(|&index| index < sweep.steps_shown());
    let listed = with_a_step.max(LISTED);

    let mut entries = Vec::new();
    for &index in indices.iter().take(listed) {
        entries.push(Entry::Number {
            value: sweep.values[index],
            colour: sweep.colour(run),
            step: last_step.min(index + 1),
        });
    }
    if indices.len() > listed {
        entries.push(Entry::Omission {
            text: format!("and {} more", grouped(indices.len() - listed)),
            step: last_step,
        });
    }
    entries
}

/// The paragraphs below the answer: how many lines are left out, and the proof with its positions.
fn closing(sweep: &Sweep, runs_shown: usize) -> Vec<String> {
    let mut paragraphs = Vec::new();
    if runs_shown < sweep.runs.len() {
        let rest = counted(sweep.runs.len() - runs_shown, "later line");
        paragraphs.push(format!("Left out: {rest}."));
    }
    if sweep.runs.len() > 1 {
        let name = |index: usize| format!("{} (position {})", sweep.values[index], index + 1);
        paragraphs.push(format!(
            "The proof: {}.",
            list_proof(sweep, runs_shown, name)
        ));
    }
    paragraphs
}

/// Names about `most` values of the proof, and counts the others.
fn list_proof(sweep: &Sweep, most: usize, name: impl Fn(usize) -> String) -> String {
    let names: Vec<String> = sweep
        .start_of_proof(most)
        .iter()
        .copied()
        .map(name)
        .collect();
    match sweep.proof.len() - names.len() {
        0 => names.join(", "),
        rest => format!("{} and {} more", names.join(", "), grouped(rest)),
    }
}
