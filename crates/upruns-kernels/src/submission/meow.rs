//! The largest queue of cat groups, by the greedy choice that `Walk` makes.

use super::streams::{read, Writer, WRITE_SIZE};
use crate::isa::Isa;
use crate::queue::invert::invert;
use crate::queue::walk::{Walk, MARGIN};
use std::io::{Error, ErrorKind, Read, Result, Write};

/// Reads an input and writes its answer.
pub fn solve(isa: Isa, input: impl Read, output: impl Write) -> Result<()> {
    let row = read(isa, input, MARGIN)?;
    let row: Vec<u32> = row.into_iter().map(|time| time as u32).collect();
    let mut places = vec![0; row.len() - 2 * MARGIN];
    if invert(isa, &row[MARGIN..][..places.len()], MARGIN, &mut places) < places.len() {
        return Err(Error::new(ErrorKind::InvalidData, "not a permutation"));
    }

    let (mut walk, mut piece) = (Walk::new(row, places), vec![0; WRITE_SIZE]);
    let mut writer = Writer::new(isa, output);
    while !walk.is_done() {
        let len = walk.fill(&mut piece);
        let next = if walk.is_done() { None } else { Some(0) };
        writer.write(&piece[..len], next, |_, _| b' ')?;
    }
    Ok(())
}
