//! Answers as JSON, written as they are made.

use serde::{Serialize, Serializer};
use std::io::{self, BufWriter, Write};

/// Bytes a write.
const BUFFER: usize = 64 << 10;

/// An array of whatever a function iterates over.
pub struct Array<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Array<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

pub fn write(answer: &impl Serialize, out: impl Write) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(BUFFER, out);
    serde_json::to_writer(&mut out, answer)?;
    writeln!(out)?;
    out.flush()
}
