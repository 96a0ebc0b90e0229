//! Takes the value out of each row below the header, and refuses a row that may not be what it
//! seems.

use super::header::Header;
use super::row::{is_line_end, Row};
use super::totals::Totals;
use crate::reader::chars::is_fence;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::MAX_VALUES;
use crate::reader::number;
use crate::reader::place::lossy;

/// Takes the rows below a header in order.
pub struct Cells {
    /// The column, from 0.
    index: usize,
    /// How many cells the table has.
    width: usize,
    separator: u8,
    /// How many values came so far.
    count: usize,
    /// How many cells the first row of values has.
    first_width: Option<usize>,
    /// The refusal for the first row that lacks cells. It holds if `has_later_number`, since only
    /// then could the value be that of a later column.
    short_row: Option<ReadError>,
    has_later_number: bool,
    /// Whether a line of backticks or tildes has closed a Markdown block.
    is_after_fence: bool,
    totals: Totals,
}

impl Cells {
    /// `above` are the titles and the header.
    pub fn new(header: &Header, separator: u8, above: &[Row]) -> Result<Cells, ReadError> {
        let cells = Cells {
            index: header.index,
            width: header.width,
            separator,
            count: 0,
            first_width: None,
            short_row: None,
            has_later_number: false,
            is_after_fence: false,
            totals: Totals::new(header.index),
        };
        for row in above {
            cells.check_quotes(row)?;
        }
        Ok(cells)
    }

    /// The row's value, or `None` for the end of a Markdown block.
    #[inline]
    pub fn take(&mut self, row: &Row) -> Result<Option<i64>, ReadError> {
        if self.is_after_fence {
            return Err(Cause::AfterFence.at(row.whole_place()));
        }
        if row.inner_line_ends > 0 {
            self.check_quotes(row)?;
        }
        let value = match value(row, self.index) {
            Ok(value) => value,
            Err(_) if row.width() == 1 && is_fence(&row.text(0)) => {
                self.is_after_fence = true;
                return Ok(None);
            }
            Err(cause) => return Err(cause.at(row.place(self.index))),
        };
        if self.count == MAX_VALUES {
            return Err(Cause::TooLong.at(row.place(self.index)));
        }
        self.count += 1;

        let first_width = *self.first_width.get_or_insert(row.width());
        if row.width() != self.width || first_width != self.width {
            self.check_width(row, first_width)?;
        }
        let mut later = self.index + 1..row.width();
        self.has_later_number = self.has_later_number || later.any(|it| has_digit(row.bytes(it)));
        self.totals.add(row, value)?;
        Ok(Some(value))
    }

    /// Checks what only the whole table shows. `last` is its last row with a value.
    pub fn finish(self, last: &Row) -> Result<(), ReadError> {
        match self.short_row {
            Some(refusal) if self.has_later_number => Err(refusal),
            _ => self.totals.finish(last),
        }
    }

    /// Refuses quotes that take in a line end and what could be a row's value, as two ditto marks do.
    #[cold]
    fn check_quotes(&self, row: &Row) -> Result<(), ReadError> {
        let is_separator = |byte: &u8| *byte == self.separator;
        for cell in 0..row.width() {
            let text = row.bytes(cell);
            let has_whole_row = text.split(is_separator).count() >= self.width.min(row.width());
            if !has_whole_row || !text.iter().any(is_line_end) {
                continue;
            }
            // If the quotes are only text, the first line goes on from the cells before it.
            let mut first_column = cell;
            for line in text.split(is_line_end) {
                let mut parts = (first_column..).zip(line.split(is_separator));
                let part = parts.find(|&(column, _)| column == self.index);
                if part.is_some_and(|(_, part)| number::parse(lossy(part).trim()).is_ok()) {
                    return Err(Cause::QuoteOrText.at(row.place(cell)));
                }
                first_column = 0;
            }
        }
        Ok(())
    }

    /// A separator inside a cell without quotes, or a lost cell, moves the cells after it.
    fn check_width(&mut self, row: &Row, first_width: usize) -> Result<(), ReadError> {
        let (cells, width) = (row.width(), self.width);
        let refusal = |width| Cause::UnevenRow { cells, width }.at(row.whole_place());
        let is_filled = |index| !row.bytes(index).is_empty() && !row.text(index).is_empty();
        if (width..cells).any(is_filled) {
            return Err(refusal(width));
        }
        // An empty cell too many may be the last column's, unless every row has it.
        let is_last_column = self.index + 1 == width;
        if cells != first_width && cells.max(first_width) > width && !is_last_column {
            return Err(refusal(first_width));
        }
        if cells < width && self.short_row.is_none() {
            self.short_row = Some(refusal(width));
        }
        Ok(())
    }
}

/// The whole number in the row's cell at `index`.
#[inline]
fn value(row: &Row, index: usize) -> Result<i64, Cause> {
    if let Some(value) = plain_integer(row.bytes(index).trim_ascii()) {
        return Ok(value);
    }
    match row.text(index).as_str() {
        _ if index >= row.width() => Err(Cause::MissingCell),
        _ if row.bytes(index).iter().any(is_line_end) => Err(Cause::QuoteOrText),
        "" => Err(Cause::EmptyCell),
        text => number::parse(text),
    }
}

/// Reads what nearly every cell holds, without making text of it. Eighteen digits cannot overflow.
#[inline]
fn plain_integer(cell: &[u8]) -> Option<i64> {
    let cell = match cell {
        [b'"', quoted @ .., b'"'] => quoted,
        bare => bare,
    };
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

/// Whether a cell has a digit, and no letter before it.
#[inline]
fn has_digit(cell: &[u8]) -> bool {
    let first = cell.iter().find(|byte| byte.is_ascii_alphanumeric());
    first.is_some_and(u8::is_ascii_digit)
}
