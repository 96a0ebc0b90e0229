//! Reads one column of a table.
//!
//! `rows` cuts the text into rows of cells, `header` finds the column in the first of them, and
//! `cells` takes its value out of each row below. `totals` watches for a row that sums the others.

mod cells;
mod header;
mod row;
mod rows;
mod totals;

use self::cells::Cells;
use self::row::Row;
use self::rows::Rows;
use super::error::{Cause, ReadError};
use super::input::{Column, Input, Origin};
use super::note::Note;
use super::place::Place;
use super::sink::{Sink, Values};
use crate::machine::{Cores, Machine};
use crate::pipeline::{self, Stage};
use std::io::Read;

/// Values that go to the sink at a time. With their lines they stay in the second-level cache.
const BATCH_VALUES: usize = 8 << 10;
/// A guess at a row's length, to tell from a file's size whether a second thread pays.
const TYPICAL_ROW_BYTES: usize = 16;

/// Reads the values of `column` into `sink`.
pub fn read(
    machine: Machine,
    input: Input<'_>,
    column: &Column,
    sink: &mut impl Sink,
) -> Result<(), ReadError> {
    let cores = match input.origin {
        Origin::File(_) => machine.cores_for(input.origin.size().unwrap_or(0) / TYPICAL_ROW_BYTES),
        // A thread stuck in a read would hold up a refusal.
        _ => Cores::One,
    };
    let mut rows = Rows::new(input.bytes)?;
    match read_rows(cores, &mut rows, column, input.on_note, sink) {
        // A workbook would be refused for a name or a cell that is only noise.
        Err(ReadError::Refused(_)) if rows.looks_binary => Err(Cause::Binary.at(None)),
        result => result,
    }
}

fn read_rows(
    cores: Cores,
    rows: &mut Rows<impl Read + Send>,
    column: &Column,
    on_note: &dyn Fn(Note),
    sink: &mut impl Sink,
) -> Result<(), ReadError> {
    let mut first_rows = Vec::new();
    let mut row = Row::default();
    while first_rows.len() < header::ROWS_NEEDED && rows.next(&mut row)? {
        first_rows.push(std::mem::take(&mut row));
    }
    let header = header::find(&first_rows, column)?;
    let mut cells = Cells::new(&header, rows.separator, &first_rows[..header.rows_above])?;
    let mut first_rows = first_rows.into_iter().skip(header.rows_above);

    let mut last_row = Row::default();
    let mut fill = |batch: &mut Batch| -> Result<(), ReadError> {
        while batch.values.len() < BATCH_VALUES {
            match first_rows.next() {
                Some(first) => row = first,
                None if rows.next(&mut row)? => {}
                None => break,
            }
            if let Some(value) = cells.take(&row)? {
                batch.values.push(value);
                batch.lines.push(row.line_of(header.index));
                std::mem::swap(&mut row, &mut last_row);
            }
        }
        Ok(())
    };
    let mut has_failed = false;
    let produce = |batch: &mut Batch| {
        if has_failed {
            return Ok(false);
        }
        batch.values.clear();
        batch.lines.clear();
        batch.error = fill(batch).err();
        has_failed = batch.error.is_some();
        Ok(has_failed || !batch.values.is_empty())
    };
    // The place of the value that the sink may yet reject.
    let mut remembered = None;
    sink.expect(None, 0);
    let consume = |batch: &mut Batch| {
        match sink.accept(Values::Wide(&batch.values)) {
            Ok(None) => {}
            Ok(Some(index)) => remembered = Some(batch.place(index, header.index)),
            Err((index, rejection)) => {
                return Err(Cause::Rejected(rejection).at(batch.place(index, header.index)));
            }
        }
        match batch.error.take() {
            Some(error) => Err(error),
            None => Ok(()),
        }
    };
    pipeline::run(cores, Stage::Consume, produce, |_| {}, consume)?;

    cells.finish(&last_row)?;
    sink.finish()
        .map_err(|rejection| Cause::Rejected(rejection).at(remembered))?;
    header.notes.into_iter().for_each(on_note);
    Ok(())
}

/// Consecutive values on their way to the sink, with their lines.
#[derive(Default)]
struct Batch {
    values: Vec<i64>,
    lines: Vec<u64>,
    /// The error that ended the batch. It waits for the sink, which may reject an earlier value.
    error: Option<ReadError>,
}

impl Batch {
    /// The place of the value at `index`, which is from `column`. Both count from 0.
    fn place(&self, index: usize, column: usize) -> Place {
        let value = self.values[index].to_string();
        Place::new(self.lines[index], column as u64 + 1, "", &value, "")
    }
}
