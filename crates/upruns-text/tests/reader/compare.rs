//! Runs the reader in different ways, and holds it against the reference. The fuzzer shares this.

use crate::reference;
use std::cell::Cell;
use std::io::{self, Read};
use upruns_kernels::isa::Isa;
use upruns_text::{read_list, Cores, Fault, Input, Machine, Origin, Place, ReadError};

pub type Refusal = Box<(Fault, Option<Place>)>;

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
    fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        let len = room.len().min(self.1.next().unwrap_or(usize::MAX));
        self.0.read(&mut room[..len])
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

    /// The values and the number of title lines.
    pub fn list(&self, text: &[u8], counted: bool) -> Result<(Vec<i64>, usize), Refusal> {
        let titles = Cell::new(0);
        let input = Input {
            bytes: &mut Trickle(text, self.reads.iter().copied().cycle()),
            origin: if self.is_file {
                Origin::File(text.len() as u64)
            } else {
                Origin::Stream
            },
            counted,
            on_titles: &|lines, _| titles.set(lines),
        };
        match read_list(self.machine, input) {
            Ok(read) => Ok((read, titles.get())),
            Err(ReadError::Refused(refusal)) => Err(refusal),
            Err(ReadError::Io(error)) => panic!("reading from memory failed: {error}"),
        }
    }
}

/// Panics unless the reader agrees with the reference, directly and by `route`, and
/// refuses at the same place either way. Returns whether the text is a list.
pub fn check(text: &[u8], counted: bool, route: &Route) -> bool {
    let list = reference::read(text, counted);
    let case = || {
        let start = String::from_utf8_lossy(&text[..text.len().min(300)]);
        format!("{start:?}, counted: {counted}, {route:?}")
    };
    let results = [&Route::direct(), route].map(|route| route.list(text, counted));
    for result in &results {
        let refusal = result.as_ref().err();
        assert!(
            result.as_ref().ok() == list.as_ref(),
            "{}: {refusal:?}",
            case()
        );
    }
    let [direct, routed] = results.map(|result| result.err().as_deref().map(gist));
    assert_eq!(direct, routed, "{}", case());
    list.is_some()
}

/// What must not depend on the route. How far past the count the reader got may.
fn gist(refusal: &(Fault, Option<Place>)) -> (String, Option<(u64, u64)>) {
    let (fault, place) = refusal;
    let mut shown = format!("{fault}{}", fault.hint().unwrap_or_default());
    let cause = match fault {
        Fault::TooMany { count, .. } => format!("more than {count}"),
        _ => shown.clone(),
    };
    if let Some(place) = place {
        shown.extend([&*place.before, &place.text, &place.after]);
    }
    assert!(
        shown.len() < 1500 && !shown.contains(char::is_control),
        "{shown:?}"
    );
    (
        cause,
        place.as_ref().map(|place| (place.line, place.column)),
    )
}
