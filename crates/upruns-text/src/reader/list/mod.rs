//! Reads a text in which every number belongs to the list.
//!
//! `chunks` cuts the text between words, and `titles` skips what stands above the list. `numbers`
//! gives each chunk to the vector kernels, and only one that they decline to the `lexer`, so
//! tolerance costs clean input nothing. `counter` checks the numbers against the count and hands
//! them to the sink. A second reading shows in the text's `start`, or in its `separators`.

mod chunks;
mod counter;
mod lexer;
mod numbers;
mod separators;
mod start;
mod titles;

use self::chunks::{Chunk, Chunks};
use self::counter::Counter;
use self::numbers::Numbers;
use self::start::Start;
use super::error::ReadError;
use super::input::{Input, Layout, Origin};
use super::note::Note;
use super::sink::Sink;
use crate::machine::{Cores, Machine};
use crate::pipeline::{self, Stage};
use std::io::Read;

/// Reads a list, with or without its count, into `sink`.
pub fn read(machine: Machine, input: Input<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    let counted = input.layout == Layout::Counted;
    let mut chunks = Chunks::new(input.bytes);
    let mut start = Start::default();

    let mut result =
        titles::skip(&mut chunks, counted, input.origin, &mut start).and_then(|text| {
            // The note comes first, since a skipped line may be why the list is refused.
            if !start.titles.is_empty() {
                let places = start.titles.iter().map(|title| title.place.clone());
                (input.on_note)(Note::Titles(places.collect()));
            }
            let mut counter = Counter::new(sink, counted, input.origin, &mut start);
            read_numbers(machine, input.origin, &text, &mut chunks, &mut counter)
        });
    if let Err(ReadError::Refused(refusal)) = &mut result {
        refusal.looks_like_table = start.looks_like_table();
    }
    result
}

/// A chunk on its way through the pipeline.
#[derive(Default)]
struct Piece {
    chunk: Chunk,
    numbers: Numbers,
}

/// Gives `counter` the `text` that was read with the titles, and then the remaining chunks.
fn read_numbers(
    machine: Machine,
    origin: Origin,
    text: &str,
    chunks: &mut Chunks<impl Read + Send>,
    counter: &mut Counter<'_, impl Sink>,
) -> Result<(), ReadError> {
    let mut numbers = Numbers::default();
    numbers.read_plain(machine.isa, text.as_bytes());
    counter.add(text.as_bytes(), &mut numbers)?;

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
