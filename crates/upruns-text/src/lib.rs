//! Lists of integers from and to text, on one core or two. Any release may change this API.

pub mod machine;
mod reader;

pub use self::machine::{cores::Cores, Machine};
pub use self::reader::fault::{Fault, ReadError};
pub use self::reader::{escape::escaped, place::Place};
pub use self::reader::{read, read_list, Input, Origin, Sink, Values, MAX_VALUES};

/// Values printed and written at a time: about as many bytes as are read at a time.
pub const PIECE: usize = 8 << 10;
