//! Answers as JSON, written as they are made.

use serde::{Serialize, Serializer};
use std::io::{self, BufWriter, Write};
use upruns::internal::dictator::Gathered;
use upruns::queue::{self, Permutation};
use upruns::runs::Ties;

/// Bytes a write.
const BUFFER: usize = 64 << 10;

#[derive(Serialize)]
struct Dictator<R> {
    runs: R,
}

#[derive(Serialize)]
struct Meow<G> {
    queue: Vec<u32>,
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

pub fn meow(times: &Permutation, out: impl Write) -> io::Result<()> {
    let best = queue::best(times);
    let groups = Array(|| best.grouping.groups().map(|group| &times.values()[group]));
    write(
        &Meow {
            queue: best.queue,
            groups,
        },
        out,
    )
}

fn write(answer: &impl Serialize, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER, out);
    serde_json::to_writer(&mut out, answer)?;
    writeln!(out)?;
    out.flush()
}
