//! The choices, group by group, for a page.

use super::groups::Greedy;
use crate::render::trace::{DRAWN_IN_FULL, Entry, FIRST_STEPS, PageText};
use crate::render::words::{counted, grouped};

/// How many times of each group a long input's page lists: about one line on a desk.
const LISTED: usize = 10;

pub fn text(greedy: &Greedy) -> PageText {
    let (stepped, groups) = (greedy.stepped(), greedy.groups.len());
    let mut first = "A cat is free until it is in a group. So far every cat is free, and the \
                     queue is empty. Each step makes one group."
        .to_owned();
    let mut last = "Every cat is in the queue. No place in it could hold a later time, given the \
                    places before, so no grouping gives a larger queue."
        .to_owned();
    if greedy.times.len() > DRAWN_IN_FULL {
        let all = grouped(groups);
        first +=
            &format!(" In a long row only {FIRST_STEPS} groups get a step; this one has {all}.");
    }
    if stepped < groups {
        let rest = counted(groups - stepped, "later group");
        last = format!("Left out: the steps for {rest}. {last}");
    }
    let reasons = (0..stepped).map(|group| greedy.reason(group));
    PageText {
        sentences: [first].into_iter().chain(reasons).chain([last]).collect(),
        lines: vec![queue(greedy)],
        closing: Vec::new(),
    }
}

/// The start of each group that gets a step, and counts of what is left out.
fn queue(greedy: &Greedy) -> Vec<Entry> {
    let (len, stepped) = (greedy.times.len(), greedy.stepped());
    let listed = if len <= DRAWN_IN_FULL { len } else { LISTED };
    let (mut entries, mut later) = (Vec::new(), len);
    for ((step, choice), colour) in (1..).zip(&greedy.groups[..stepped]).zip(greedy.colours()) {
        let cats = choice.by_arrival();
        let size = cats.len();
        entries.extend(cats.take(listed).map(|cat| Entry::Number {
            value: greedy.time(cat),
            colour: Some(colour),
            step,
        }));
        if size > listed {
            let text = format!("and {} more in group {step}", grouped(size - listed));
            entries.push(Entry::Omission { text, step });
        }
        later -= size;
    }
    if later > 0 {
        entries.push(Entry::Omission {
            text: format!("and {} more in later groups", grouped(later)),
            step: stepped + 1,
        });
    }
    entries
}
