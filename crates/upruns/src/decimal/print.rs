//! Writes integers as text.

use super::kernel::{Kernel, LANES, SHORT_LIMIT};
use super::portable::{eight_digits, put_digits, ZEROS};
use crate::machine::isa::Isa;

/// The most that one number takes: a sign, 19 digits and a separator.
const NUMBER_ROOM: usize = 21;
/// How many values are checked for shortness, and given room, at once.
const STRETCH: usize = 16 * LANES;

/// Holds the text of some values. It can be reused for the next.
#[derive(Default)]
pub struct Printer {
    room: Vec<u8>,
    len: usize,
}

impl Printer {
    /// Replaces the text with `values`. After each comes the byte `between(value, next)`.
    /// The last one's `next` is given; if there is none, it ends the line.
    pub fn print<T: Copy + Into<i64>>(
        &mut self,
        isa: Isa,
        values: &[T],
        next: Option<T>,
        between: impl Fn(T, T) -> u8,
    ) {
        with_kernel!(isa, |kernel| self.print_with(kernel, values, next, between));
    }

    /// What was printed last.
    pub fn text(&self) -> &[u8] {
        &self.room[..self.len]
    }

    #[inline(always)]
    fn print_with<T: Copy + Into<i64>>(
        &mut self,
        kernel: impl Kernel,
        values: &[T],
        next: Option<T>,
        between: impl Fn(T, T) -> u8,
    ) {
        let mut len = 0;
        for (start, stretch) in (0..).step_by(STRETCH).zip(values.chunks(STRETCH)) {
            let needed = len + stretch.len() * NUMBER_ROOM;
            if self.room.len() < needed {
                // Enough for all the rest, if they are short.
                self.room.resize(needed + 9 * (values.len() - start), 0);
            }
            let room = &mut self.room[..];
            let is_long = |&value: &T| value.into() as u64 >= u64::from(SHORT_LIMIT);
            let long: u32 = stretch.iter().map(|value| u32::from(is_long(value))).sum();
            let mut done = 0;
            // A batch takes its values' neighbour along, for the last separator.
            let batches = values[start..].windows(LANES + 1).step_by(LANES);
            for batch in batches.take(if long == 0 { STRETCH / LANES } else { 0 }) {
                let (mut lanes, mut after) = ([0; LANES], [0; LANES]);
                for i in 0..LANES {
                    lanes[i] = batch[i].into() as u32;
                    after[i] = u32::from(between(batch[i], batch[i + 1]));
                }
                len += kernel.print(lanes, after, &mut room[len..]);
                done += LANES;
            }
            for i in start + done..start + stretch.len() {
                let next = values.get(i + 1).copied().or(next);
                let after = next.map_or(b'\n', |next| between(values[i], next));
                len += put(&mut room[len..], values[i].into(), after);
            }
        }
        self.len = len;
    }
}

/// Writes any value and the byte after it, and returns their length.
#[inline(always)]
fn put(room: &mut [u8], value: i64, after: u8) -> usize {
    let limit = u64::from(SHORT_LIMIT);
    let magnitude = value.unsigned_abs();
    let (upper, low) = (magnitude / limit, magnitude % limit);
    // The digits overwrite the sign where there is none.
    room[0] = b'-';
    let mut len = usize::from(value < 0);
    let mut put_part = |part: u64, is_first: bool| {
        let digits = eight_digits(part as u32);
        if is_first {
            len += put_digits(&mut room[len..], digits);
        } else {
            room[len..len + 8].copy_from_slice(&(digits | ZEROS).to_le_bytes());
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
    room[len] = after;
    len + 1
}
