//! Writes lists of integers piece by piece, so that one piece is printed while another is written.

use crate::machine::{Cores, Machine};
use crate::pipeline::{self, Stage};
use std::io::{self, Write};
use std::ops::Range;
use upruns_kernels::decimal::print::{Printer, Separator, PIECE};
use upruns_kernels::decimal::print_sets::{SetPrinter, SetTexts};
use upruns_kernels::runs::few::{stretches, FewValues};

/// Writes `values`. `between(index, value, next)` follows each but the last, and `end` that one.
pub fn write_slice<T: Copy + Ord + Into<i64> + Sync>(
    machine: Machine,
    values: &[T],
    between: impl Fn(usize, T, T) -> Separator + Sync,
    end: Separator,
    out: &mut (dyn Write + Send),
) -> io::Result<()> {
    let cores = machine.cores_for(values.len());
    let print = |printer: &mut Printer, piece| {
        printer.print(machine.isa, values, piece, &between, end);
    };
    let piece_len = cores.piece_size(PIECE);
    write_pieces(cores, values.len(), piece_len, print, Printer::text, out)
}

/// Writes the runs of a list with few distinct values. `in_run` stands between the values of a run.
/// `between_runs` follows each run but the last, and `end` that one.
pub fn write_sets(
    machine: Machine,
    list: &FewValues,
    in_run: Separator,
    between_runs: Separator,
    end: Separator,
    out: &mut (dyn Write + Send),
) -> io::Result<()> {
    let runs = list.runs();
    if runs.is_empty() {
        return Ok(());
    }
    let texts = SetTexts::new(list.distinct(), in_run);
    let print = |printer: &mut SetPrinter, piece: Range<usize>| {
        let is_last = piece.end == runs.len();
        let after = if is_last { end } else { between_runs };
        printer.print(&texts, stretches(&runs[piece]), between_runs, after);
    };
    let cores = machine.cores_for(list.value_count());
    // Such values are mostly short, so it takes more of them to make as much text.
    let values_a_piece = cores.piece_size(2 * PIECE);
    let piece_len = values_a_piece / list.value_count().div_ceil(runs.len());
    write_pieces(cores, runs.len(), piece_len, print, SetPrinter::text, out)
}

/// Cuts the indices `0..len` into pieces, has `print` make the text of each, and writes it.
fn write_pieces<P: Default + Send>(
    cores: Cores,
    len: usize,
    piece_len: usize,
    print: impl Fn(&mut P, Range<usize>) + Sync,
    text: fn(&P) -> &[u8],
    out: &mut (dyn Write + Send),
) -> io::Result<()> {
    #[derive(Default)]
    struct Piece<P> {
        indices: Range<usize>,
        printer: P,
    }

    let mut next_start = 0;
    let produce = |piece: &mut Piece<P>| {
        piece.indices = next_start..len.min(next_start + piece_len);
        next_start = piece.indices.end;
        Ok(!piece.indices.is_empty())
    };
    let transform = |piece: &mut Piece<P>| print(&mut piece.printer, piece.indices.clone());
    let consume = |piece: &mut Piece<P>| out.write_all(text(&piece.printer));
    pipeline::run(cores, Stage::Consume, produce, transform, consume)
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

    let cores = machine.cores_for(len);
    let mut left = len;
    let produce = |piece: &mut Piece| {
        if left == 0 {
            return Ok(false);
        }
        piece.values.resize(cores.piece_size(PIECE), 0);
        let filled = fill(&mut piece.values);
        piece.values.truncate(filled);
        left -= filled;
        piece.is_last = left == 0;
        Ok(true)
    };
    let transform = |piece: &mut Piece| {
        let after = if piece.is_last { end } else { between };
        let all = 0..piece.values.len();
        let printer = &mut piece.printer;
        printer.print(machine.isa, &piece.values, all, |_, _, _| between, after);
    };
    let consume = |piece: &mut Piece| out.write_all(piece.printer.text());
    pipeline::run(cores, Stage::Produce, produce, transform, consume)
}
