//! Writes lists of integers piece by piece, so that one piece is printed while another is written.

use crate::machine::Machine;
use crate::pipeline::{self, Stage};
use std::io::{self, Write};
use upruns_kernels::decimal::print::{Printer, Separator, PIECE};

/// Writes `values`. `between(index, value, next)` follows each but the last, and `end` that one.
pub fn write_slice<T: Copy + Ord + Into<i64> + Sync>(
    machine: Machine,
    values: &[T],
    between: impl Fn(usize, T, T) -> Separator + Sync,
    end: Separator,
    out: &mut (dyn Write + Send),
) -> io::Result<()> {
    let cores = machine.cores_for(values.len());
    let size = cores.piece_size(PIECE);
    let mut starts = (0..values.len()).step_by(size);
    pipeline::run(
        cores,
        Stage::Consume,
        |(start, _): &mut (usize, Printer)| Ok(starts.next().map(|next| *start = next).is_some()),
        |(start, printer)| {
            let piece = *start..values.len().min(*start + size);
            printer.print(machine.isa, values, piece, &between, end);
        },
        |(_, printer)| out.write_all(printer.text()),
    )
}

/// Writes `len` values while they are still being computed. `between` follows each but the last,
/// and `end` that one.
///
/// `fill` puts the next values at the start of a buffer of some thousands, and returns how many.
pub fn write_stream(
    machine: Machine,
    len: usize,
    mut fill: impl FnMut(&mut [u32]) -> usize + Send,
    between: Separator,
    end: Separator,
    out: &mut (dyn Write + Send),
) -> io::Result<()> {
    #[derive(Default)]
    struct Piece {
        values: Vec<u32>,
        is_last: bool,
        printer: Printer,
    }

    let (cores, mut left) = (machine.cores_for(len), len);
    pipeline::run(
        cores,
        Stage::Produce,
        |piece: &mut Piece| {
            if left == 0 {
                return Ok(false);
            }
            piece.values.resize(cores.piece_size(PIECE), 0);
            let filled = fill(&mut piece.values);
            piece.values.truncate(filled);
            left -= filled;
            piece.is_last = left == 0;
            Ok(true)
        },
        |Piece {
             values,
             is_last,
             printer,
         }| {
            let end = if *is_last { end } else { between };
            printer.print(machine.isa, values, 0..values.len(), |_, _, _| between, end);
        },
        |piece| out.write_all(piece.printer.text()),
    )
}
