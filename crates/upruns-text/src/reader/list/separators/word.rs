//! A number of a list, with the gap before it.

use crate::reader::chars::{is_line_end, is_separator, role, Role};
use crate::reader::place::Cursor;

/// A number as it is written. Its memory is reused for the next.
#[derive(Default)]
pub struct Word {
    pub text: String,
    pub start: Cursor,
    pub gap: Gap,
}

/// What stands between two numbers, or at an end of the list.
#[derive(Default)]
pub struct Gap {
    /// Whether no number comes before it.
    pub is_first: bool,
    /// Its character, if it has just one.
    pub only: Option<char>,
    is_begun: bool,
    pub has_line_end: bool,
    pub has_comma: bool,
    /// Whether a comma follows the number before, on that number's line.
    pub starts_with_comma: bool,
    /// The last comma, semicolon or tab since any line end.
    pub separator: Option<char>,
    /// Where a cell is empty since any line end.
    pub empty_cell: Option<Cursor>,
}

impl Word {
    /// The start of a list.
    pub fn first() -> Word {
        let mut word = Word::default();
        word.gap.is_first = true;
        word
    }

    pub fn push(&mut self, c: char, cursor: Cursor) {
        if self.text.is_empty() {
            self.start = cursor;
        }
        self.text.push(c);
    }

    pub fn clear(&mut self) {
        self.text.clear();
        self.gap = Gap::default();
    }
}

impl Gap {
    pub fn push(&mut self, c: char, cursor: Cursor) {
        self.only = (!self.is_begun).then_some(c);
        self.is_begun = true;
        if is_line_end(c) {
            self.has_line_end = true;
            self.separator = None;
            self.empty_cell = None;
        } else if is_separator(c) {
            let is_comma = role(c) == Role::Comma;
            self.has_comma |= is_comma;
            self.starts_with_comma |= is_comma && !self.starts_line() && self.separator.is_none();
            let ends_empty_cell = if self.starts_line() {
                // A tab may only indent the line.
                c != '\t'
            } else {
                self.separator == Some(c)
            };
            if ends_empty_cell {
                self.empty_cell.get_or_insert(cursor);
            }
            self.separator = Some(c);
        }
    }

    /// Whether the number after it is the first of its line.
    pub fn starts_line(&self) -> bool {
        self.is_first || self.has_line_end
    }
}
