//! Reads a text in which every number belongs to the list.
//!
//! `chunks` cuts the text between words, and `titles` skips what stands above the list. `numbers`
//! gives each chunk to the vector kernels, and only one that they decline to the `lexer`, so
//! tolerance costs clean input nothing. `counter` checks the numbers against the count and hands
//! them to the sink; without a count, `gaps` watches for missing values instead. Last, the text's
//! first lines are searched for signs that it is a table.

mod chunks;
mod counter;
mod gaps;
mod groups;
mod lexer;
mod numbers;
mod titles;

use self::chunks::{Chunk, Chunks, HEAD_BYTES};
use self::counter::{Count, Counter};
use self::gaps::Gaps;
use self::lexer::Lexer;
use self::numbers::Numbers;
use self::titles::ListStart;
use super::error::{Cause, Clue, ReadError};
use super::input::{Input, Layout, Origin};
use super::note::Note;
use super::place::{lossy, shown};
use super::sink::Sink;
use super::structure::{count_looks_like_value, starts_with_lone_number, Table};
use crate::encoding::transcoded;
use crate::machine::{Cores, Machine};
use crate::pipeline::{self, Stage};
use std::io::Read;

/// Reads a list, with or without its count, into `sink`.
pub fn read(machine: Machine, input: Input<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    let counted = input.layout == Layout::Counted;
    // What is typed has no byte order mark, and the search for one would wait for three bytes.
    let text: Box<dyn Read + Send> = match input.origin {
        Origin::Terminal => Box::new(input.bytes),
        _ => Box::new(transcoded(input.bytes)),
    };
    let mut chunks = Chunks::new(text);

    let start = titles::skip(&mut chunks, counted, input.origin)
        .map_err(|error| with_clue(error, chunks.head()))?;
    if !start.titles.is_empty() {
        (input.on_note)(Note::Titles(start.titles.clone()));
    }
    let mut counter = Counter::new(sink, counted, input.origin, &start);
    read_numbers(machine, input.origin, &start, &mut chunks, &mut counter)
        .map_err(|error| with_clue(error, chunks.head()))?;

    let head = lossy(chunks.head());
    let is_cut = chunks.head().len() == HEAD_BYTES;
    let notes = match counter.count() {
        Some(count) => notes_with_count(&head, is_cut, &start, count),
        None => notes_without_count(&Table::new(&head, is_cut), counter.gaps())?,
    };
    notes.into_iter().for_each(input.on_note);
    Ok(())
}

/// A chunk on its way through the pipeline.
#[derive(Default)]
struct Piece {
    chunk: Chunk,
    numbers: Numbers,
}

/// Gives `counter` the text that was read with the titles, and then the remaining chunks.
fn read_numbers(
    machine: Machine,
    origin: Origin,
    start: &ListStart,
    chunks: &mut Chunks<impl Read + Send>,
    counter: &mut Counter<'_, impl Sink>,
) -> Result<(), ReadError> {
    let mut numbers = Numbers::default();
    numbers.read_plain(machine.isa, start.text.as_bytes());
    counter.add(start.text.as_bytes(), &mut numbers)?;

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

/// The notes for a list whose count matched. Such a text is never refused, but its first value may
/// have matched by chance.
fn notes_with_count(head: &str, is_cut: bool, start: &ListStart, count: &Count) -> Vec<Note> {
    let mut notes = Vec::new();
    let list = titles::lookahead(head.get(start.offset..).unwrap_or_default());
    if count_looks_like_value(list, !start.titles.is_empty()) {
        notes.push(Note::CountLikeValue {
            line: count.place.line,
            count: count.value,
        });
    }
    // The contest's own format is spared the search for a table.
    if !starts_with_lone_number(list) {
        if let Some((Clue::Header | Clue::NumberedRows, first_row)) =
            Table::new(head, is_cut).sure_clue()
        {
            let line = first_row.line;
            notes.push(Note::RowsAsList { line });
        }
    }
    notes
}

/// Refuses what is plainly a table, and gives the notes for anything else.
fn notes_without_count(table: &Table<'_>, gaps: &Gaps) -> Result<Vec<Note>, ReadError> {
    if let Some((clue, first_row)) = table.sure_clue() {
        return Err(Cause::Table(clue).at(first_row));
    }
    let mut notes = Vec::new();
    notes.extend(gaps.split_note().or_else(|| table.note()));
    notes.extend(gaps.empty_note());
    Ok(notes)
}

/// Adds to a refusal what the text that starts with `head` may have been meant as.
fn with_clue(mut error: ReadError, head: &[u8]) -> ReadError {
    if let ReadError::Refused(refusal) = &mut error {
        let head = lossy(head);
        let table = Table::of_first_lines(&head);
        refusal.clue = table.weak_clue().or_else(|| digit_groups(table.rows()));
    }
    error
}

/// Finds what a list without a count would be refused for, such as `1,000`.
fn digit_groups(rows: &[&str]) -> Option<Clue> {
    for row in rows {
        if let Err(error) = Lexer::new(false).read(&format!("{row}\n"), |_, _| {}) {
            if let Cause::Ambiguous(text) = error.cause {
                return Some(Clue::DigitGroups(shown(&text)));
            }
        }
    }
    None
}
