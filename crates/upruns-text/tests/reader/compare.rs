//! Runs the reader in different ways, and compares it with the reference. The fuzzer shares this.

use crate::reference;
use std::cell::RefCell;
use std::io::{self, Read};
use upruns_kernels::isa::Isa;
use upruns_text::{read_list, Cause, Column, Cores, Input, Layout, Machine, Note, Origin};
use upruns_text::{ReadError, Refusal};

/// The values and the notes, or the refusal.
pub type Outcome = Result<(Vec<i64>, Vec<Note>), Box<Refusal>>;

/// One way for a text to reach the reader.
#[derive(Clone, Debug)]
pub struct Route {
    pub machine: Machine,
    pub is_file: bool,
    /// The most bytes that each read gives, over and over. None may be 0.
    pub reads: Vec<usize>,
}

/// A text that gives at most the next of `sizes` bytes in each read.
struct ShortReads<'a, Sizes> {
    text: &'a [u8],
    sizes: Sizes,
}

impl<Sizes: Iterator<Item = usize>> Read for ShortReads<'_, Sizes> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.sizes.next().unwrap_or(usize::MAX));
        self.text.read(&mut buffer[..len])
    }
}

impl Route {
    /// A file in reads as large as the reader likes.
    pub fn direct() -> Route {
        Route {
            machine: Machine {
                isa: Isa::detect(),
                cores: Some(Cores::One),
            },
            is_file: true,
            reads: Vec::new(),
        }
    }

    pub fn read(&self, text: &[u8], layout: Layout<'_>) -> Outcome {
        let notes = RefCell::new(Vec::new());
        let sizes = self.reads.iter().copied().cycle();
        let origin = if self.is_file {
            Origin::File(text.len() as u64)
        } else {
            Origin::Stream
        };
        let input = Input {
            bytes: &mut ShortReads { text, sizes },
            origin,
            layout,
            on_note: &|note| notes.borrow_mut().push(note),
        };
        match read_list(self.machine, input) {
            Ok(values) => Ok((values, notes.take())),
            Err(ReadError::Refused(refusal)) => Err(refusal),
            Err(ReadError::Io(error)) => panic!("reading from memory failed: {error}"),
        }
    }
}

pub fn list_layout(counted: bool) -> Layout<'static> {
    if counted {
        Layout::Counted
    } else {
        Layout::Uncounted
    }
}

/// The values and the number of title lines, as the reference gives them.
pub fn with_title_count((values, notes): (Vec<i64>, Vec<Note>)) -> (Vec<i64>, usize) {
    match notes.first() {
        Some(Note::Titles(titles)) => (values, titles.len()),
        _ => (values, 0),
    }
}

/// Panics unless the reader agrees with the reference, and gives the same notes or refusal directly
/// and by `route`. Returns whether the text is a list.
pub fn check(text: &[u8], counted: bool, route: &Route) -> bool {
    let start = String::from_utf8_lossy(&text[..text.len().min(300)]);
    let case = format!("{start:?}, counted: {counted}, {route:?}");
    let expected = reference::read(text, counted);
    let direct = Route::direct().read(text, list_layout(counted));
    let routed = route.read(text, list_layout(counted));
    match (direct, routed) {
        (Ok(direct), Ok(routed)) => {
            assert_eq!(direct.1, routed.1, "{case}");
            assert!(direct.0 == routed.0, "{case}");
            assert_notes_printable(&direct.1);
            assert!(expected == Some(with_title_count(direct)), "{case}");
        }
        (Err(direct), Err(routed)) => {
            assert_eq!(cause_and_place(&direct), cause_and_place(&routed), "{case}");
            assert!(expected.is_none(), "{case}: {direct:?}");
        }
        (Err(refusal), Ok(_)) | (Ok(_), Err(refusal)) => {
            panic!("{case}: only one route is refused: {refusal:?}")
        }
    }
    expected.is_some()
}

/// Reads a table's column, and panics unless that goes the same way directly and by `route`.
pub fn check_column(text: &[u8], column: &Column, route: &Route) -> Outcome {
    let direct = Route::direct().read(text, Layout::Column(column));
    let routed = route.read(text, Layout::Column(column));
    assert!(
        direct == routed,
        "{:?}, {route:?}",
        String::from_utf8_lossy(text)
    );
    match &direct {
        Ok((_, notes)) => assert_notes_printable(notes),
        Err(refusal) => assert_refusal_printable(refusal),
    }
    direct
}

/// The parts of a refusal that must not depend on the route. How many values too many the reader
/// saw may, and so may the clue.
fn cause_and_place(refusal: &Refusal) -> (String, Option<(u64, u64)>) {
    assert_refusal_printable(refusal);
    let cause = match &refusal.cause {
        Cause::TooMany { count, .. } | Cause::TooManySoFar { count, .. } => {
            format!("more than {count}")
        }
        cause => cause.to_string(),
    };
    (cause, refusal.place.as_ref().map(|at| (at.line, at.column)))
}

fn assert_refusal_printable(refusal: &Refusal) {
    let mut shown = refusal.cause.to_string();
    shown.extend(refusal.clue.iter().map(ToString::to_string));
    if let Some(place) = &refusal.place {
        shown.extend([&*place.before, &place.text, &place.after]);
    }
    assert_printable(&shown);
}

fn assert_notes_printable(notes: &[Note]) {
    for note in notes {
        assert_printable(&note.to_string());
    }
}

fn assert_printable(shown: &str) {
    let is_short = shown.len() < 6000;
    assert!(is_short && !shown.contains(char::is_control), "{shown:?}");
}
