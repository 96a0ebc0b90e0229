//! Reads one column of a table.

mod cells;
mod header;
mod rows;

use self::cells::Cells;
use self::rows::{Row, Rows};
use super::error::{Cause, ReadError};
use super::input::{Column, Input, Note, Origin};
use super::place::Place;
use super::sink::{Sink, Values};
use crate::machine::{Cores, Machine};
use crate::pipeline::{self, Stage};
use std::io::Read;

/// Values that go to the sink at a time. With their lines they stay in the second-level cache.
const BATCH: usize = 8 << 10;

pub fn read(
    machine: Machine,
    input: Input<'_>,
    column: &Column,
    sink: &mut impl Sink,
) -> Result<(), ReadError> {
    let cores = match input.origin {
        // Guess at rows of 16 bytes.
        Origin::File(_) => machine.cores_for(input.origin.size().unwrap_or(0) / 16),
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

#[derive(Default)]
struct Batch {
    values: Vec<i64>,
    lines: Vec<u64>,
    /// What ended it. This waits for the sink, which may reject an earlier value.
    error: Option<ReadError>,
}

fn read_rows(
    cores: Cores,
    rows: &mut Rows<impl Read + Send>,
    column: &Column,
    on_note: &dyn Fn(Note),
    sink: &mut impl Sink,
) -> Result<(), ReadError> {
    let (mut first_rows, mut row) = (Vec::new(), Row::default());
    while first_rows.len() < header::ROWS_NEEDED && rows.next(&mut row)? {
        first_rows.push(std::mem::take(&mut row));
    }
    let header = header::find(&first_rows, column, on_note)?;
    let mut first_rows = first_rows.into_iter().skip(header.rows_above);
    let (number, mut cells) = (header.index as u64 + 1, Cells::new(header));

    let mut fill = |batch: &mut Batch| -> Result<(), ReadError> {
        while batch.values.len() < BATCH {
            match first_rows.next() {
                Some(first) => row = first,
                None if rows.next(&mut row)? => {}
                None => break,
            }
            if let Some((value, line)) = cells.take(&row)? {
                batch.values.push(value);
                batch.lines.push(line);
            }
        }
        Ok(())
    };
    let take = |batch: &mut Batch| {
        batch.values.clear();
        batch.lines.clear();
        batch.error = fill(batch).err();
        Ok(!batch.values.is_empty() || batch.error.is_some())
    };
    let mut remembered = None;
    sink.expect(None, 0);
    pipeline::run(
        cores,
        Stage::Consume,
        take,
        |_| {},
        |batch| {
            let place = |at: usize| {
                let value = batch.values[at].to_string();
                Place::new(batch.lines[at], number, "", &value, "")
            };
            match sink.accept(Values::Wide(&batch.values)) {
                Ok(None) => {}
                Ok(Some(at)) => remembered = Some(place(at)),
                Err((at, why)) => return Err(Cause::Rejected(why).at(place(at))),
            }
            batch.error.take().map_or(Ok(()), Err)
        },
    )?;
    (sink.finish()).map_err(|why| Cause::Rejected(why).at(remembered))?;
    cells.last_note().into_iter().for_each(on_note);
    Ok(())
}
