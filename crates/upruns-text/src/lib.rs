//! Lists of integers from and to text, on one core or two. Any release may change this API.

mod decoder;
mod excerpt;
pub mod machine;
mod reader;

pub use self::decoder::decode;
pub use self::excerpt::{clipped, escaped};
pub use self::machine::{cores::Cores, Machine};
pub use self::reader::error::{Cause, Clue, ReadError, Refusal};
pub use self::reader::input::{Column, Input, Layout, Note, Origin};
pub use self::reader::sink::{Rejection, Sink, Values};
pub use self::reader::{limits::MAX_VALUES, place::Place, read, read_list};

/// Values printed and written at a time: about as many bytes as are read at a time.
pub const PIECE: usize = 8 << 10;
