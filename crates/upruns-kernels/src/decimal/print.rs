//! Writes integers as text.

use super::kernel::{Kernel, LANES, SHORT_LIMIT};
use super::portable::{eight_digits, put_digits, put_separator, ZEROS};
use crate::isa::Isa;
use std::array::from_fn;
use std::ops::Range;

/// How many values to print and write at a time: their text about fills a pipe, and stays in the
/// second-level cache.
pub const PIECE: usize = 8 << 10;
/// The most bytes that one number changes: a sign, 19 digits and a whole `Separator`.
const MOST_BYTES: usize = 24;
/// How many values are checked for shortness at once. With more, a few long ones would send
/// more short ones down the slow path.
const STRETCH: usize = 16 * LANES;

/// What follows a number: up to three bytes, and above them their count.
#[derive(Clone, Copy, Debug)]
pub struct Separator(pub(super) u32);

impl Separator {
    pub const NONE: Separator = Separator::new("");
    pub const SPACE: Separator = Separator::new(" ");
    pub const NEWLINE: Separator = Separator::new("\n");

    /// Panics if `text` has more than three bytes.
    pub const fn new(text: &str) -> Separator {
        Separator(u32::from_le_bytes(match *text.as_bytes() {
            [] => [0; 4],
            [a] => [a, 0, 0, 1],
            [a, b] => [a, b, 0, 2],
            [a, b, c] => [a, b, c, 3],
            _ => panic!("a separator has at most three bytes"),
        }))
    }
}

/// Holds the text of some values. It can be reused for the next.
#[derive(Default)]
pub struct Printer {
    buffer: Vec<u8>,
    len: usize,
}

impl Printer {
    /// Replaces the text with `values[piece]`. The last of all `values` is followed by `end`, and
    /// each other one by `between(index, value, next)`.
    pub fn print<T: Copy + Ord + Into<i64>>(
        &mut self,
        isa: Isa,
        values: &[T],
        piece: Range<usize>,
        between: impl Fn(usize, T, T) -> Separator,
        end: Separator,
    ) {
        with_kernel!(isa, |kernel| self
            .print_with(kernel, values, piece, between, end));
    }

    /// What was printed last.
    pub fn text(&self) -> &[u8] {
        &self.buffer[..self.len]
    }

    #[inline(always)]
    fn print_with<T: Copy + Ord + Into<i64>>(
        &mut self,
        kernel: impl Kernel,
        values: &[T],
        piece: Range<usize>,
        between: impl Fn(usize, T, T) -> Separator,
        end: Separator,
    ) {
        let (mut len, mut afters) = (0, [0; STRETCH]);
        for start in piece.clone().step_by(STRETCH) {
            let stretch = &values[start..piece.end.min(start + STRETCH)];
            let needed = len + stretch.len() * MOST_BYTES;
            if self.buffer.len() < needed {
                // Enough for all the rest, if they are short.
                self.buffer.resize(needed + 9 * (piece.end - start), 0);
            }
            // The loop leaves out the last of all values, which has no next.
            let last = stretch.len() - 1;
            let (mut least, mut most) = (stretch[last], stretch[last]);
            afters[last] = end.0;
            let pairs = stretch.iter().zip(&values[start + 1..]);
            for (i, (after, (&value, &next))) in afters.iter_mut().zip(pairs).enumerate() {
                *after = between(start + i, value, next).0;
                least = least.min(value);
                most = most.max(value);
            }
            let (buffer, mut done) = (&mut self.buffer[..], 0);
            if least.into() >= 0 && most.into() < i64::from(SHORT_LIMIT) {
                let rest = &mut buffer[len..];
                len += match (width(least.into()), width(most.into())) {
                    (a, b) if a == b => put_batches(kernel, stretch, &afters, Some(a), rest),
                    _ => put_batches(kernel, stretch, &afters, None, rest),
                };
                done = stretch.len() / LANES * LANES;
            }
            for (&value, &after) in stretch.iter().zip(&afters).skip(done) {
                len += put(&mut buffer[len..][..MOST_BYTES], value.into(), after);
            }
        }
        self.len = len;
    }
}

/// How many digits a short value has.
#[inline(always)]
fn width(value: i64) -> u32 {
    let reached = |power: u32| u32::from(value as u32 >= 10_u32.pow(power));
    1 + (1..8).map(reached).sum::<u32>()
}

/// Writes the whole batches among some short values, and returns their length.
#[inline(always)]
fn put_batches<T: Copy + Into<i64>>(
    kernel: impl Kernel,
    values: &[T],
    afters: &[u32],
    width: Option<u32>,
    buffer: &mut [u8],
) -> usize {
    let mut len = 0;
    let afters = afters.chunks_exact(LANES);
    for (batch, after) in values.chunks_exact(LANES).zip(afters) {
        let lanes = from_fn(|i| batch[i].into() as u32);
        len += kernel.print(lanes, from_fn(|i| after[i]), width, &mut buffer[len..]);
    }
    len
}

/// Writes any value and the separator after it, and returns their length.
#[inline(always)]
fn put(buffer: &mut [u8], value: i64, after: u32) -> usize {
    let limit = u64::from(SHORT_LIMIT);
    let magnitude = value.unsigned_abs();
    let (upper, low) = (magnitude / limit, magnitude % limit);
    // The digits overwrite the sign where there is none.
    buffer[0] = b'-';
    let mut len = usize::from(value < 0);
    let mut put_part = |part: u64, is_first: bool| {
        let digits = eight_digits(part as u32);
        if is_first {
            len += put_digits(&mut buffer[len..], digits);
        } else {
            buffer[len..len + 8].copy_from_slice(&(digits | ZEROS).to_le_bytes());
            len += 8;
        }
    };
    if upper >= limit {
        put_part(upper / limit, true);
        put_part(upper % limit, false);
    } else if upper > 0 {
        put_part(upper, true);
    }
    put_part(low, upper == 0);
    len + put_separator(&mut buffer[len..], after)
}
