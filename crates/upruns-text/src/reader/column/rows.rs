//! A table's rows, by the csv crate, with the lines that they stand on.

use crate::reader::chars::is_binary;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{MAX_GAP_BYTES, MAX_ROW_BYTES};
use crate::reader::place::{lossy, Place};
use crate::reader::structure::cell_separator;
use crate::reader::words::trimmed;
use csv::{ByteRecord, ReaderBuilder, Terminator};
use std::cmp::Ordering;
use std::io::{self, Chain, Cursor, Read, Take};

/// Bytes a read. The first read's lines decide the separator.
const READ_BYTES: usize = 64 << 10;

/// The bytes that were looked at, the rest, and a line feed for a last line that has none.
type Text<R> = Chain<Chain<Cursor<Vec<u8>>, R>, &'static [u8]>;

/// Reads a table row by row.
pub struct Rows<R> {
    /// The `Take` is set anew for each row, to bound its length.
    csv: csv::Reader<LineFeeds<Take<Text<R>>>>,
    separator: char,
    /// Whether the first line has characters that no text has.
    pub looks_binary: bool,
}

impl<R: Read> Rows<R> {
    pub fn new(mut decoder: R) -> io::Result<Self> {
        let mut head = Vec::new();
        let mut first_bytes = decoder.by_ref().take(READ_BYTES as u64);
        first_bytes.read_to_end(&mut head)?;

        let text = lossy(&head);
        let separator = cell_separator(&text);
        let first_line = text.split(['\r', '\n']).next().unwrap_or_default();
        let looks_binary = first_line.contains(is_binary);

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
        row.follows_empty_row = false;
        loop {
            let line = self.csv.position().line();
            self.csv.get_mut().input.set_limit(MAX_ROW_BYTES);
            let result = self.csv.read_byte_record(&mut row.cells);
            let found = result.map_err(io::Error::from)?;

            let text = self.csv.get_ref();
            let end = self.csv.position();
            row.separator = self.separator;
            row.last_line = end.line() - 1;
            row.is_one_line = row.last_line == line && !text.at_end;
            if text.at_end && text.input.limit() == 0 {
                return Err(Cause::LongRow.at(Place::new(line, 1, "", "", "")));
            }
            if !found {
                return Ok(false);
            }
            if text.at_end {
                // The text ends in a line feed, so only an open quote makes a row run past it.
                row.last_line += 1;
                return Err(Cause::UnclosedCell.at(row.place(row.cells.len() - 1)));
            }
            if end.byte() - start > MAX_GAP_BYTES {
                return Err(Cause::LongGap.at(None));
            }
            if !row.is_empty() {
                return Ok(true);
            }
            row.follows_empty_row |= row.cells.len() > 1;
        }
    }
}

/// One row of a table. Its memory is reused for the next.
#[derive(Default)]
pub struct Row {
    pub cells: ByteRecord,
    /// The line on which it ends.
    last_line: u64,
    /// If set, its cells need not be searched for line feeds.
    is_one_line: bool,
    pub separator: char,
    /// Whether a row of several empty cells was skipped just above it.
    pub follows_empty_row: bool,
}

impl Row {
    /// A cell's text without the spaces, quotes and marks around it; empty past the row's end.
    pub fn text(&self, index: usize) -> String {
        let cell = lossy(self.cells.get(index).unwrap_or_default());
        trimmed(&cell).into()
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
        let rest = match self.cells.range(index) {
            Some(cell) => &self.cells.as_slice()[cell.start..],
            None => &[],
        };
        self.last_line - rest.iter().filter(|&&byte| byte == b'\n').count() as u64
    }

    /// The line on which the row ends.
    #[inline]
    pub fn last_line(&self) -> u64 {
        self.last_line
    }

    /// The first cell whose quotes span lines.
    pub fn first_multiline_cell(&self) -> Option<usize> {
        self.cells.iter().position(|cell| cell.contains(&b'\n'))
    }

    /// The first cell like ` "A` in `1, "A, B"`. A quote that is not a cell's first character is
    /// only text, so the separator after it still ends the cell.
    pub fn first_late_quote(&self) -> Option<usize> {
        self.cells.iter().position(|cell| {
            cell.starts_with(b" ") && cell.trim_ascii().starts_with(b"\"") && has_odd_quotes(cell)
        })
    }

    /// Whether a cell that spans lines was opened by a quote with nothing after it in its own cell,
    /// as a ditto mark has.
    pub fn has_lone_opening_quote(&self) -> bool {
        let cell_ends = [self.separator as u8, b'\n'];
        let opens_alone = |cell: &[u8]| cell.contains(&b'\n') && cell_ends.contains(&cell[0]);
        self.cells.iter().any(opens_alone)
    }

    /// Whether a cell ends in a quote without a partner. That is what `"C"` leaves over when its
    /// first quote closes a stray one further up.
    pub fn has_leftover_quote(&self) -> bool {
        self.cells
            .iter()
            .any(|cell| cell.ends_with(b"\"") && has_odd_quotes(cell))
    }

    /// The row's text, less the quotes around its cells.
    pub fn joined_cells(&self) -> String {
        let cells: Vec<_> = self.cells.iter().map(lossy).collect();
        cells.join(&self.separator.to_string())
    }

    /// Where a cell stands, or would if the row were longer.
    pub fn place(&self, index: usize) -> Place {
        let mut before = String::new();
        let mut spot = String::new();
        let mut after = String::new();
        for (column, cell) in self.cells.iter().map(lossy).enumerate() {
            match column.cmp(&index) {
                Ordering::Less => before += &format!("{cell}{}", self.separator),
                Ordering::Equal => spot += &cell,
                Ordering::Greater => after += &format!("{}{cell}", self.separator),
            }
        }
        if index >= self.cells.len() {
            before.pop();
        }
        Place::new(self.line(index), index as u64 + 1, &before, &spot, &after)
    }

    /// Where the row stands, with all of it as the spot.
    pub fn whole_place(&self) -> Place {
        Place::new(self.line(0), 1, "", &self.joined_cells(), "")
    }

    /// Whether no cell has text. Quotes alone, such as `""`, do not count as an empty row: that is
    /// how a table of one column writes an empty cell.
    #[inline]
    fn is_empty(&self) -> bool {
        let bytes = self.cells.as_slice();
        if bytes.iter().any(u8::is_ascii_alphanumeric) {
            return false;
        }
        let was_quoted = self.cells.len() == 1 && (bytes.is_empty() || bytes.contains(&b'\n'));
        !was_quoted && self.texts().all(|text| text.is_empty())
    }
}

fn has_odd_quotes(cell: &[u8]) -> bool {
    cell.iter().filter(|&&byte| byte == b'"').count() % 2 == 1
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
