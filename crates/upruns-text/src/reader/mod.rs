//! Reads a list as people write it, or says why it cannot.
//!
//! A text with one reading gives its values. A text with two is refused, and a note is only for
//! what cannot be a value. The grammar is in `docs/input.md`: `list` reads its `list`, `column`
//! its `table`, and `number` its `number`.

mod chars;
mod column;
pub mod error;
pub mod input;
mod list;
pub mod note;
mod number;
pub mod place;
pub mod sink;

use self::error::ReadError;
use self::input::{Input, Layout, Origin};
use self::sink::Sink;
use crate::encoding::transcoded;
use crate::machine::Machine;
use std::io::Read;

/// Reads the whole list into `sink`.
pub fn read(machine: Machine, input: Input<'_>, sink: &mut impl Sink) -> Result<(), ReadError> {
    let bytes: &mut (dyn Read + Send) = match input.origin {
        // What is typed has no byte order mark, and the search for one would wait for three bytes.
        Origin::Terminal => input.bytes,
        Origin::File(_) | Origin::Stream => &mut transcoded(input.bytes),
    };
    let input = Input { bytes, ..input };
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
