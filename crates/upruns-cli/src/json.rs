//! Answers as JSON, written as they are made.

use crate::problems::dictator::solve::Gathered;
use crate::problems::meow::greedy::{Choice, choices};
use serde::{Serialize, Serializer};
use std::cell::Cell;
use std::io::{self, BufWriter, Write};
use upruns::queue::Permutation;
use upruns::runs::Ties;

/// Bytes a write.
const BUFFER: usize = 64 << 10;

#[derive(Serialize)]
struct Dictator<R> {
    runs: R,
}

#[derive(Serialize)]
struct Meow<Q, G> {
    queue: Q,
    groups: G,
}

/// An array of whatever a function iterates over.
struct Array<F>(F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Array<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub fn dictator(answer: &Gathered, ties: Ties, out: impl Write) -> io::Result<()> {
    fn runs<T: Ord + Serialize>(values: &[T], ties: Ties) -> impl Serialize {
        let follows =
            move |last: &T, next: &T| last < next || last == next && ties == Ties::Together;
        Dictator {
            runs: Array(move || values.chunk_by(follows)),
        }
    }
    match answer {
        Gathered::Signed(values) => write(&runs(values, ties), out),
        Gathered::Unsigned(values) => write(&runs(values, ties), out),
        Gathered::Wide(values) => write(&runs(values, ties), out),
    }
}

/// Holding the queue and the groups whole would break the bound on memory. So the queue is written
/// as it is chosen, which leaves a mark at the end of each group.
pub fn meow(times: &Permutation, out: impl Write) -> io::Result<()> {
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
    write(&Meow { queue, groups }, out)
}

fn write(answer: &impl Serialize, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER, out);
    serde_json::to_writer(&mut out, answer)?;
    writeln!(out)?;
    out.flush()
}
