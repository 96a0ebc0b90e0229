//! One row of a table, and how a text is cut into its cells.
//!
//! The csv crate reads any text as some table: a stray quote silently makes one cell of several
//! rows, and it does not tell where quotes stood. So the cells are cut here, by RFC 4180, with
//! spaces allowed around a quoted cell.

use crate::reader::chars::trimmed;
use crate::reader::place::{lossy, Place};
use std::ops::Range;

/// A row as it is written. Its memory is reused for the next.
#[derive(Default)]
pub struct Row {
    /// Its text, without the line end.
    text: Vec<u8>,
    /// Where each cell stands in that, with its quotes.
    cells: Vec<Range<usize>>,
    /// The line on which it starts.
    pub line: u64,
    /// How many line ends it has in quotes.
    pub inner_line_ends: u64,
    /// Whether an empty row was skipped just above it.
    pub follows_empty_row: bool,
}

/// What [`Row::cut`] found.
pub enum Cut {
    /// A row of this many bytes, not counting its line end.
    Row(usize),
    /// The text ends within the row.
    Short,
    /// The quote that opens the row's last cell is closed in the middle of some later cell.
    StrayQuote,
}

impl Row {
    /// Becomes the first row of `text`. If there is no whole one, its last cell is the unfinished.
    #[inline]
    pub fn cut(&mut self, text: &[u8], separator: u8) -> Cut {
        let ends_cell = |byte: &u8| *byte == separator || is_line_end(byte);
        self.cells.clear();
        self.inner_line_ends = 0;
        let mut start = 0;
        let cut = loop {
            let mut end = start + count_spaces(&text[start..]);
            if text.get(end) == Some(&b'"') {
                let Some(len) = quoted_len(&text[end..]) else {
                    break Cut::Short;
                };
                let quoted = &text[end..end + len];
                end += len + count_spaces(&text[end + len..]);
                // Text after the closing quote, as in `"Big" Al`, is harmless within one cell.
                if quoted.iter().any(ends_cell) {
                    if text.get(end).is_some_and(|next| !ends_cell(next)) {
                        break Cut::StrayQuote;
                    }
                    self.inner_line_ends += count_line_ends(quoted);
                }
            }
            let Some(len) = text[end..].iter().position(ends_cell) else {
                break Cut::Short;
            };
            end += len;
            if text[end] != separator {
                break Cut::Row(end);
            }
            self.cells.push(start..end);
            start = end + 1;
        };
        let end = match cut {
            Cut::Row(end) => end,
            _ => start + text[start..].iter().take_while(|it| !ends_cell(it)).count(),
        };
        self.cells.push(start..end);
        self.text.clear();
        self.text.extend_from_slice(&text[..end]);
        cut
    }

    /// How many cells it has, with the empty ones.
    #[inline]
    pub fn width(&self) -> usize {
        self.cells.len()
    }

    /// A cell as it is written; empty past the row's end.
    #[inline]
    pub fn bytes(&self, index: usize) -> &[u8] {
        self.cells
            .get(index)
            .map_or(&[], |it| &self.text[it.clone()])
    }

    /// A cell's text without the spaces, quotes and marks around it.
    pub fn text(&self, index: usize) -> String {
        trimmed(&lossy(self.bytes(index))).replace("\"\"", "\"")
    }

    /// The [`Row::text`] of every cell.
    pub fn texts(&self) -> Vec<String> {
        (0..self.width()).map(|index| self.text(index)).collect()
    }

    /// The whole row as it is written.
    pub fn whole(&self) -> &[u8] {
        &self.text
    }

    /// Whether no cell has text. A lone `""` is no empty row: that is how a table of one column
    /// writes an empty cell.
    #[inline]
    pub fn is_empty(&self) -> bool {
        if self.text.iter().any(u8::is_ascii_alphanumeric) {
            return false;
        }
        (0..self.width()).all(|index| match self.bytes(index).trim_ascii() {
            b"\"\"" => self.width() > 1,
            cell => !cell.contains(&b'"') && trimmed(&lossy(cell)).is_empty(),
        })
    }

    /// The line on which a cell starts.
    #[inline]
    pub fn line_of(&self, index: usize) -> u64 {
        match self.cells.get(index) {
            Some(cell) if self.inner_line_ends > 0 => {
                self.line + count_line_ends(&self.text[..cell.start])
            }
            _ => self.line,
        }
    }

    /// Where a cell stands, or would if the row were longer.
    pub fn place(&self, index: usize) -> Place {
        let end = self.text.len();
        let cell = self.cells.get(index).cloned().unwrap_or(end..end);
        let before = self.text[..cell.start].rsplit(is_line_end).next();
        let mut after = self.text[cell.end..].split(is_line_end);
        let mut spot = self.text[cell].split(is_line_end);
        let [before, spot, after] =
            [before, spot.next(), after.next()].map(|it| lossy(it.unwrap_or_default()));
        Place::new(
            self.line_of(index),
            index as u64 + 1,
            &before,
            &spot,
            &after,
        )
    }

    /// Where the row stands, with all of it as the spot.
    pub fn whole_place(&self) -> Place {
        Place::new(self.line, 1, "", &lossy(&self.text), "")
    }
}

#[inline]
pub fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

#[inline]
fn count_spaces(text: &[u8]) -> usize {
    text.iter().take_while(|&&byte| byte == b' ').count()
}

/// How many line ends `text` has, with CRLF as one.
fn count_line_ends(text: &[u8]) -> u64 {
    let ends = text.iter().filter(|byte| is_line_end(byte)).count();
    (ends - text.windows(2).filter(|pair| pair == b"\r\n").count()) as u64
}

/// The length of the quoted part with which `text` starts, if it is closed. A doubled quote within
/// it is text.
fn quoted_len(text: &[u8]) -> Option<usize> {
    let mut len = 0;
    while text.get(len) == Some(&b'"') {
        len += text[len + 1..].iter().position(|&byte| byte == b'"')? + 2;
    }
    Some(len)
}
