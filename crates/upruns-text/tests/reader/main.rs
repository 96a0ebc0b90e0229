//! The input reader, against `docs/input.md`: by tables, and by a plain reference on seeded inputs.

mod accepted;
mod compare;
mod reference;
mod refused;
mod seeded;
mod writer;

use compare::{check, Refusal, Route};

const COUNTED: bool = true;
const NO_COUNT: bool = false;

/// A pipe that gives this many bytes a read.
fn pipe(bytes: usize) -> Route {
    Route {
        is_file: false,
        reads: vec![bytes],
        ..Route::direct()
    }
}

/// Holds a table's case against the reference too, cut at every byte and at every few.
fn check_in_pieces(text: &[u8], counted: bool) {
    for bytes in [1, 2, 3, 7] {
        check(text, counted, &pipe(bytes));
    }
}

/// A refusal as `line:column: cause`.
fn told(refusal: &Refusal) -> String {
    let (fault, place) = &**refusal;
    match place {
        Some(place) => format!("{}:{}: {fault}", place.line, place.column),
        None => fault.to_string(),
    }
}
