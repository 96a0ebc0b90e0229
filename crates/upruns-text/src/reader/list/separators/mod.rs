//! Checks what stands between the numbers of a list without a count. Only that can show that two
//! of them are one, that a value is missing, or that the text is a table.
//!
//! The refusal waits for the list's end, so that a plain mistake further down comes first however
//! the text was cut into chunks.

mod gap;
mod groups;

use self::gap::{Gap, Mark};
use self::groups::Groups;
use super::numbers::Numbers;
use crate::reader::chars::{ends_word, is_invisible, is_opening_bracket, is_quote, is_separator};
use crate::reader::error::{Cause, ReadError};
use crate::reader::number::is_grouped;
use crate::reader::place::{lossy, Cursor, Place, Position};

/// Numbers that are always looked at on each side of a chunk, since what stands around them
/// continues its neighbours.
const EDGE_NUMBERS: usize = 2;

/// A number as it is written.
#[derive(Default)]
struct Word {
    text: String,
    start: Cursor,
}

/// Takes the chunks of a list in order.
#[derive(Default)]
pub struct Separators {
    /// The last whole number, the gap after it, and the number that is being read.
    last: Word,
    gap: Gap,
    next: Word,
    /// Where the gap's last separator stands.
    separator_at: Cursor,
    /// Where the open quote stands, until a number follows it.
    quote_at: Option<Cursor>,
    is_quoted: bool,
    /// In brackets, only what is in quotes can have a second reading.
    is_bracketed: bool,

    groups: Groups,
    /// The gap between the first two numbers, and whether the list has other gaps or quotes too.
    first_gap: Option<Gap>,
    is_mixed: bool,
    has_line_end: bool,
    /// The first number that a separator parts from the next on its line.
    first_cell: Option<Place>,
    /// Where a cell is empty before the first number. That is harmless in a column.
    empty_start: Option<Cursor>,
    /// The first second reading that nothing further down can settle.
    refusal: Option<ReadError>,
}

impl Separators {
    /// Takes the next chunk and its numbers, and moves `position` past it.
    pub fn add(&mut self, text: &[u8], numbers: &Numbers, position: &mut Position) {
        let mut rest = text;
        let mut within_line = numbers.within_line;
        if numbers.is_plain && numbers.len() > 2 * EDGE_NUMBERS && self.can_skip(text) {
            let (skipped, edge) = text.split_at(numbers.end(numbers.len() - EDGE_NUMBERS));
            self.scan(&skipped[..numbers.end(EDGE_NUMBERS)], position.cursor);
            position.advance_past(skipped, within_line);
            (rest, within_line) = (edge, 0);
        }
        self.scan(rest, position.cursor);
        position.advance_past(rest, within_line);
    }

