//! Safe Dictator Sort.

use super::table::Table;
use std::io::{self, Write};
use upruns::runs::Ties;
use upruns_kernels::decimal::print::Printer;
use upruns_text::Machine;
use upruns_text::PIECE;
use upruns_text::ReadError;
use upruns_text::machine::relay::{Own, relay};
use upruns_text::{Input, read};

/// The values, run after run, in the narrowest type that holds them.
///
/// A run's first value was refused by the run before, so runs end just where a value may not
/// follow the one before it, and their bounds need no memory.
#[allow(missing_docs)]
pub enum Gathered {
    Signed(Vec<i32>),
    Unsigned(Vec<u32>),
    Wide(Vec<i64>),
}

/// Reads a list and splits it.
pub fn solve(machine: Machine, input: Input<'_>, ties: Ties) -> Result<Gathered, ReadError> {
    let mut table = Table::new(machine, ties);
    read(machine, input, &mut table)?;
    Ok(table.gather())
}

impl Gathered {
    /// Writes one run a line.
    pub fn write(
        &self,
        machine: Machine,
        ties: Ties,
        out: &mut (dyn Write + Send),
    ) -> io::Result<()> {
        match self {
            Gathered::Signed(values) => write(machine, values, ties, out),
            Gathered::Unsigned(values) => write(machine, values, ties, out),
            Gathered::Wide(values) => write(machine, values, ties, out),
        }
    }
}

fn write<T: Copy + Ord + Into<i64> + Sync>(
    machine: Machine,
    values: &[T],
    ties: Ties,
    out: &mut (dyn Write + Send),
) -> io::Result<()> {
    let byte = |goes_on| if goes_on { b' ' } else { b'\n' };
    let cores = machine.cores_for(values.len());
    let size = cores.piece_size(PIECE, values.len());
    let mut starts = (0..values.len()).step_by(size);
    relay(
        cores,
        Own::Give,
        |(start, _): &mut (usize, Printer)| Ok(starts.next().map(|next| *start = next).is_some()),
        |(start, printer)| {
            let end = values.len().min(*start + size);
            let (isa, piece, next) = (machine.isa, &values[*start..end], values.get(end).copied());
            match ties {
                Ties::Apart => printer.print(isa, piece, next, |value, next| byte(value < next)),
                Ties::Together => {
                    printer.print(isa, piece, next, |value, next| byte(value <= next))
                }
            }
        },
        |(_, printer)| out.write_all(printer.text()),
    )
}
