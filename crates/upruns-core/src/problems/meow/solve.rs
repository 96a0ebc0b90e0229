//! `solve meow`: from text to text, by the tuned kernels.

use super::arrivals::Arrivals;
use std::io::{self, Write};
use upruns_kernels::decimal::print::Separator;
use upruns_kernels::queue::starts::GroupStarts;
use upruns_kernels::queue::walk::{MARGIN, Walk};
use upruns_text::writer::{write_slice, write_stream};
use upruns_text::{Input, Machine, ReadError, read};

/// Arrival times that are known to be a permutation.
pub struct Cats {
    /// The times, with `MARGIN` zeros on each side.
    row: Vec<u32>,
    /// Their inverse, as `Walk` wants it.
    places: Vec<u32>,
}

impl Cats {
    /// Reads and checks the times.
    pub fn read(machine: Machine, input: Input<'_>) -> Result<Cats, ReadError> {
        let mut arrivals = Arrivals::new(machine.isa);
        read(machine, input, &mut arrivals)?;
        let Arrivals { row, places, .. } = arrivals;
        Ok(Cats { row, places })
    }

    /// The times, in the row's order.
    pub fn times(&self) -> &[u32] {
        &self.row[MARGIN..][..self.places.len()]
    }

    /// Writes the best queue. Its start is printed while the rest is still being chosen.
    pub fn write_text(self, machine: Machine, out: &mut (dyn Write + Send)) -> io::Result<()> {
        let Cats { row, places } = self;
        let mut walk = Walk::new(row, &places);
        let fill = |piece: &mut [u32]| walk.fill(piece, |_| ());
        write_stream(
            machine,
            places.len(),
            fill,
            Separator::SPACE,
            Separator::NEWLINE,
            out,
        )
    }

    /// Writes the best queue, and the row cut into groups that give it.
    pub fn write_json(self, machine: Machine, out: &mut (dyn Write + Send)) -> io::Result<()> {
        const COMMA: Separator = Separator::new(",");
        const NEXT_GROUP: Separator = Separator::new("],[");
        let times = self.times();
        let mut starts = GroupStarts::new(times.len());
        // The walk erases its row, which the groups still need.
        let mut walk = Walk::new(self.row.clone(), &self.places);
        let fill = |piece: &mut [u32]| walk.fill(piece, |cat| starts.insert(cat));

        out.write_all(br#"{"queue":["#)?;
        write_stream(machine, times.len(), fill, COMMA, Separator::NONE, out)?;
        out.write_all(br#"],"groups":["#)?;
        if !times.is_empty() {
            out.write_all(b"[")?;
            // Indexing, unlike `if`, leaves no branch to mispredict at each group.
            let between = |cat, _, _| [COMMA, NEXT_GROUP][usize::from(starts.contains(cat + 1))];
            write_slice(machine, times, between, Separator::new("]"), out)?;
        }
        out.write_all(b"]}\n")
    }
}
