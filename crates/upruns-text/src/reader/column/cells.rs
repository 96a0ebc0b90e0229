//! Takes the value out of each row below the header, and refuses a row that cannot be trusted.

use super::header::Header;
use super::rows::Row;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::Note;
use crate::reader::limits::MAX_VALUES;
use crate::reader::words::{integer, is_fence};

/// With fewer values above it, a value is their sum by chance too often, as in 1, 2, 3.
const LEAST_SUMMED: usize = 3;

pub struct Cells {
    header: Header,
    /// How many values came so far.
    count: usize,
    /// Their sum, wrapped around, to tell a total by.
    sum: i64,
    /// The line of the latest value, if that is the sum of those above.
    line_of_sum: Option<u64>,
    after_fence: bool,
}

impl Cells {
    pub fn new(header: Header) -> Cells {
        Cells {
            header,
            count: 0,
            sum: 0,
            line_of_sum: None,
            after_fence: false,
        }
    }

    /// The row's value and its line, or `None` for the end of a Markdown block.
    #[inline]
    pub fn take(&mut self, row: &Row) -> Result<Option<(i64, u64)>, ReadError> {
        let Header { index, width, .. } = self.header;
        if self.after_fence {
            return Err(Cause::AfterFence.at(row.whole_place()));
        }
        // A separator inside a cell that has no quotes shifts the cells after it.
        if (width..row.cells.len()).any(|extra| !row.text(extra).is_empty()) {
            let cells = row.cells.len();
            return Err(Cause::WideRow { cells, width }.at(row.whole_place()));
        }
        let value = match value(row, index) {
            Ok(value) if self.count < MAX_VALUES => value,
            Ok(_) => return Err(Cause::TooLong.at(row.place(index))),
            Err(_) if row.cells.len() == 1 && is_fence(&row.text(0)) => {
                self.after_fence = true;
                return Ok(None);
            }
            Err(cause) => return Err(cause.at(row.place(index))),
        };
        let (line, is_sum) = (row.line(index), value == self.sum && value != 0);
        if is_sum && row.texts().any(|text| says_total(&text)) {
            return Err(Cause::TotalRow.at(row.whole_place()));
        }
        self.line_of_sum = (is_sum && self.count >= LEAST_SUMMED).then_some(line);
        (self.count, self.sum) = (self.count + 1, self.sum.wrapping_add(value));
        Ok(Some((value, line)))
    }

    /// A total without a label, or with one in another language, can only be suspected.
    pub fn last_note(&self) -> Option<Note> {
        self.line_of_sum.map(|line| Note::LastIsSum { line })
    }
}

#[inline]
fn value(row: &Row, index: usize) -> Result<i64, Cause> {
    let cell = row.cells.get(index).ok_or(Cause::MissingCell)?;
    if let Some(value) = plain_integer(cell.trim_ascii()) {
        return Ok(value);
    }
    match &*row.text(index) {
        "" => Err(Cause::EmptyCell),
        text => integer(text),
    }
}

/// Reads what nearly every cell holds, without making text of it. Eighteen digits cannot overflow.
fn plain_integer(cell: &[u8]) -> Option<i64> {
    let digits = cell.strip_prefix(b"-").unwrap_or(cell);
    if !(1..=18).contains(&digits.len()) {
        return None;
    }
    let push =
        |value: i64, &byte: &u8| Some(value * 10 + i64::from(char::from(byte).to_digit(10)?));
    let value = digits.iter().try_fold(0, push)?;
    Some(if cell[0] == b'-' { -value } else { value })
}

fn says_total(text: &str) -> bool {
    let text = text.to_lowercase();
    text.contains("total") || text.trim_end_matches(':') == "sum"
}
