//! Runs the reader in different ways, which must agree. The fuzzer shares this.

use std::cell::RefCell;
use std::io::{self, Read};
use upruns_kernels::isa::Isa;
use upruns_text::{read_list, Cause, Cores, Input, Layout, Machine, Note, Origin};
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

/// Reads `text` directly and by `route`. Panics unless both give the same, in words fit to print.
pub fn read_both_ways(text: &[u8], layout: Layout<'_>, route: &Route) -> Outcome {
    let direct = Route::direct().read(text, layout);
    let routed = route.read(text, layout);
    let agree = match (&direct, &routed) {
        (Err(direct), Err(routed)) => cause_and_place(direct) == cause_and_place(routed),
        _ => direct == routed,
    };
    let start = String::from_utf8_lossy(&text[..text.len().min(300)]);
    let refusals = (direct.as_ref().err(), routed.err());
    assert!(agree, "{start:?}, {layout:?}, {route:?}: {refusals:?}");

    let shown: String = match &direct {
        Ok((_, notes)) => notes.iter().map(ToString::to_string).collect(),
        Err(refusal) => match &refusal.place {
            Some(at) => format!("{}{}{}{}", refusal.cause, at.before, at.text, at.after),
            None => refusal.cause.to_string(),
        },
    };
    let is_printable = shown.len() < 6000 && !shown.contains(char::is_control);
    assert!(is_printable, "{shown:?}");
    direct
}

/// The parts of a refusal that must not depend on the route. How many values too many the reader
/// saw may.
fn cause_and_place(refusal: &Refusal) -> (String, Option<(u64, u64)>) {
    let cause = match &refusal.cause {
        Cause::TooMany { count, .. } | Cause::TooManySoFar { count, .. } => {
            format!("more than {count}")
        }
        cause => cause.to_string(),
    };
    (cause, refusal.place.as_ref().map(|at| (at.line, at.column)))
}
