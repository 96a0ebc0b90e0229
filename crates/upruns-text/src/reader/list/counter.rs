//! Checks the numbers against the count, hands them to the sink, and places any refusal.

use super::lexer::{LexError, Lexer};
use super::numbers::Numbers;
use super::separators::Separators;
use super::start::Start;
use crate::reader::chars::ends_word;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{Origin, MAX_VALUES};
use crate::reader::place::{lossy, Place, Position};
use crate::reader::sink::Sink;

/// The most values to reserve memory for if the input's size is unknown: about 10 MiB.
const STREAM_CAPACITY: usize = 1 << 20;
/// How many values past the count a file is searched for, to say how many it has.
const MOST_SURPLUS: usize = 10_000_000;
/// A guess at a number's length with its separator, to tell from a file's size how many it has.
const TYPICAL_NUMBER_BYTES: usize = 8;

/// The first number of a counted list.
struct Count {
    value: usize,
    place: Place,
}

/// Takes a list's chunks in order.
pub struct Counter<'a, S> {
    sink: &'a mut S,
    /// Whether the list starts with its count.
    counted: bool,
    origin: Origin,
    lexer: Lexer,
    /// The start of the next chunk.
    position: Position,
    count: Option<Count>,
    /// The titles and the first lines.
    start: &'a mut Start,
    /// Sees the chunks only if there is no count.
    separators: Separators,
    /// How many values came so far.
    found: usize,
    /// The place of the first value too many.
    surplus: Option<Place>,
    /// The place of the value that the sink may yet reject.
    remembered: Option<Place>,
}

impl<'a, S: Sink> Counter<'a, S> {
    pub fn new(sink: &'a mut S, counted: bool, origin: Origin, start: &'a mut Start) -> Self {
        if !counted {
            sink.expect(None, 0);
        }
        Counter {
            sink,
            counted,
            origin,
            lexer: Lexer::new(counted),
            position: start.position.clone(),
            count: None,
            start,
            separators: Separators::default(),
            found: 0,
            surplus: None,
            remembered: None,
        }
    }

    /// About how many values there will be.
    pub fn expected(&self) -> usize {
        match &self.count {
            Some(count) => count.value,
            None => self.origin.size().unwrap_or(0) / TYPICAL_NUMBER_BYTES,
        }
    }

    /// Whether all the counted values are in, and nothing is left open.
    pub fn is_whole(&self) -> bool {
        self.count.is_some() && self.found == self.limit() && !self.lexer.is_open()
    }

    /// Takes the next chunk, on which `Numbers::read_plain` has been tried.
    pub fn add(&mut self, text: &[u8], numbers: &mut Numbers) -> Result<(), ReadError> {
        self.start.extend(text);
        let mut lexed = Ok(());
        if !(numbers.is_plain && self.lexer.skip(numbers.len())) {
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
        if let Err(LexError { cause, range }) = lexed {
            return Err(cause.at(self.position.place(&lossy(text), range)));
        }
        if self.counted {
            self.position.advance_past(text, numbers.within_line);
        } else {
            self.separators.add(text, numbers, &mut self.position);
        }
        Ok(())
    }

    /// Checks that the list may end here, and that the text has no second reading.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.check_surplus(|count, found| Cause::TooMany { count, found })?;
        if let Err(cause) = self.lexer.finish() {
            return Err(cause.at(self.position.place("", 0..0)));
        }
        match self.count.take() {
            None if self.counted => return Err(Cause::Empty.at(None)),
            None => {
                self.separators.finish()?;
                self.start
                    .check_without_count(self.separators.ends_in_comma())?;
            }
            Some(Count { value, place }) if self.found < value => {
                let cause = Cause::TooFew {
                    count: value,
                    found: self.found,
                };
                return Err(cause.at(place));
            }
            Some(Count { value, place }) => {
                if self.sink.count_could_be_value() && !self.start.sets_count_apart() {
                    return Err(Cause::CountOrValue(value).at(place));
                }
            }
        }
        self.sink
            .finish()
            .map_err(|rejection| Cause::Rejected(rejection).at(self.remembered.take()))
    }

    /// Takes the count, if it is yet to come, and gives the sink the values that it allows.
    fn add_numbers(&mut self, text: &[u8], numbers: &Numbers) -> Result<(), ReadError> {
        let Some(first) = numbers.first() else {
            return Ok(());
        };
        let position = &self.position;
        let place = |index| {
            let text = lossy(text);
            let end = numbers.end(index);
            let word = text[..end].rsplit(ends_word).next().unwrap_or_default();
            position.place(&text, end - word.len()..end)
        };
        let mut start = 0;
        if self.counted && self.count.is_none() {
            let Ok(count @ ..=MAX_VALUES) = usize::try_from(first) else {
                return Err(Cause::ImpossibleCount(first).at(place(0)));
            };
            self.count = Some(Count {
                value: count,
                place: place(0),
            });
            // Every value takes two bytes at least. Some files of the system claim to be empty.
            let capacity = match self.origin.size() {
                None | Some(0) => STREAM_CAPACITY,
                Some(size) => size / 2,
            };
            self.sink.expect(Some(count), count.min(capacity));
            start = 1;
        }
        let due = self.limit().saturating_sub(self.found);
        let end = numbers.len().min(start + due);
        self.found += numbers.len() - start;
        match self.sink.accept(numbers.values(start..end)) {
            Ok(None) => {}
            Ok(Some(index)) => self.remembered = Some(place(start + index)),
            Err((index, rejection)) => {
                return Err(Cause::Rejected(rejection).at(place(start + index)))
            }
        }
        if end < numbers.len() && self.surplus.is_none() {
            self.surplus = Some(place(end));
        }
        Ok(())
    }

    /// Refuses the first value too many, if there is one, by `cause(count, found)`.
    fn check_surplus(&mut self, cause: fn(usize, usize) -> Cause) -> Result<(), ReadError> {
        let Some(place) = self.surplus.take() else {
            return Ok(());
        };
        match &self.count {
            Some(count) => Err(cause(count.value, self.found).at(place)),
            None => Err(Cause::TooLong.at(place)),
        }
    }

    /// The most values that the list may have.
    fn limit(&self) -> usize {
        self.count.as_ref().map_or(MAX_VALUES, |count| count.value)
    }
}
