//! Checks one example, read whole and in small pieces.

use crate::route::{read_both_ways, Outcome, Route};
use upruns_text::{Column, Layout};

/// How an example is read: `COUNTED`, `NO_COUNT`, or else a column's name or number.
pub const COUNTED: &str = "with a count";
pub const NO_COUNT: &str = "without a count";

/// A pipe that gives this many bytes a read.
pub fn pipe(bytes: usize) -> Route {
    Route {
        is_file: false,
        reads: vec![bytes],
        ..Route::direct()
    }
}

pub fn read(text: impl AsRef<[u8]>, how: &str) -> Outcome {
    let column: Column = how.parse().unwrap();
    let layout = match how {
        COUNTED => Layout::Counted,
        NO_COUNT => Layout::Uncounted,
        _ => Layout::Column(&column),
    };
    // A long text comes in longer pieces, to keep the tests quick.
    let text = text.as_ref();
    let least = 1 + text.len() / 1000;
    let [outcome, ..] = [1, 2, 7].map(|it| read_both_ways(text, layout, &pipe(it * least)));
    outcome
}

#[track_caller]
pub fn assert_reads(text: impl AsRef<[u8]>, how: &str, values: &[i64]) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let read = read(&text, how).map(|(values, _)| values);
    assert_eq!(read.as_deref(), Ok(values), "{shown:?}, {how}");
}

/// `expected` is how `line:column: cause` starts.
#[track_caller]
pub fn assert_refuses(text: impl AsRef<[u8]>, how: &str, expected: &str) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let refusal = read(&text, how).expect_err(&shown);
    let said = match &refusal.place {
        Some(place) => format!("{}:{}: {}", place.line, place.column, refusal.cause),
        None => refusal.cause.to_string(),
    };
    assert!(said.starts_with(expected), "{shown:.200?}, {how}: {said}");
}

#[track_caller]
pub fn assert_notes(text: &str, how: &str, expected: &[&str]) {
    let (_, notes) = read(text, how).expect(text);
    let notes: Vec<String> = notes.iter().map(ToString::to_string).collect();
    assert_eq!(notes, expected, "{text:?}");
}
