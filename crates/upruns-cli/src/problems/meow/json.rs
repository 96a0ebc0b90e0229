//! The answer as JSON.

use super::greedy::{Choice, choices};
use crate::render::json::{self, Array};
use serde::Serialize;
use std::cell::Cell;
use std::io::{self, Write};
use upruns::queue::Permutation;

#[derive(Serialize)]
struct Meow<Q, G> {
    queue: Q,
    groups: G,
}

/// Holding the queue and the groups whole would break the bound on memory. So the queue is written
/// as it is chosen, which leaves a mark at the end of each group.
pub fn write(times: &Permutation, out: impl Write) -> io::Result<()> {
    let values = times.values();
    let ends_group = vec![Cell::new(false); values.len()];
    let queue = Array(|| {
        choices(times)
            .inspect(|choice| ends_group[*choice.span().end()].set(true))
            .flat_map(Choice::by_arrival)
            .map(|cat| values[cat])
    });
    let groups = Array(|| {
        let mut rest = values;
        let marks = ends_group.split_inclusive(Cell::get);
        marks.map_while(move |group| rest.split_off(..group.len()))
    });
    json::write(&Meow { queue, groups }, out)
}
