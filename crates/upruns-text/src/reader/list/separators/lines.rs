//! Finds lines that could be a table's rows, have an empty cell, or be one number each.

use super::word::{Gap, Word};
use crate::reader::error::{Cause, ReadError};
use crate::reader::number::{is_grouped, MOST_GROUPS};
use crate::reader::place::{Cursor, Place};
use std::ops::Range;

/// Takes a list's numbers in order.
#[derive(Default)]
pub struct Lines {
    /// How many numbers the first line has, once another has begun.
    first_width: Option<usize>,
    /// How many the current line has.
    width: usize,
    /// The first few of them with spaces between, and where they start.
    text: String,
    start: Cursor,
    /// Where the current line has an empty cell before its first number.
    empty_start: Option<Cursor>,
    /// The latest number, and where it starts.
    last: String,
    last_start: Cursor,
    /// The first number that a comma, a semicolon or a tab parts from the next on its line.
    first_cell: Option<Place>,
    /// Whether a line has ended without a comma, which is how programs wrap a long list.
    has_hard_break: bool,
    /// The first line such as `12 345`.
    first_grouped: Option<Place>,
    /// Whether some line cannot be one number, so that the text is no column.
    has_row: bool,
}

impl Lines {
    pub fn add(&mut self, word: &Word) -> Result<(), ReadError> {
        if word.gap.starts_line() {
            self.start_line(word);
        } else {
            self.continue_line(word)?;
        }
        self.last.clone_from(&word.text);
        self.last_start = word.start;
        Ok(())
    }

    /// Checks the text as a whole. `gap` is what follows the last number.
    pub fn finish(&mut self, gap: &Gap) -> Result<(), ReadError> {
        self.end_line();
        // A comma after the last of equal lines may be an empty column's.
        let has_empty_column = gap.starts_with_comma && self.first_width == Some(self.width);
        if self.first_cell.is_some() && (self.has_hard_break || has_empty_column) {
            return Err(Cause::ListOrTable.at(self.first_cell.take()));
        }
        match self.first_grouped.take() {
            Some(place) if self.first_width.is_some() && !self.has_row => {
                Err(Cause::OneOrSeveral(place.text.clone()).at(place))
            }
            _ => Ok(()),
        }
    }

    /// Moves past the `middle` of `text` and its `count` numbers, if they can change no verdict,
    /// and tells whether it did. `text` must be bare numbers and ASCII white space.
    pub fn skip(&mut self, text: &[u8], middle: Range<usize>, count: usize) -> bool {
        if any(text.iter(), |&byte| byte == b'\t') {
            return false;
        }
        let is_column = !any(text.iter(), |&byte| byte == b' ');
        if is_column {
            return true;
        }
        let triples = text.iter().zip(&text[1..]).zip(&text[2..]);
        let is_padding = |((&first, &second), &third): ((&u8, &u8), &u8)| {
            (first == b' ') & (second == b'0') & (third >= b'0')
        };
        if !self.has_row || any(triples, is_padding) {
            return false;
        }
        self.has_hard_break = self.has_hard_break || any(text[middle].iter(), |&byte| byte < b' ');
        self.width += count;
        true
    }

    fn start_line(&mut self, word: &Word) {
        if !word.gap.is_first {
            self.end_line();
            self.first_width.get_or_insert(self.width);
            self.has_hard_break |= !word.gap.starts_with_comma;
        }
        self.width = 1;
        self.text.clone_from(&word.text);
        self.start = word.start;
        self.empty_start = word.gap.empty_cell;
    }

    fn continue_line(&mut self, word: &Word) -> Result<(), ReadError> {
        if let Some(cell) = self.empty_start.or(word.gap.empty_cell) {
            return Err(Cause::GapOrValue.at(cell.place("")));
        }
        let is_spaced = word.gap.only == Some(' ');
        // A list would pad both numbers of `1 050` with zeros, or neither.
        if is_spaced && word.text.starts_with('0') && self.last.len() < 3 {
            let pair = format!("{} {}", self.last, word.text);
            if is_grouped(&pair, ' ') {
                let place = self.last_start.place(&pair);
                return Err(Cause::OneOrSeveral(place.text.clone()).at(place));
            }
        }
        if word.gap.separator.is_some() && self.first_cell.is_none() {
            self.first_cell = Some(self.last_start.place(&self.last));
        }
        self.width += 1;
        self.has_row |= !is_spaced || self.width > MOST_GROUPS;
        if !self.has_row {
            self.text.push(' ');
            self.text.push_str(&word.text);
        }
        Ok(())
    }

    fn end_line(&mut self) {
        if self.width > 1 && !self.has_row {
            self.has_row = !is_grouped(&self.text, ' ');
            let place = || self.start.place(&self.text);
            self.first_grouped.get_or_insert_with(place);
        }
    }
}

/// Whether `test` holds for some item. It has no branch, so that the compiler can use vectors.
fn any<T>(items: impl Iterator<Item = T>, test: impl Fn(T) -> bool) -> bool {
    items.fold(false, |found, item| found | test(item))
}
