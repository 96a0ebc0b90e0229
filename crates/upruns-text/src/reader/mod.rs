//! Reads a list as people write it, or says why it cannot.
//!
//! `decode` makes UTF-8 of the input, `chunks` cuts that between words, and `titles` skips what
//! stands above the list. A plain chunk then goes through the `decimal` kernels, and any other
//! through `lexer`, so tolerance costs clean input nothing. `tally` holds the numbers against the
//! count and hands them to a [`Sink`].

mod chain;
mod chars;
mod chunks;
mod decode;
pub mod escape;
pub mod fault;
mod lexer;
mod numbers;
pub mod place;
mod tally;
mod titles;

use self::chunks::{Chunk, Chunks};
use self::fault::{Fault, ReadError};
use self::numbers::Numbers;
use self::tally::Tally;
use crate::machine::cores::Cores;
use crate::machine::relay::{relay, Own};
use crate::machine::Machine;
use std::io::Read;

/// The longest list that is read.
pub const MAX_VALUES: usize = 1_000_000_000;

/// A list that is yet to be read.
pub struct Input<'a> {
    /// Its text.
    pub bytes: &'a mut (dyn Read + Send),
    /// Where that comes from.
    pub origin: Origin,
    /// Whether the first number is the count of the others.
    pub counted: bool,
    /// Told how many title lines were skipped, if any, and how the first begins.
    pub on_titles: &'a dyn Fn(usize, &str),
}

/// What kind of thing an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A regular file with this many bytes left. Reading never waits, and ends.
    File(u64),
    /// A pipe or device, which may stall or never end.
    Stream,
    /// Someone typing, who wants the answer as soon as the list is whole.
    Terminal,
}

/// Some consecutive values of a list.
#[derive(Clone, Copy)]
pub enum Values<'a> {
    /// All fit in 32 bits.
    Narrow(&'a [i32]),
    /// Some may not.
    Wide(&'a [i64]),
}

/// Takes a list's values as they are read.
pub trait Sink: Send {
    /// Comes first. The count may lie; memory for `believed` values is safe to reserve.
    fn expect(&mut self, count: Option<usize>, believed: usize);

    /// Takes the next values, or refuses the one at an index. It may also name a suspect, whose
    /// place is kept in case `finish` blames it.
    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Fault)>;

    /// Comes last. A fault is that of the latest suspect.
    fn finish(&mut self) -> Result<(), Fault> {
        Ok(())
    }
}

#[derive(Default)]
struct Piece {
    chunk: Chunk,
    numbers: Numbers,
}

/// Reads the whole list into `sink`.
pub fn read(machine: Machine, input: Input<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    let mut chunks = Chunks::new(input.bytes);
    let opening = titles::skip(&mut chunks, input.counted, input.origin, input.on_titles)?;
    let mut tally = Tally::new(
        sink,
        input.counted,
        input.origin,
        opening.lexer,
        opening.position,
    );

    let mut numbers = Numbers::default();
    numbers.read_plain(machine.isa, opening.text.as_bytes());
    tally.add(opening.text.as_bytes(), &mut numbers)?;

    if input.origin == Origin::Terminal {
        let mut chunk = Chunk::default();
        while !tally.is_whole() && chunks.next(&mut chunk, chunks::SMALL)? {
            numbers.read_plain(machine.isa, chunk.text());
            tally.add(chunk.text(), &mut numbers)?;
        }
        return tally.finish();
    }
    let cores = match input.origin {
        Origin::File(_) => machine.cores_for(tally.expected()),
        // A thread stuck in a read would hold up a refusal, and the program that feeds the pipe
        // has a use for the other core.
        _ => Cores::One,
    };
    let size = cores.piece_size(chunks::LARGE, tally.expected());
    relay(
        cores,
        Own::Give,
        |piece: &mut Piece| Ok(chunks.next(&mut piece.chunk, size)?),
        |piece| piece.numbers.read_plain(machine.isa, piece.chunk.text()),
        |piece| tally.add(piece.chunk.text(), &mut piece.numbers),
    )?;
    tally.finish()
}

/// Reads a list of any 64-bit values.
pub fn read_list(machine: Machine, input: Input<'_>) -> Result<Vec<i64>, ReadError> {
    let mut list = Vec::new();
    read(machine, input, &mut list)?;
    Ok(list)
}

impl Sink for Vec<i64> {
    fn expect(&mut self, _: Option<usize>, believed: usize) {
        self.reserve_exact(believed);
    }

    fn accept(&mut self, values: Values<'_>) -> Result<Option<usize>, (usize, Fault)> {
        match values {
            Values::Narrow(values) => self.extend(values.iter().map(|&value| i64::from(value))),
            Values::Wide(values) => self.extend(values),
        }
        Ok(None)
    }
}
