//! Holds the numbers against the count, hands them to the sink, and finds the place of any fault.

use super::chars::ends_word;
use super::fault::{Fault, ReadError};
use super::lexer::Lexer;
use super::numbers::Numbers;
use super::place::{Place, Position};
use super::{Origin, Sink, MAX_VALUES};
use std::borrow::Cow;
use std::ops::Range;

/// A count is believed up to here if the input's size is unknown: about 10 MiB at the most.
const BLINDLY_BELIEVED: usize = 1 << 20;
/// How many values past the count a file is searched for, to say how many it has.
const MOST_SURPLUS: usize = 10_000_000;

pub struct Tally<'a, S> {
    sink: &'a mut S,
    counted: bool,
    origin: Origin,
    lexer: Lexer,
    position: Position,
    count: Option<(usize, Place)>,
    /// How many values came so far.
    found: usize,
    /// The first value too many.
    surplus: Option<Place>,
    suspect: Option<Place>,
}

impl<'a, S: Sink> Tally<'a, S> {
    pub fn new(
        sink: &'a mut S,
        counted: bool,
        origin: Origin,
        lexer: Lexer,
        position: Position,
    ) -> Self {
        if !counted {
            sink.expect(None, 0);
        }
        let (count, surplus, suspect) = (None, None, None);
        Tally {
            sink,
            counted,
            origin,
            lexer,
            position,
            count,
            found: 0,
            surplus,
            suspect,
        }
    }

    /// About how many values there will be.
    pub fn expected(&self) -> usize {
        // Without a count, guess at numbers of seven digits.
        self.count().unwrap_or(self.file_len() / 8)
    }

    /// Whether all the counted values are in, and nothing is left open.
    pub fn is_whole(&self) -> bool {
        self.count() == Some(self.found) && !self.lexer.is_open()
    }

    /// Takes the next chunk, on which `Numbers::read_plain` has been tried.
    pub fn add(&mut self, text: &[u8], numbers: &mut Numbers) -> Result<(), ReadError> {
        let mut fault = None;
        if numbers.is_plain && self.lexer.is_neutral() {
            self.lexer
                .pass(text.iter().map(|&byte| byte.into()), numbers.len());
        } else if let Err(found) = numbers.read_any(&mut self.lexer, &text_of(text)) {
            fault = Some(found);
        }
        // The numbers before a fault may hold an earlier one.
        self.add_numbers(text, numbers)?;
        let stops_counting = fault.is_some()
            || !matches!(self.origin, Origin::File(_))
            || self.found > self.limit() + MOST_SURPLUS;
        if self.surplus.is_some() && stops_counting {
            return Err(self.too_many(false));
        }
        if let Some((range, fault)) = fault {
            return Err(self.refuse(fault, &text_of(text), range));
        }
        let (in_line, rest) = text.split_at(if numbers.is_plain {
            numbers.within_line
        } else {
            0
        });
        self.position.advance_in_line(in_line);
        self.position.advance(&text_of(rest));
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), ReadError> {
        let closed = self.lexer.finish();
        if self.surplus.is_some() {
            return Err(self.too_many(true));
        }
        closed.map_err(|fault| self.refuse(fault, "", 0..0))?;
        let (found, doubt) = (self.found, self.lexer.doubt);
        match self.count {
            None if self.counted => Err(Fault::Empty.at(None)),
            Some((count, place)) if found < count => Err(Fault::TooFew {
                count,
                found,
                doubt,
            }
            .at(Some(place))),
            _ => self.sink.finish().map_err(|fault| fault.at(self.suspect)),
        }
    }

    fn add_numbers(&mut self, text: &[u8], numbers: &Numbers) -> Result<(), ReadError> {
        if numbers.len() == 0 {
            return Ok(());
        }
        let position = &self.position;
        let place = |index| {
            let (text, end) = (text_of(text), numbers.end(index));
            let word = text[..end].rsplit(ends_word).next().unwrap_or_default();
            position.place(&text, end - word.len()..end)
        };
        let mut first = 0;
        if self.counted && self.count.is_none() {
            let count = match usize::try_from(numbers.value(0)) {
                Ok(count) if count <= MAX_VALUES => count,
                _ => return Err(Fault::Count(numbers.value(0)).at(Some(place(0)))),
            };
            self.count = Some((count, place(0)));
            // Every value takes two bytes at least.
            let believed = count.min(match self.file_len() {
                0 => BLINDLY_BELIEVED,
                len => len / 2,
            });
            self.sink.expect(Some(count), believed);
            first = 1;
        }
        let end = numbers
            .len()
            .min(first + self.limit().saturating_sub(self.found));
        self.found += numbers.len() - first;
        match self.sink.accept(numbers.values(first..end)) {
            Ok(None) => {}
            Ok(Some(index)) => self.suspect = Some(place(first + index)),
            Err((index, fault)) => return Err(fault.at(Some(place(first + index)))),
        }
        if end < numbers.len() && self.surplus.is_none() {
            self.surplus = Some(place(end));
        }
        Ok(())
    }

    fn refuse(&self, fault: Fault, text: &str, range: Range<usize>) -> ReadError {
        let place = match &fault {
            Fault::Ambiguous(chain) => self.position.place_ending(text, range.end, chain),
            _ => self.position.place(text, range),
        };
        fault.at(Some(place))
    }

    fn too_many(&self, is_all: bool) -> ReadError {
        let (found, doubt) = (self.found, self.lexer.doubt.clone());
        let fault = match self.count() {
            Some(count) => Fault::TooMany {
                count,
                found,
                is_all,
                doubt,
            },
            None => Fault::PastLimit,
        };
        fault.at(self.surplus.clone())
    }

    fn count(&self) -> Option<usize> {
        self.count.as_ref().map(|&(count, _)| count)
    }

    fn limit(&self) -> usize {
        self.count().unwrap_or(MAX_VALUES)
    }

    fn file_len(&self) -> usize {
        match self.origin {
            Origin::File(len) => len.try_into().unwrap_or(usize::MAX),
            _ => 0,
        }
    }
}

/// `from_utf8_lossy`, but several times faster on valid text.
fn text_of(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into)
}
