//! Writes integers as text.

use super::kernel::{Kernel, LANES, SHORT_LIMIT};
use super::portable::{eight_digits, put_digits, ZEROS};
use crate::isa::Isa;
use std::array::from_fn;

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
    pub fn print<T: Copy + Ord + Into<i64>>(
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
    fn print_with<T: Copy + Ord + Into<i64>>(
        &mut self,
        kernel: impl Kernel,
        values: &[T],
        next: Option<T>,
        between: impl Fn(T, T) -> u8,
    ) {
        let (mut len, mut afters) = (0, [0; STRETCH]);
        for (start, stretch) in (0..).step_by(STRETCH).zip(values.chunks(STRETCH)) {
            let needed = len + stretch.len() * NUMBER_ROOM;
            if self.room.len() < needed {
                // Enough for all the rest, if they are short.
                self.room.resize(needed + 9 * (values.len() - start), 0);
            }
            let room = &mut self.room[..];
            // The last value's separator needs `next`, so that value is in no batch.
            let batched = stretch.len().min(values.len() - start - 1) / LANES * LANES;
            let (nexts, mut done) = (&values[start + 1..][..batched], 0);
            let (mut least, mut most) = (stretch[0], stretch[0]);
            for ((after, &value), &next) in afters.iter_mut().zip(stretch).zip(nexts) {
                *after = u32::from(between(value, next));
                least = least.min(value);
                most = most.max(value);
            }
            if least.into() >= 0 && most.into() < i64::from(SHORT_LIMIT) {
                let (batches, room) = (&stretch[..batched], &mut room[len..]);
                len += match (width(least.into()), width(most.into())) {
                    (a, b) if a == b => put_batches(kernel, batches, &afters, Some(a), room),
                    _ => put_batches(kernel, batches, &afters, None, room),
                };
                done = batched;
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

/// How many digits a short value has.
#[inline(always)]
fn width(value: i64) -> u32 {
    let reached = |power: u32| u32::from(value as u32 >= 10_u32.pow(power));
    1 + (1..8).map(reached).sum::<u32>()
}

/// Writes whole batches of short values, and returns their length.
#[inline(always)]
fn put_batches<T: Copy + Into<i64>>(
    kernel: impl Kernel,
    values: &[T],
    afters: &[u32],
    width: Option<u32>,
    room: &mut [u8],
) -> usize {
    let mut len = 0;
    let afters = afters.chunks_exact(LANES);
    for (batch, after) in values.chunks_exact(LANES).zip(afters) {
        let lanes = from_fn(|i| batch[i].into() as u32);
        len += kernel.print(lanes, from_fn(|i| after[i]), width, &mut room[len..]);
    }
    len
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
