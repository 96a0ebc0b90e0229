//! The choices, group by group, for a page.

use super::groups::Greedy;
use crate::render::trace::DRAWN_IN_FULL;
use crate::render::trace::{Entry, Line, Story};
use crate::render::words::counted;

pub fn story(greedy: &Greedy) -> Story {
    let (stepped, colours) = (greedy.stepped(), greedy.colours());
    let mut sentences = vec![
        "Every cat is free and the queue is empty. Step on with the buttons or the arrow keys."
            .to_owned(),
    ];
    sentences.extend((0..stepped).map(|group| greedy.reason(group)));
    let left_out = match greedy.groups.len() - stepped {
        0 => String::new(),
        rest => format!("Left out: the steps for {}. ", counted(rest, "later group")),
    };
    sentences.push(format!(
        "{left_out}Every cat is in the queue. No place in it could hold a later time, given the \
         places before, so no grouping gives a larger queue."
    ));

    let entries = greedy.queue.iter().take(DRAWN_IN_FULL).map(|&cat| {
        let group = greedy.group_of[cat];
        Entry {
            value: greedy.time(cat),
            colour: colours[group],
            step: group.min(stepped) + 1,
        }
    });
    let line = Line {
        entries: entries.collect(),
        left_out: greedy.queue.len().saturating_sub(DRAWN_IN_FULL),
    };
    Story {
        sentences,
        lines: vec![line],
        lines_left_out: 0,
    }
}
