//! Reads a table row by row, and finds its separator.

use super::row::{is_line_end, Cut, Row};
use crate::reader::chars::is_binary;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{MAX_GAP_BYTES, MAX_ROW_BYTES};
use crate::reader::place::{lossy, Place};
use std::io::{self, Read};

/// Bytes a read. The first read's lines decide the separator.
const READ_BYTES: usize = 64 << 10;
/// What programs put between cells, from the likeliest to stand inside one to the least.
const SEPARATORS: [u8; 3] = *b",;\t";

/// The rows that are yet to be read.
pub struct Rows<R> {
    input: R,
    /// Text that was read, of which the bytes from `start` on are not yet cut into rows.
    text: Vec<u8>,
    start: usize,
    at_end: bool,
    /// The line at `start`.
    line: u64,
    /// Whether the last row ended in a CR, so that an LF would end no further line.
    after_cr: bool,
    pub separator: u8,
    /// Whether the first line has characters that no text has.
    pub looks_binary: bool,
}

impl<R: Read> Rows<R> {
    pub fn new(input: R) -> io::Result<Self> {
        let mut rows = Rows {
            input,
            text: Vec::new(),
            start: 0,
            at_end: false,
            line: 1,
            after_cr: false,
            separator: b',',
            looks_binary: false,
        };
        rows.read_more()?;
        rows.separator = separator_of(&rows.text);
        let first_line = rows.text.split(is_line_end).next().unwrap_or_default();
        rows.looks_binary = lossy(first_line).contains(is_binary);
        Ok(rows)
    }

    /// Reads the next row that is not empty, or returns false at the end.
    #[inline]
    pub fn next(&mut self, row: &mut Row) -> Result<bool, ReadError> {
        let mut empty_bytes = 0;
        loop {
            if self.after_cr && self.text.get(self.start) == Some(&b'\n') {
                self.start += 1;
                self.after_cr = false;
            }
            let rest = &self.text[self.start..];
            row.line = self.line;
            match row.cut(rest, self.separator) {
                Cut::Row(len) => {
                    self.after_cr = rest[len] == b'\r';
                    self.start += len + 1;
                    self.line += row.inner_line_ends + 1;
                    if !row.is_empty() {
                        row.follows_empty_row = empty_bytes > 0;
                        return Ok(true);
                    }
                    empty_bytes += len as u64 + 1;
                    if empty_bytes > MAX_GAP_BYTES {
                        return Err(Cause::LongGap.at(None));
                    }
                }
                Cut::Short if rest.len() >= MAX_ROW_BYTES => {
                    return Err(Cause::LongRow.at(Place::new(self.line, 1, "", "", "")));
                }
                Cut::Short if !self.at_end => self.read_more()?,
                Cut::Short if rest.is_empty() => return Ok(false),
                // The text ends in a line end, so only an open quote makes a row run past it.
                Cut::Short | Cut::StrayQuote => {
                    return Err(Cause::QuoteOrText.at(row.place(row.width() - 1)));
                }
            }
        }
    }

    /// Drops the text before `start`, and reads at least as much again as is left, so that a long
    /// row is cut only a few times. A line end is added to the last line.
    fn read_more(&mut self) -> io::Result<()> {
        self.text.drain(..self.start);
        self.start = 0;
        let left = self.text.len();
        let wanted = left.max(READ_BYTES).min(MAX_ROW_BYTES - left);
        self.text.reserve(wanted + 1);
        let mut input = self.input.by_ref().take(wanted as u64);
        self.at_end = input.read_to_end(&mut self.text)? < wanted;
        if self.at_end {
            self.text.push(b'\n');
        }
        Ok(())
    }
}

/// The separator that a first line such as `sep=;` names, or else the one that the most lines have
/// outside quotes and comments.
fn separator_of(text: &[u8]) -> u8 {
    let named = text
        .strip_prefix(b"\"")
        .unwrap_or(text)
        .strip_prefix(b"sep=");
    if let Some(&named) = named
        .and_then(<[u8]>::first)
        .filter(|it| SEPARATORS.contains(it))
    {
        return named;
    }
    let unquoted: Vec<&[u8]> = text.split(|&byte| byte == b'"').step_by(2).collect();
    let unquoted = unquoted.concat();
    let lines_with = |separator: &u8| {
        let lines = unquoted
            .split(is_line_end)
            .filter(|it| it.contains(separator));
        let comments = lines.clone().filter(|it| it.starts_with(b"#")).count();
        (lines.count() - comments, comments)
    };
    // The last wins a tie, since it is the least likely to stand inside a cell.
    let best = SEPARATORS.into_iter().max_by_key(lines_with);
    best.unwrap_or(b',')
}
