//! The answer as JSON.

use super::solve::Gathered;
use crate::render::json::{self, Array};
use serde::Serialize;
use std::io::{self, Write};
use upruns::runs::Ties;

#[derive(Serialize)]
struct Dictator<R> {
    runs: R,
}

pub fn write(answer: &Gathered, ties: Ties, out: impl Write) -> io::Result<()> {
    fn runs<T: Ord + Serialize>(values: &[T], ties: Ties) -> impl Serialize {
        let follows =
            move |last: &T, next: &T| last < next || last == next && ties == Ties::Together;
        Dictator {
            runs: Array(move || values.chunk_by(follows)),
        }
    }
    match answer {
        Gathered::Signed(values) => json::write(&runs(values, ties), out),
        Gathered::Unsigned(values) => json::write(&runs(values, ties), out),
        Gathered::Wide(values) => json::write(&runs(values, ties), out),
    }
}
