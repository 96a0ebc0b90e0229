//! Shows the groups, the reasons for them and the queue in a terminal.

use super::greedy::Greedy;
use crate::render::screen::{Cell, Screen};
use crate::render::words::counted;

/// Prints the row, then as many groups as fit, then the queue.
pub fn print(greedy: &Greedy, screen: &mut Screen) {
    screen.blank_line();
    let columns = (0..greedy.times.len()).map(|cat| column(greedy, cat));
    screen.table(["cat", "time", "group"], columns);

    let time = |cat: usize| [Cell::coloured(greedy.times[cat], greedy.group_of[cat])];
    let shown = screen.steps(greedy.groups.len(), |screen, group| {
        screen.heading(&format!("Group {}", group + 1));
        screen.paragraph(&greedy.reason(group).text);
        screen.table(["adds"], greedy.groups[group].by_arrival().map(time));
    });
    if shown < greedy.groups.len() {
        print_later_groups(greedy, shown, screen);
    }

    screen.heading("Answer");
    screen.table(["queue"], greedy.queue.iter().copied().map(time));
}

/// A cat, with the brackets of its group and, if it is the earliest there, the group's number.
fn column(greedy: &Greedy, cat: usize) -> [Cell; 3] {
    let group = greedy.group_of[cat];
    let (leftmost, rightmost) = greedy.groups[group].span().into_inner();
    let open = if cat == leftmost { "(" } else { "" };
    let close = if cat == rightmost { ")" } else { "" };
    // The numbers above and below a time line up with it, and not with its bracket.
    let pad = " ".repeat(close.len());
    let group_number = if cat == greedy.groups[group].first {
        Cell::plain(format!("{}{pad}", group + 1))
    } else {
        Cell::default()
    };
    [
        Cell::faint(format!("{}{pad}", cat + 1)),
        Cell::coloured(format!("{open}{}{close}", greedy.times[cat]), group),
        group_number,
    ]
}

/// Sums up the groups after the first `shown`, by their sizes.
fn print_later_groups(greedy: &Greedy, shown: usize, screen: &mut Screen) {
    let rest = counted(greedy.groups.len() - shown, "later group");
    screen.heading(&format!("Left out: {rest}"));
    let counts = greedy.count_by_size(shown).into_iter();
    let columns = counts.map(|(size, groups)| [Cell::faint(size), Cell::plain(groups)]);
    screen.table(["of size", "groups"], columns);
    screen.paragraph("They are chosen the same way. `upruns solve` prints the whole queue.");
}
