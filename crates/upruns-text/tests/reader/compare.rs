//! Runs the reader in different ways, and holds it against the reference. The fuzzer shares this.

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

struct Trickle<'a, Sizes>(&'a [u8], Sizes);

impl<Sizes: Iterator<Item = usize>> Read for Trickle<'_, Sizes> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1.next().unwrap_or(usize::MAX));
        self.0.read(&mut buffer[..len])
    }
}

impl Route {
    /// A file in reads as large as the reader likes.
    pub fn direct() -> Route {
        let (isa, cores) = (Isa::detect(), Some(Cores::One));
        Route {
            machine: Machine { isa, cores },
            is_file: true,
            reads: Vec::new(),
        }
    }

    pub fn read(&self, text: &[u8], layout: Layout<'_>) -> Outcome {
        let notes = RefCell::new(Vec::new());
        let input = Input {
            bytes: &mut Trickle(text, self.reads.iter().copied().cycle()),
            origin: match self.is_file {
                true => Origin::File(text.len() as u64),
                false => Origin::Stream,
            },
            layout,
            on_note: &|note| notes.borrow_mut().push(note),
        };
        match read_list(self.machine, input) {
            Ok(values) => Ok((values, notes.take())),
            Err(ReadError::Refused(refusal)) => Err(refusal),
            Err(ReadError::Io(error)) => panic!("reading from memory failed: {error}"),
        }
    }

    /// The values and the number of title lines.
    pub fn list(&self, text: &[u8], counted: bool) -> Result<(Vec<i64>, usize), Box<Refusal>> {
        let layout = if counted {
            Layout::Counted
        } else {
            Layout::Uncounted
        };
        self.read(text, layout)
            .map(|(values, notes)| match notes.first() {
                Some(&Note::Titles { lines, .. }) => (values, lines),
                _ => (values, 0),
            })
    }
}

/// Panics unless the reader agrees with the reference, directly and by `route`, and refuses at the
/// same place either way. Returns whether the text is a list.
pub fn check(text: &[u8], counted: bool, route: &Route) -> bool {
    let expected = reference::read(text, counted);
    let case = || {
        let start = String::from_utf8_lossy(&text[..text.len().min(300)]);
        format!("{start:?}, counted: {counted}, {route:?}")
    };
    let results = [&Route::direct(), route].map(|route| route.list(text, counted));
    for result in &results {
        let (read, refusal) = (result.as_ref().ok(), result.as_ref().err());
        assert!(read == expected.as_ref(), "{}: {refusal:?}", case());
    }
    let [direct, routed] = results.map(|result| result.err().as_deref().map(gist));
    assert_eq!(direct, routed, "{}", case());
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
    direct.inspect_err(|refusal| assert_printable(refusal))
}

/// What must not depend on the route. How far the reader got may, and so may the clue.
fn gist(refusal: &Refusal) -> (String, Option<(u64, u64)>) {
    assert_printable(refusal);
    let cause = match &refusal.cause {
        Cause::TooMany { count, .. } | Cause::TooManySoFar { count, .. } => {
            format!("more than {count}")
        }
        cause => cause.to_string(),
    };
    (cause, refusal.place.as_ref().map(|at| (at.line, at.column)))
}

fn assert_printable(refusal: &Refusal) {
    let mut shown = refusal.cause.to_string();
    shown.extend(refusal.clue.iter().map(ToString::to_string));
    if let Some(place) = &refusal.place {
        shown.extend([&*place.before, &place.text, &place.after]);
    }
    let is_short = shown.len() < 5000;
    assert!(is_short && !shown.contains(char::is_control), "{shown:?}");
}
