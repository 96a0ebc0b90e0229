//! Converts numbers of up to eight digits, which is all that a contest has.

use super::kernel::{Kernel, LANES};
use super::portable::{last_digits, word_before};
use crate::isa::Isa;
use std::convert::TryFrom;

/// Appends the numbers that end at `ends`, in a plain text with no long number.
pub fn parse(isa: Isa, text: &[u8], ends: &[u32], values: &mut Vec<i32>) {
    let alone = |&end: &u32| last_digits(word_before(text, end as usize)).0 as i32;
    let (first, ends) = ends.split_at(ends.iter().take_while(|&&end| end < 8).count());
    let (middle, last) = ends.split_at(ends.len() / LANES * LANES);
    values.extend(first.iter().map(alone));
    with_kernel!(isa, |kernel| parse_lanes(kernel, text, middle, values));
    values.extend(last.iter().map(alone));
}

#[inline(always)]
fn parse_lanes(kernel: impl Kernel, text: &[u8], ends: &[u32], values: &mut Vec<i32>) {
    values.reserve(ends.len());
    for ends in ends.chunks_exact(LANES).flat_map(<&[u32; LANES]>::try_from) {
        values.extend_from_slice(&kernel.parse(text, ends));
    }
}
