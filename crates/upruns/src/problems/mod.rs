//! Each problem from bytes in to bytes out: the reader, the tuned algorithm and the printer, joined.

mod arrivals;
pub mod dictator;
pub mod meow;
mod table;

/// Values printed and written at a time: about as many bytes as are read at a time.
const PIECE: usize = 8 << 10;