    /// Refuses the list if it has a second reading.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.end_number();
        if let Some(refusal) = self.refusal.take() {
            return Err(refusal);
        }
        if let Some(place) = self.groups.finish(self.is_mixed) {
            return Err(Cause::OneOrSeveral(place.text.clone()).at(place));
        }
        match (self.first_cell.take(), self.empty_start) {
            (Some(cell), _) if self.has_line_end => Err(Cause::ListOrTable.at(cell)),
            (Some(_), Some(empty)) => Err(Cause::GapOrValue.at(empty.place(""))),
            _ => Ok(()),
        }
    }

    /// Whether a comma follows the last number.
    pub fn ends_in_comma(&self) -> bool {
        self.gap == Gap::Wrap || self.gap.separator() == Some(',')
    }

    /// Whether a chunk of bare numbers can show nothing that the list has not shown already.
    fn can_skip(&self, text: &[u8]) -> bool {
        if self.is_quoted || self.is_bracketed {
            return !self.is_quoted;
        }
        let is_new_space = !self.groups.is_separator(Mark::Space);
        let is_new_comma = !self.groups.is_separator(Mark::Comma);
        let is_new_cell = self.first_cell.is_none();
        let is_new_line = !self.has_line_end;
        // It has no branch, so that the compiler can use vectors.
        let shows_something = |byte: u8, second: u8, third: u8| {
            let (is_space, is_comma) = (byte == b' ', byte == b',');
            let ends_cell = is_comma | (byte == b';') | (byte == b'\t');
            let ends_line = (byte == b'\n') | (byte == b'\r');
            (is_space & is_new_space)
                | (is_comma & is_new_comma)
                | (ends_line & is_new_line)
                | (ends_cell & (is_new_cell | !(second.is_ascii_digit() | (second == b'-'))))
                | ((is_space | is_comma) & (second == b'0') & third.is_ascii_digit())
        };
        let triples = text.iter().zip(&text[1..]).zip(&text[2..]);
        !triples.fold(false, |found, ((&byte, &second), &third)| {
            found | shows_something(byte, second, third)
        })
    }

    /// Goes through `text`, which starts at `cursor`.
    fn scan(&mut self, text: &[u8], mut cursor: Cursor) {
        for c in lossy(text).chars() {
            // The lexer has made sure that every word is a number, but for a closing fence.
            if ends_word(c) || is_quote(c) || matches!(c, '`' | '~') {
                self.end_number();
                self.add_to_gap(c, cursor);
            } else if !is_invisible(c) {
                if self.next.text.is_empty() {
                    self.next.start = cursor;
                }
                self.next.text.push(c);
            }
            cursor.step(c);
        }
    }

    fn add_to_gap(&mut self, c: char, cursor: Cursor) {
        self.gap = self.gap.followed_by(c);
        self.is_bracketed |= is_opening_bracket(c);
        if is_separator(c) {
            self.separator_at = cursor;
            // A tab may only indent the line.
            if self.last.text.is_empty() && c != '\t' {
                self.empty_start.get_or_insert(cursor);
            }
        } else if is_quote(c) {
            if let Some(opening) = self.quote_at {
                self.refuse(Cause::GapOrValue, opening.place("\"\""));
            }
            self.is_quoted = !self.is_quoted;
            self.quote_at = self.is_quoted.then_some(cursor);
            self.is_mixed = true;
        }
    }

    /// Takes the number that was being read, if there is one, and the gap before it.
    fn end_number(&mut self) {
        if self.next.text.is_empty() {
            return;
        }
        let mut gap = std::mem::take(&mut self.gap);
        let is_within_quotes = self.is_quoted && self.quote_at.take().is_none();
        if self.last.text.is_empty() || (self.is_bracketed && !is_within_quotes) {
            gap = Gap::Nothing;
        } else {
            self.take_gap(gap);
        }
        self.groups.add(gap, &self.next.text, self.next.start);
        std::mem::swap(&mut self.last, &mut self.next);
        self.next.text.clear();
    }

    fn take_gap(&mut self, gap: Gap) {
        let kind = match gap {
            Gap::Wrap => Gap::Mark(Mark::Comma),
            _ => gap,
        };
        self.is_mixed |= *self.first_gap.get_or_insert(kind) != kind;
        if gap.separator().is_some() && self.first_cell.is_none() {
            self.first_cell = Some(self.last.start.place(&self.last.text));
        }
        match gap {
            Gap::LineEnd => self.has_line_end = true,
            Gap::EmptyCell => self.refuse(Cause::GapOrValue, self.separator_at.place("")),
            // A list would pad both numbers of `1 050` with zeros, or neither.
            Gap::Mark(mark) if self.next.text.starts_with('0') && self.last.text.len() < 3 => {
                let pair = format!("{}{}{}", self.last.text, mark.char(), self.next.text);
                if is_grouped(&pair, mark.char()) {
                    let place = self.last.start.place(&pair);
                    self.refuse(Cause::OneOrSeveral(place.text.clone()), place);
                }
            }
            _ => {}
        }
    }

    fn refuse(&mut self, cause: Cause, place: Place) {
        self.refusal.get_or_insert_with(|| cause.at(place));
    }
}
