//! The groups, the choices and the queue, for a terminal.

use super::groups::Greedy;
use crate::render::screen::{Cell, Screen};
use crate::render::words::counted;
use std::collections::BTreeMap;

pub fn print(greedy: &Greedy, screen: &mut Screen) {
    screen.gap();
    let columns = (0..greedy.times.len()).map(|cat| column(greedy, cat));
    screen.table(["cat", "time", "group"], columns);

    let time = |cat: usize| [Cell::coloured(greedy.times[cat], greedy.group_of[cat])];
    let shown = screen.steps(greedy.groups.len(), |screen, group| {
        screen.heading(&format!("Group {}", group + 1));
        screen.paragraph(&greedy.reason(group));
        screen.table(["adds"], greedy.groups[group].by_arrival().map(time));
    });
    if shown < greedy.groups.len() {
        later_groups(greedy, shown, screen);
    }

    screen.heading("Answer");
    screen.table(["queue"], greedy.queue.iter().copied().map(time));
}

/// A cat, with the brackets of its group and, if it is the earliest there, the group's number.
fn column(greedy: &Greedy, cat: usize) -> [Cell; 3] {
    let group = greedy.group_of[cat];
    let choice = greedy.groups[group];
    let open = if cat == *choice.span().start() {
        "("
    } else {
        ""
    };
    let (close, pad) = if cat == *choice.span().end() {
        (")", " ")
    } else {
        ("", "")
    };
    [
        Cell::faint(format!("{}{pad}", cat + 1)),
        Cell::coloured(format!("{open}{}{close}", greedy.times[cat]), group),
        if cat == choice.first {
            Cell::plain(format!("{}{pad}", group + 1))
        } else {
            Cell::default()
        },
    ]
}

fn later_groups(greedy: &Greedy, shown: usize, screen: &mut Screen) {
    let rest = &greedy.groups[shown..];
    let mut with_size = BTreeMap::new();
    for &choice in rest {
        *with_size
            .entry(choice.by_arrival().len())
            .or_insert(0_usize) += 1;
    }
    screen.heading(&format!("Left out: {}", counted(rest.len(), "later group")));
    let columns = with_size
        .iter()
        .map(|(size, groups)| [Cell::faint(size), Cell::plain(groups)]);
    screen.table(["of size", "groups"], columns);
    screen.paragraph("They are chosen the same way. `upruns solve` prints the whole queue.");
}
