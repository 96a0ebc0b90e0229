//! The input reader, against `docs/input.md`: by examples, and by a plain reference on seeded inputs.

mod accepted;
mod columns;
mod compare;
mod damaged;
mod notes;
mod reference;
mod refused;
mod seeded;
mod spreadsheet;
mod tables;
mod writer;

use compare::{check, list_layout, with_title_count, Route};
use upruns_text::Refusal;

const COUNTED: bool = true;
const NO_COUNT: bool = false;

impl Route {
    /// Reads a list, and gives its values and the number of title lines.
    fn list(&self, text: &[u8], counted: bool) -> Result<(Vec<i64>, usize), Box<Refusal>> {
        self.read(text, list_layout(counted)).map(with_title_count)
    }
}

/// A pipe that gives this many bytes a read.
fn pipe(bytes: usize) -> Route {
    Route {
        is_file: false,
        reads: vec![bytes],
        ..Route::direct()
    }
}

/// Compares an example with the reference, in reads of one byte and of a few.
fn check_in_pieces(text: &[u8], counted: bool) {
    for bytes in [1, 2, 3, 7] {
        check(text, counted, &pipe(bytes));
    }
}

/// A refusal as `line:column: cause`.
fn describe(refusal: &Refusal) -> String {
    let Refusal { cause, place, .. } = refusal;
    match place {
        Some(place) => format!("{}:{}: {cause}", place.line, place.column),
        None => cause.to_string(),
    }
}
