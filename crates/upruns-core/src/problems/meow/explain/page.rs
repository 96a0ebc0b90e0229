//! The words of a page that steps through the greedy choice, group by group.

use super::greedy::Greedy;
use crate::render::trace::{DRAWN_IN_FULL, Entry, FIRST_STEPS, PageText};
use crate::render::words::{counted, grouped};

/// How many times of each group a long input's page lists: about one line on a desktop.
const LISTED: usize = 10;

/// All that the page says.
pub fn page_text(greedy: &Greedy) -> PageText {
    let mut sentences = vec![first_sentence(greedy)];
    sentences.extend((0..greedy.steps_shown()).map(|group| greedy.reason(group).text));
    sentences.push(last_sentence(greedy));
    let queue = greedy.queue.iter().map(|&cat| greedy.times[cat]).collect();
    PageText {
        sentences,
        answer: vec![queue],
        lines: vec![answer_line(greedy)],
        closing: Vec::new(),
    }
}

fn first_sentence(greedy: &Greedy) -> String {
    let mut sentence = "A cat is free until it is in a group. So far every cat is free, and the \
                        queue is empty. Each step makes one group."
        .to_owned();
    if greedy.times.len() > DRAWN_IN_FULL {
        let all = grouped(greedy.groups.len());
        sentence +=
            &format!(" In a long row only {FIRST_STEPS} groups get a step; this one has {all}.");
    }
    sentence
}

fn last_sentence(greedy: &Greedy) -> String {
    let done = "Every cat is in the queue. No place in it could hold a later time, given the \
                places before, so no grouping gives a larger queue.";
    match greedy.groups.len() - greedy.steps_shown() {
        0 => done.to_owned(),
        rest => format!(
            "Left out: the steps for {}. {done}",
            counted(rest, "later group")
        ),
    }
}

/// The start of each group that gets a step, and counts of what is left out.
fn answer_line(greedy: &Greedy) -> Vec<Entry> {
    let len = greedy.times.len();
    let listed = if len <= DRAWN_IN_FULL { len } else { LISTED };
    let colours = greedy.colours();
    let mut entries = Vec::new();
    let mut in_later_groups = len;
    for (index, group) in greedy.groups[..greedy.steps_shown()].iter().enumerate() {
        let step = index + 1;
        for cat in group.by_arrival().take(listed) {
            entries.push(Entry::Number {
                value: greedy.times[cat],
                colour: Some(colours[index]),
                step,
            });
        }
        if group.size() > listed {
            let text = format!(
                "and {} more in group {step}",
                grouped(group.size() - listed)
            );
            entries.push(Entry::Omission { text, step });
        }
        in_later_groups -= group.size();
    }
    if in_later_groups > 0 {
        entries.push(Entry::Omission {
            text: format!("and {} more in later groups", grouped(in_later_groups)),
            step: greedy.steps_shown() + 1,
        });
    }
    entries
}
