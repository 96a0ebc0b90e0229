//! Safe Dictator Sort in one sweep: a value joins the first line whose last value is
//! smaller, or else opens a new line. That is where the passes would put it.

use super::streams::{read, Writer, WRITE_SIZE};
use crate::isa::Isa;
use crate::runs::dealer::Dealer;
use crate::runs::gather::{gather, is_gathered};
use std::io::{Read, Result, Write};

/// Reads an input and writes its answer.
pub fn solve(isa: Isa, input: impl Read, output: impl Write) -> Result<()> {
    let mut values = read(isa, input, 0)?;
    let mut dealer = Dealer::new(false);
    let mut runs = Vec::with_capacity(values.len());
    dealer.deal(isa, &values, &mut runs);
    if !is_gathered(&runs) {
        values = gather(&values, &runs, dealer.tails.len(), dealer.tails).0;
    }

    // A line's first value was refused by the line before, so lines end just where the
    // values stop rising.
    let between = |value, next| if value < next { b' ' } else { b'\n' };
    let mut writer = Writer::new(isa, output);
    for (i, piece) in values.chunks(WRITE_SIZE).enumerate() {
        let next = values.get((i + 1) * WRITE_SIZE).copied();
        writer.write(piece, next, between)?;
    }
    Ok(())
}
