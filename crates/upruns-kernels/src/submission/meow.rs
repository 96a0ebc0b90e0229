//! The largest queue of cat groups, by the greedy choice that `Walk` makes.

use super::input::read;
use crate::decimal::print::{Printer, Separator, PIECE};
use crate::isa::Isa;
use crate::queue::invert::invert;
use crate::queue::walk::{Walk, MARGIN};
use std::io::{Error, ErrorKind, Read, Result, Write};

/// Reads an input and writes its answer.
pub fn solve(isa: Isa, input: impl Read, mut output: impl Write) -> Result<()> {
    let row = read(isa, input, MARGIN)?;
    let row: Vec<u32> = row.into_iter().map(|time| time as u32).collect();
    let mut places = vec![0; row.len() - 2 * MARGIN];
    if invert(isa, &row[MARGIN..][..places.len()], 0, &mut places) < places.len() {
        return Err(Error::new(ErrorKind::InvalidData, "not a permutation"));
    }

    let (mut walk, mut piece) = (Walk::new(row, &places), vec![0; PIECE]);
    let mut printer = Printer::default();
    while !walk.is_done() {
        let len = walk.fill(&mut piece, |_| ());
        let end = if walk.is_done() {
            Separator::NEWLINE
        } else {
            Separator::SPACE
        };
        printer.print(isa, &piece[..len], 0..len, |_, _, _| Separator::SPACE, end);
        output.write_all(printer.text())?;
    }
    Ok(())
}
