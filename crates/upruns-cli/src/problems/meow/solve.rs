//! The largest queue of cat groups.

use super::arrivals::Arrivals;
use std::io::{self, Write};
use upruns::queue::Permutation;
use upruns_kernels::decimal::print::Printer;
use upruns_kernels::queue::walk::{MARGIN, Walk};
use upruns_text::Machine;
use upruns_text::PIECE;
use upruns_text::ReadError;
use upruns_text::machine::relay::{Own, relay};
use upruns_text::{Input, read};

/// Arrival times that are known to be a permutation.
pub struct Cats(Arrivals);

#[derive(Default)]
struct Piece {
    times: Vec<u32>,
    is_last: bool,
    printer: Printer,
}

impl Cats {
    /// Reads and checks the times.
    pub fn read(machine: Machine, input: Input<'_>) -> Result<Cats, ReadError> {
        let mut arrivals = Arrivals::new(machine.isa);
        read(machine, input, &mut arrivals)?;
        Ok(Cats(arrivals))
    }

    /// Writes the best queue. Its start is printed while the rest is still being chosen.
    pub fn write_queue(self, machine: Machine, out: &mut (dyn Write + Send)) -> io::Result<()> {
        let Arrivals { row, places, .. } = self.0;
        let cores = machine.cores_for(places.len());
        let size = cores.piece_size(PIECE, places.len()).min(row.len());
        let mut walk = Walk::new(row, places);
        relay(
            cores,
            Own::Take,
            |piece: &mut Piece| {
                if walk.is_done() {
                    return Ok(false);
                }
                piece.times.resize(size, 0);
                let len = walk.fill(&mut piece.times);
                piece.times.truncate(len);
                piece.is_last = walk.is_done();
                Ok(true)
            },
            |piece| {
                let next = (!piece.is_last).then_some(0);
                piece
                    .printer
                    .print(machine.isa, &piece.times, next, |_, _| b' ');
            },
            |piece| out.write_all(piece.printer.text()),
        )
    }

    /// The times, for the plain algorithm.
    pub fn into_permutation(self) -> Permutation {
        let Arrivals {
            mut row, places, ..
        } = self.0;
        drop(places);
        row.truncate(row.len() - MARGIN);
        row.drain(..MARGIN);
        Permutation::new(row).expect("the times were checked as they were read")
    }
}
