//! Checks the numbers against the count, hands them to the sink, and places any refusal.

use super::lexer::{LexError, Lexer};
use super::numbers::Numbers;
use crate::reader::chars::ends_word;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::Origin;
use crate::reader::limits::MAX_VALUES;
use crate::reader::place::{shown, Place, Position};
use crate::reader::sink::Sink;
use std::borrow::Cow;

/// The most values to reserve memory for if the input's size is unknown: about 10 MiB.
const STREAM_CAPACITY: usize = 1 << 20;
/// How many values past the count a file is searched for, to say how many it has.
const MOST_SURPLUS: usize = 10_000_000;

pub struct Counter<'a, S> {
    sink: &'a mut S,
    counted: bool,
    origin: Origin,
    lexer: Lexer,
    /// The start of the next chunk.
    position: Position,
    count: Option<(usize, Place)>,
    /// How many values came so far.
    found: usize,
    /// The first value too many.
    surplus: Option<Place>,
    /// The value that the sink may yet reject.
    remembered: Option<Place>,
}

impl<'a, S: Sink> Counter<'a, S> {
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
        Counter {
            sink,
            counted,
            origin,
            lexer,
            position,
            count: None,
            found: 0,
            surplus: None,
            remembered: None,
        }
    }

    /// About how many values there will be.
    pub fn expected(&self) -> usize {
        // Without a count, guess at numbers of seven digits.
        self.count().unwrap_or(self.origin.size().unwrap_or(0) / 8)
    }

    /// Whether all the counted values are in, and nothing is left open.
    pub fn is_whole(&self) -> bool {
        self.count() == Some(self.found) && !self.lexer.is_open()
    }

    /// Takes the next chunk, on which `Numbers::read_plain` has been tried.
    pub fn add(&mut self, text: &[u8], numbers: &mut Numbers) -> Result<(), ReadError> {
        let mut lexed = Ok(());
        if numbers.is_plain && self.lexer.can_skip(numbers.has_commas) {
            let chars = text.iter().map(|&byte| byte.into());
            self.lexer.skip(chars, numbers.len());
        } else {
            lexed = numbers.read_any(&mut self.lexer, &lossy(text));
        }
        // The numbers before the lexer's error may hold an earlier one.
        self.add_numbers(text, numbers)?;
        let stops_counting = lexed.is_err()
            || self.origin.size().is_none()
            || self.found > self.limit() + MOST_SURPLUS;
        if stops_counting {
            self.check_surplus(|count, found| Cause::TooManySoFar { count, found })?;
        }
        lexed.map_err(|error| self.refusal(&lossy(text), error))?;
        let (in_line, rest) = text.split_at(numbers.within_line);
        self.position.advance_in_line(in_line);
        self.position.advance(&lossy(rest));
        Ok(())
    }

    pub fn finish(mut self) -> Result<(), ReadError> {
        self.check_surplus(|count, found| Cause::TooMany { count, found })?;
        let lexed = self.lexer.finish();
        lexed.map_err(|cause| self.refusal("", (0..0, cause)))?;
        let found = self.found;
        match self.count {
            None if self.counted => Err(Cause::Empty.at(None)),
            Some((count, place)) if found < count => Err(Cause::TooFew { count, found }.at(place)),
            _ => (self.sink.finish()).map_err(|why| Cause::Rejected(why).at(self.remembered)),
        }
    }

    fn add_numbers(&mut self, text: &[u8], numbers: &Numbers) -> Result<(), ReadError> {
        let Some(first) = numbers.first() else {
            return Ok(());
        };
        let position = &self.position;
        let place = |index| {
            let (text, end) = (lossy(text), numbers.end(index));
            let word = text[..end].rsplit(ends_word).next().unwrap_or_default();
            position.place(&text, end - word.len()..end)
        };
        let mut start = 0;
        if self.counted && self.count.is_none() {
            let Ok(count @ ..=MAX_VALUES) = usize::try_from(first) else {
                return Err(Cause::ImpossibleCount(first).at(place(0)));
            };
            self.count = Some((count, place(0)));
            // Every value takes two bytes at least. Some files of the system claim to be empty.
            let size = self.origin.size().filter(|&size| size > 0);
            let capacity = size.map_or(STREAM_CAPACITY, |size| size / 2);
            self.sink.expect(Some(count), count.min(capacity));
            start = 1;
        }
        let due = self.limit().saturating_sub(self.found);
        let end = numbers.len().min(start + due);
        self.found += numbers.len() - start;
        match self.sink.accept(numbers.values(start..end)) {
            Ok(None) => {}
            Ok(Some(index)) => self.remembered = Some(place(start + index)),
            Err((index, why)) => return Err(Cause::Rejected(why).at(place(start + index))),
        }
        if end < numbers.len() && self.surplus.is_none() {
            self.surplus = Some(place(end));
        }
        Ok(())
    }

    /// Refuses the first value too many, if there is one, by `cause(count, found)`.
    fn check_surplus(&mut self, cause: fn(usize, usize) -> Cause) -> Result<(), ReadError> {
        match (self.surplus.take(), self.count()) {
            (None, _) => Ok(()),
            (place, Some(count)) => Err(cause(count, self.found).at(place)),
            (place, None) => Err(Cause::TooLong.at(place)),
        }
    }

    fn refusal(&self, text: &str, (range, cause): LexError) -> ReadError {
        match cause {
            Cause::Ambiguous(spot) => {
                let place = self.position.place_ending(text, range.end, &spot);
                Cause::Ambiguous(shown(&spot)).at(place)
            }
            _ => cause.at(self.position.place(text, range)),
        }
    }

    fn count(&self) -> Option<usize> {
        self.count.as_ref().map(|&(count, _)| count)
    }

    fn limit(&self) -> usize {
        self.count().unwrap_or(MAX_VALUES)
    }
}

/// `from_utf8_lossy`, but several times faster on valid text.
fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    std::str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Into::into)
}
