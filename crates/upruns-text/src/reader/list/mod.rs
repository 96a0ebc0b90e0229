//! Reads a text in which every number belongs to the list.
//!
//! `chunks` cuts the text between words, and `titles` skips what stands above the list. `numbers`
//! gives each chunk to the vector kernels, and only one that they decline to the `lexer`, so
//! tolerance costs clean input nothing. `counter` checks the numbers against the count and hands
//! them to the sink. Last, `tables` looks at the first lines for signs that they are a table.

mod chunks;
mod counter;
mod groups;
mod lexer;
mod lines;
mod numbers;
mod tables;
mod titles;

use self::chunks::{Chunk, Chunks};
use self::counter::Counter;
use self::numbers::Numbers;
use self::tables::Look;
use super::error::{Cause, Clue, ReadError};
use super::input::{Input, Layout, Note, Origin};
use super::sink::Sink;
use crate::machine::{Cores, Machine};
use crate::pipeline::{self, Stage};
use std::io::Read;

pub fn read(machine: Machine, input: Input<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    let (counted, on_note) = (input.layout == Layout::Counted, input.on_note);
    let mut chunks = Chunks::new(input.bytes);
    let result = titles::skip(&mut chunks, counted, input.origin, on_note).and_then(|start| {
        let counter = Counter::new(sink, counted, input.origin, start.lexer, start.position);
        read_numbers(machine, input.origin, &start.text, &mut chunks, counter)
    });
    if let Err(mut error) = result {
        if let ReadError::Refused(refusal) = &mut error {
            refusal.clue = tables::clue_for_refusal(chunks.head());
        }
        return Err(error);
    }
    match (tables::look(chunks.head()), counted) {
        (Look::Table(clue, place), false) => return Err(Cause::Table(clue).at(place)),
        (Look::Doubtful, false) => on_note(Note::RowsAsList),
        // A count that matches makes it a list, though a table's first cell may match by chance.
        (Look::Table(Clue::Header | Clue::NumberedRows, _), true) => on_note(Note::RowsAsList),
        _ => {}
    }
    Ok(())
}

#[derive(Default)]
struct Piece {
    chunk: Chunk,
    numbers: Numbers,
}

/// Gives `counter` the text `first`, and then the remaining chunks.
fn read_numbers(
    machine: Machine,
    origin: Origin,
    first: &str,
    chunks: &mut Chunks<impl Read + Send>,
    mut counter: Counter<'_, impl Sink>,
) -> Result<(), ReadError> {
    let mut numbers = Numbers::default();
    numbers.read_plain(machine.isa, first.as_bytes());
    counter.add(first.as_bytes(), &mut numbers)?;

    if origin == Origin::Terminal {
        let mut chunk = Chunk::default();
        while !counter.is_whole() && chunks.next(&mut chunk, chunks::SMALL)? {
            numbers.read_plain(machine.isa, chunk.text());
            counter.add(chunk.text(), &mut numbers)?;
        }
        return counter.finish();
    }
    let cores = match origin {
        Origin::File(_) => machine.cores_for(counter.expected()),
        // A thread stuck in a read would hold up a refusal, and the program that feeds the pipe
        // has a use for the other core.
        _ => Cores::One,
    };
    let size = cores.piece_size(chunks::LARGE);
    pipeline::run(
        cores,
        Stage::Consume,
        |piece: &mut Piece| chunks.next(&mut piece.chunk, size),
        |piece| piece.numbers.read_plain(machine.isa, piece.chunk.text()),
        |piece| counter.add(piece.chunk.text(), &mut piece.numbers),
    )?;
    counter.finish()
}
