//! Reads a list as people write it, or says why it cannot.
//!
//! Whatever the reader leaves out, or decides between two readings, it names in a note. If a value
//! may be lost and no reading is clearly the likelier, it refuses. `docs/input.md` has the details.

mod chars;
mod column;
pub mod error;
pub mod input;
mod list;
pub mod note;
pub mod place;
pub mod sink;
mod structure;
mod words;

use self::error::ReadError;
use self::input::{Input, Layout};
use self::sink::Sink;
use crate::machine::Machine;

/// Reads the whole list into `sink`.
pub fn read(machine: Machine, input: Input<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    match input.layout {
        Layout::Counted | Layout::Uncounted => list::read(machine, input, sink),
        Layout::Column(column) => column::read(machine, input, column, sink),
    }
}

/// Reads a list of any 64-bit values.
pub fn read_list(machine: Machine, input: Input<'_>) -> Result<Vec<i64>, ReadError> {
    let mut list = Vec::new();
    read(machine, input, &mut list)?;
    Ok(list)
}
