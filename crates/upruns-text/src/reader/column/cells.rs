//! Takes the value out of each row below the header. A row that cannot be trusted is refused, and
//! one that is only unusual gets a note.

use super::header::Header;
use super::rows::Row;
use super::totals::Totals;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::MAX_VALUES;
use crate::reader::note::{Lines, Note};
use crate::reader::words::{integer, is_fence, is_integer, trimmed};

/// Takes the rows below a header in order, and gathers the notes on them.
pub struct Cells {
    header: Header,
    /// The line on which the next row starts, unless empty ones come first.
    next_line: u64,
    /// The latest row with a value.
    last_row: Row,
    /// Whether a line of backticks or tildes has closed a Markdown block.
    is_after_fence: bool,
    totals: Totals,
    /// The lines of empty rows that were skipped.
    empty: Lines,
    /// The lines of rows with an unusual number of cells.
    uneven: Lines,
    /// The lines on which a quote opens that may have joined several rows into one.
    joined: Lines,
}

impl Cells {
    /// `above` are the titles and the header.
    pub fn new(header: Header, above: &[Row]) -> Cells {
        let mut cells = Cells {
            header,
            next_line: above.last().map_or(1, |row| row.last_line() + 1),
            last_row: Row::default(),
            is_after_fence: false,
            totals: Totals::default(),
            empty: Lines::default(),
            uneven: Lines::default(),
            joined: Lines::default(),
        };
        for row in above {
            if let Some(cell) = row.first_multiline_cell() {
                if cells.lines_like_rows(row) > 0 {
                    cells.joined.add(row.line(cell));
                }
            }
        }
        cells
    }

    /// The row's value, or `None` for the end of a Markdown block. To keep the row without copying
    /// it, this may swap it for an old one.
    #[inline]
    pub fn take(&mut self, row: &mut Row) -> Result<Option<i64>, ReadError> {
        let Header { index, width, .. } = self.header;
        if self.is_after_fence {
            return Err(Cause::AfterFence.at(row.whole_place()));
        }
        // A separator inside a cell that has no quotes shifts the cells after it.
        let cells = row.cells.len();
        if (width..cells).any(|extra| !row.text(extra).is_empty()) {
            let error = Cause::WideRow { cells, width }.at(row.whole_place());
            return Err(self.quote_error(row).unwrap_or(error));
        }
        let value = match value(row, index) {
            Ok(value) => value,
            Err(_) if cells == 1 && is_fence(&row.text(0)) => {
                self.is_after_fence = true;
                return Ok(None);
            }
            Err(cause) => return Err(self.quote_error(row).unwrap_or(cause.at(row.place(index)))),
        };
        if self.totals.count() == MAX_VALUES {
            return Err(Cause::TooLong.at(row.place(index)));
        }
        if row.last_line() != self.next_line || cells != self.header.usual_width {
            self.check_unusual(row)?;
        }
        self.totals.add(row, value)?;
        self.next_line = row.last_line() + 1;
        std::mem::swap(row, &mut self.last_row);
        Ok(Some(value))
    }

    /// The notes on all rows.
    pub fn finish(self) -> Result<Vec<Note>, ReadError> {
        let notes = [
            self.joined.note(Note::QuoteJoinsLines),
            self.uneven.note(Note::UnevenRow),
            self.empty.note(Note::Empty),
            self.totals.finish(&self.last_row)?,
        ];
        Ok(notes.into_iter().flatten().collect())
    }

    /// Looks into a row that follows empty ones, spans lines, or has an unusual number of cells.
    #[cold]
    fn check_unusual(&mut self, row: &Row) -> Result<(), ReadError> {
        // An empty line is an empty cell only in a table of one column.
        if row.follows_empty_row || self.header.usual_width == 1 {
            for line in self.next_line..row.line(0) {
                self.empty.add(line);
            }
        }
        if !self.header.expects_width(row.cells.len()) {
            self.uneven.add(row.line(0));
            // It may be the rest of a cell whose opening quote closed a stray one in the row above.
            if let Some(cell) = self.last_row.first_multiline_cell() {
                self.joined.add(self.last_row.line(cell));
            }
        }
        if let Some(cell) = row.first_multiline_cell() {
            // Either sign alone can come from a real cell of several lines.
            let holds_rows = self.lines_like_rows(row) > 1;
            let has_leftover_quote = row.has_leftover_quote();
            if holds_rows && has_leftover_quote {
                return Err(Cause::QuoteJoinsRows.at(row.place(cell)));
            }
            if holds_rows || has_leftover_quote || row.has_lone_opening_quote() {
                self.joined.add(row.line(cell));
            }
        }
        Ok(())
    }

    /// The refusal for a bad row whose real fault is likely a quote, since its symptom would mislead.
    #[cold]
    fn quote_error(&self, row: &Row) -> Option<ReadError> {
        if let Some(cell) = row.first_multiline_cell() {
            if self.lines_like_rows(row) > 1
                || cell == self.header.index
                || row.cells.len() != self.header.width
            {
                return Some(Cause::QuoteJoinsRows.at(row.place(cell)));
            }
        }
        let cell = row.first_late_quote()?;
        Some(Cause::SpaceBeforeQuote.at(row.place(cell)))
    }

    /// How many of the lines of `row` would be rows with a value if it had no quotes.
    fn lines_like_rows(&self, row: &Row) -> usize {
        let least_width = self.header.usual_width.min(self.header.width);
        let is_like_row = |line: &&str| {
            let cells: Vec<&str> = line.split(row.separator).map(trimmed).collect();
            let Some(extra) = cells.len().checked_sub(least_width) else {
                return false;
            };
            // Each extra cell, from a separator in quotes, may have pushed the value to the right.
            let mut candidates = cells.iter().skip(self.header.index).take(1 + extra);
            candidates.any(|cell| is_integer(cell))
        };
        row.joined_cells().split('\n').filter(is_like_row).count()
    }
}

/// The integer in the row's cell at `index`.
#[inline]
fn value(row: &Row, index: usize) -> Result<i64, Cause> {
    let cell = row.cells.get(index).ok_or(Cause::MissingCell)?;
    if let Some(value) = plain_integer(cell.trim_ascii()) {
        return Ok(value);
    }
    match row.text(index).as_str() {
        "" => Err(Cause::EmptyCell),
        text => integer(text),
    }
}

/// Reads what nearly every cell holds, without making text of it. Eighteen digits cannot overflow.
#[inline]
fn plain_integer(cell: &[u8]) -> Option<i64> {
    let digits = cell.strip_prefix(b"-").unwrap_or(cell);
    if !(1..=18).contains(&digits.len()) {
        return None;
    }
    let mut value = 0;
    for &byte in digits {
        if !byte.is_ascii_digit() {
            return None;
        }
        value = value * 10 + i64::from(byte - b'0');
    }
    Some(if cell[0] == b'-' { -value } else { value })
}
