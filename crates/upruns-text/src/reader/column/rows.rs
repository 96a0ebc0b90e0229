//! A table's rows, by the csv crate, with the lines that they stand on.

use crate::decoder::Decoder;
use crate::reader::chars::{is_binary, is_wrapping, CELL_SEPARATORS};
use crate::reader::error::{Cause, ReadError};
use crate::reader::limits::{MAX_GAP_BYTES, MAX_ROW_BYTES};
use crate::reader::place::Place;
use csv::{ByteRecord, ReaderBuilder, Terminator};
use std::io::{self, Chain, Cursor, Read, Take};

/// Bytes a read. The first read's lines decide the separator.
const READ_BYTES: usize = 64 << 10;

/// The bytes that were looked at, the rest, and a line feed for a last line that has none.
type Text<R> = Chain<Chain<Cursor<Vec<u8>>, Decoder<R>>, &'static [u8]>;

pub struct Rows<R> {
    csv: csv::Reader<LineFeeds<Take<Text<R>>>>,
    separator: char,
    /// Whether the first line has characters that no text has.
    pub looks_binary: bool,
}

impl<R: Read> Rows<R> {
    pub fn new(input: R) -> io::Result<Self> {
        let (mut decoder, mut head) = (Decoder::new(input), Vec::new());
        (decoder.by_ref().take(READ_BYTES as u64)).read_to_end(&mut head)?;
        let text = String::from_utf8_lossy(&head);
        let first_line = text.split(['\r', '\n']).next().unwrap_or_default();
        let (separator, looks_binary) = (separator(&text), first_line.contains(is_binary));
        let text = Cursor::new(head).chain(decoder).chain(&b"\n"[..]);
        let csv = ReaderBuilder::new()
            .delimiter(separator as u8)
            .terminator(Terminator::Any(b'\n'))
            .has_headers(false)
            .flexible(true)
            .buffer_capacity(READ_BYTES)
            .from_reader(LineFeeds::new(text.take(0)));
        Ok(Rows {
            csv,
            separator,
            looks_binary,
        })
    }

    /// Reads the next row that is not empty, or returns false at the end.
    #[inline]
    pub fn next(&mut self, row: &mut Row) -> Result<bool, ReadError> {
        let start = self.csv.position().byte();
        loop {
            let line = self.csv.position().line();
            self.csv.get_mut().input.set_limit(MAX_ROW_BYTES);
            let found = (self.csv.read_byte_record(&mut row.cells)).map_err(io::Error::from)?;
            let (text, end) = (self.csv.get_ref(), self.csv.position());
            (row.last_line, row.separator) = (end.line() - 1, self.separator);
            row.is_one_line = row.last_line == line && !text.at_end;
            if text.at_end && text.input.limit() == 0 {
                return Err(Cause::LongRow.at(Place::new(line, 1, "", "", "")));
            } else if !found {
                return Ok(false);
            } else if text.at_end {
                // The text ends in a line feed, so only an open quote makes a row run past it.
                row.last_line += 1;
                return Err(Cause::UnclosedCell.at(row.place(row.cells.len() - 1)));
            } else if end.byte() - start > MAX_GAP_BYTES {
                return Err(Cause::LongGap.at(None));
            } else if !row.is_empty() {
                return Ok(true);
            }
        }
    }
}

/// The separator that a `sep=` line names, or else the one that the most lines have outside quotes.
fn separator(head: &str) -> char {
    let unquoted: String = head.split('"').step_by(2).collect();
    let first_line = head.trim_start_matches('"');
    let named = first_line.strip_prefix("sep=").unwrap_or_default();
    let lines_with = |&separator: &char| {
        let lines = unquoted.split(['\r', '\n']);
        let count = lines.filter(|line| line.contains(separator)).count();
        (named.starts_with(separator), count)
    };
    // The last wins a tie.
    let best = CELL_SEPARATORS.into_iter().max_by_key(lines_with);
    best.unwrap_or(',')
}

/// Reused from row to row.
#[derive(Default)]
pub struct Row {
    pub cells: ByteRecord,
    /// The line on which it ends.
    last_line: u64,
    /// If set, its cells need not be searched for line feeds.
    is_one_line: bool,
    pub separator: char,
}

impl Row {
    /// A cell's text without the spaces, quotes and marks around it; empty past the row's end.
    pub fn text(&self, index: usize) -> String {
        let is_padding = |c: char| c.is_whitespace() || is_wrapping(c) || c == '\x1a';
        let cell = String::from_utf8_lossy(self.cells.get(index).unwrap_or_default());
        cell.trim_matches(is_padding).into()
    }

    /// The [`Row::text`] of every cell.
    pub fn texts(&self) -> impl Iterator<Item = String> + '_ {
        (0..self.cells.len()).map(|index| self.text(index))
    }

    /// The line on which a cell starts.
    #[inline]
    pub fn line(&self, index: usize) -> u64 {
        if self.is_one_line {
            return self.last_line;
        }
        let start = self.cells.range(index).map(|cell| cell.start);
        let rest = start.map_or(&[][..], |start| &self.cells.as_slice()[start..]);
        self.last_line - rest.iter().filter(|&&byte| byte == b'\n').count() as u64
    }

    /// Where a cell stands, or would if the row were longer.
    pub fn place(&self, index: usize) -> Place {
        let (mut before, mut spot, mut after) = (String::new(), String::new(), String::new());
        for (i, cell) in self.cells.iter().map(String::from_utf8_lossy).enumerate() {
            match i.cmp(&index) {
                std::cmp::Ordering::Less => before += &format!("{cell}{}", self.separator),
                std::cmp::Ordering::Equal => spot += &cell,
                std::cmp::Ordering::Greater => after += &format!("{}{cell}", self.separator),
            }
        }
        if index >= self.cells.len() {
            before.pop();
        }
        Place::new(self.line(index), index as u64 + 1, &before, &spot, &after)
    }

    /// The whole row as the spot.
    pub fn whole_place(&self) -> Place {
        let cells: Vec<_> = self.cells.iter().map(String::from_utf8_lossy).collect();
        let text = cells.join(&self.separator.to_string());
        Place::new(self.line(0), 1, "", &text, "")
    }

    /// A line with only `""` is not empty: that is how a table of one column writes an empty cell.
    #[inline]
    fn is_empty(&self) -> bool {
        let bytes = self.cells.as_slice();
        !bytes.iter().any(u8::is_ascii_alphanumeric)
            && (self.cells.len() > 1 || !bytes.is_empty())
            && self.texts().all(|text| text.is_empty())
    }
}

/// Turns CRLF and CR into LF, the only line end that the csv crate counts.
struct LineFeeds<R> {
    input: R,
    after_cr: bool,
    at_end: bool,
}

impl<R> LineFeeds<R> {
    fn new(input: R) -> Self {
        LineFeeds {
            input,
            after_cr: false,
            at_end: false,
        }
    }
}

impl<R: Read> Read for LineFeeds<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let mut kept = 0;
        while kept == 0 && !self.at_end {
            let len = self.input.read(buffer)?;
            self.at_end = len == 0;
            if !self.after_cr && !buffer[..len].contains(&b'\r') {
                return Ok(len);
            }
            for index in 0..len {
                let byte = buffer[index];
                buffer[kept] = if byte == b'\r' { b'\n' } else { byte };
                kept += usize::from(!(self.after_cr && byte == b'\n'));
                self.after_cr = byte == b'\r';
            }
        }
        Ok(kept)
    }
}
