//! The few steps that each instruction set does in its own way.

/// The bytes that one `u64` has a bit for.
pub type Block = [u8; 64];
/// How many numbers are converted at once.
pub const LANES: usize = 8;
/// A number is short if its digits fit in a `u64`: it is in `0..SHORT_LIMIT`.
pub const SHORT_LIMIT: u32 = 100_000_000;
/// Enough for `LANES` short numbers with their separators, and for a last store's excess.
pub const LANES_BYTES: usize = 11 * LANES + 8;

pub trait Kernel: Copy {
    /// Bit `i` tells whether byte `i` is a digit.
    fn find_digits(self, block: &Block) -> u64;

    /// Bit `i` tells whether byte `i` is `byte`, which is ASCII.
    fn find_byte(self, block: &Block, byte: u8) -> u64;

    /// The value of the digits, at most eight, before each of `ends` in a plain text. Each
    /// end is at least 8.
    fn parse(self, text: &[u8], ends: &[u32; LANES]) -> [i32; LANES];

    /// Writes each short value and the `Separator` after it, and returns their length in all.
    /// It may change all of `buffer[..LANES_BYTES]`. `width` is how many digits each value
    /// has, if they are known to be alike.
    fn print(self, values: Lanes, after: Lanes, width: Option<u32>, buffer: &mut [u8]) -> usize;
}

pub type Lanes = [u32; LANES];
