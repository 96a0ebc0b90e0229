//! Watches the gaps between the values of a list without a count, where nothing else would show
//! that a value is missing or was split in two.

use super::numbers::Numbers;
use crate::reader::chars::{is_line_end, is_opening_bracket, is_quote, is_separator};
use crate::reader::note::{Lines, Note};
use crate::reader::place::lossy;
use crate::reader::words::MOST_GROUPS;

/// Finds empty cells, and the lines of a column that have no value or several. A column is a list
/// in which most lines have one value.
#[derive(Default)]
pub struct Gaps {
    /// The line of the next character.
    line: u64,
    previous: char,
    /// How many lines had values. This is exact only while the list may be a column.
    lines_with_values: usize,
    /// How many values the latest of them has.
    values_on_line: usize,
    /// Whether the list has proved to have rows of several values, and so to be no column.
    has_rows: bool,
    /// In brackets the layout means nothing, and only `""` is an empty cell.
    is_bracketed: bool,
    is_quoted: bool,
    /// What came since the last value.
    gap: Gap,
    /// The first empty line just above the list. Above a column, it may be a missing value.
    empty_line_above: Option<u64>,
    /// The lines with an empty cell.
    empty: Lines,
    /// The lines with several values.
    split: Lines,
}

/// What stands between two values.
#[derive(Default)]
struct Gap {
    line_ends: u64,
    last_separator: Option<char>,
    repeats_separator: bool,
    opening_quote_line: Option<u64>,
}

impl Gaps {
    pub fn new(empty_line_above: Option<u64>) -> Gaps {
        Gaps {
            empty_line_above,
            ..Gaps::default()
        }
    }

    /// Takes the next chunk, which starts on `line`, and its numbers.
    pub fn add(&mut self, text: &[u8], numbers: &Numbers, line: u64) {
        if self.is_bracketed && numbers.is_plain && numbers.len() > 0 {
            return self.end_gap();
        }
        self.line = line;
        if !numbers.is_plain || numbers.len() < 2 {
            return self.scan(text);
        }
        // The chunk shares its first and last gaps with its neighbours, so they are always scanned.
        let first_end = numbers.end(0);
        let last_end = numbers.end(numbers.len() - 1);
        self.scan(&text[..first_end]);
        if !self.is_regular(&text[first_end..]) {
            return self.scan(&text[first_end..]);
        }
        // In a regular column, each further value starts the next line.
        self.start_line(1);
        self.lines_with_values += numbers.len() - 2;
        self.scan(&text[last_end..]);
    }

    /// The note on values that may be missing.
    pub fn empty_note(&self) -> Option<Note> {
        self.empty.note(Note::Empty)
    }

    /// The note on lines of a column that have several values.
    pub fn split_note(&self) -> Option<Note> {
        let is_column = !self.has_rows && 2 * self.split.count() < self.lines_with_values;
        self.split.note(Note::SplitNumber).filter(|_| is_column)
    }

    /// Whether `scan` would find nothing in `text`, which is from a plain chunk. The tests have no
    /// branches, so that the compiler can use vectors.
    fn is_regular(&self, text: &[u8]) -> bool {
        let is_gap = |byte: u8| (byte <= b',') | (byte == b';');
        if self.has_rows {
            let ends_cell = |byte: u8| (byte == b',') | (byte == b';') | (byte == b'\t');
            !any_pair(text, |byte, next| ends_cell(byte) & is_gap(next))
        } else {
            !any_pair(text, |byte, next| {
                let is_last_line_end = ((byte == b'\n') | (byte == b'\r')) & !is_gap(next);
                let is_crlf = (byte == b'\r') & (next == b'\n');
                is_gap(byte) & !is_last_line_end & !is_crlf
            })
        }
    }

    /// Goes through `text` character by character, and judges each gap.
    fn scan(&mut self, text: &[u8]) {
        for c in lossy(text).chars() {
            if c.is_ascii_digit() {
                if !self.previous.is_ascii_digit() {
                    self.end_gap();
                }
            } else if is_line_end(c) {
                if !(self.previous == '\r' && c == '\n') {
                    self.line += 1;
                    self.gap.line_ends += 1;
                }
            } else if is_separator(c) {
                self.gap.repeats_separator |= self.gap.last_separator == Some(c);
                self.gap.last_separator = Some(c);
            } else if is_opening_bracket(c) {
                self.is_bracketed = true;
            } else if is_quote(c) {
                self.add_quote();
            }
            self.previous = c;
        }
    }

    /// A pair of quotes with no value between them is an empty cell.
    fn add_quote(&mut self) {
        self.is_quoted = !self.is_quoted;
        if self.is_quoted {
            self.gap.opening_quote_line = Some(self.line);
        } else if let Some(line) = self.gap.opening_quote_line {
            self.empty.add(line);
        }
    }

    /// Judges the gap before the value that starts here.
    fn end_gap(&mut self) {
        let gap = std::mem::take(&mut self.gap);
        if self.is_bracketed {
            return;
        }
        if gap.line_ends == 0 && self.values_on_line > 0 {
            if gap.repeats_separator {
                self.empty.add(self.line);
            }
            self.add_value_to_line();
        } else {
            self.start_line(gap.line_ends);
        }
    }

    fn add_value_to_line(&mut self) {
        self.values_on_line += 1;
        self.split.add(self.line);
        let are_most_split =
            self.split.count() > 1 && 2 * self.split.count() > self.lines_with_values;
        // No single number has that many parts.
        self.has_rows |= are_most_split || self.values_on_line > MOST_GROUPS;
    }

    /// Takes the first value of a line, which comes this many `line_ends` after the last value.
    fn start_line(&mut self, line_ends: u64) {
        let line_above = self.empty_line_above.take_if(|_| self.values_on_line > 0);
        if !self.has_rows && self.values_on_line == 1 {
            let empty_lines = self.line + 1 - line_ends..self.line;
            for line in line_above.into_iter().chain(empty_lines) {
                self.empty.add(line);
            }
        }
        self.lines_with_values += 1;
        self.values_on_line = 1;
    }
}

/// Whether `test` holds for some byte and the next. It does not stop early, to run in vectors.
fn any_pair(text: &[u8], test: impl Fn(u8, u8) -> bool) -> bool {
    let mut found = false;
    for (&byte, &next) in text.iter().zip(&text[1..]) {
        found |= test(byte, next);
    }
    found
}
