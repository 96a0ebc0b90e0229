//! Converts signed numbers of up to 19 digits, eight digits at a time.

use super::kernel::{Kernel, LANES, SHORT_LIMIT};
use super::portable::{last_digits, word_before, ONES};
use super::scan::Scan;
use crate::isa::Isa;

/// Appends the numbers that `scan` found in a plain text. Returns false, with only some appended,
/// if one has more than 19 digits or does not fit.
pub fn parse_long(isa: Isa, text: &[u8], scan: &Scan, values: &mut Vec<i64>) -> bool {
    with_kernel!(isa, |kernel| parse_with(kernel, text, scan, values))
}

#[inline(always)]
fn parse_with(kernel: impl Kernel, text: &[u8], scan: &Scan, values: &mut Vec<i64>) -> bool {
    values.reserve(scan.ends().len());
    let mut previous = 0;
    for ends in scan.ends().chunks(LANES) {
        match <&[u32; LANES]>::try_from(ends) {
            Ok(ends) if !scan.has_minus && previous >= 16 && are_two_words(previous, ends) => {
                values.extend_from_slice(&two_words(kernel, text, ends));
            }
            _ => {
                for &end in ends {
                    match number_before(text, end as usize) {
                        Some(value) => values.push(value),
                        None => return false,
                    }
                }
            }
        }
        previous = ends[ends.len() - 1];
    }
    true
}

/// Whether the gaps between these ends leave room for no more than 16 digits.
#[inline(always)]
fn are_two_words(previous: u32, ends: &[u32; LANES]) -> bool {
    let gaps = ends.windows(2).map(|pair| pair[1] - pair[0]);
    gaps.fold(ends[0] - previous, u32::max) <= 17
}

/// Unsigned numbers of up to 16 digits, such as timestamps, by the kernel for short ones.
#[inline(always)]
fn two_words(kernel: impl Kernel, text: &[u8], ends: &[u32; LANES]) -> [i64; LANES] {
    let (low, high) = (
        kernel.parse(text, ends),
        kernel.parse(text, &ends.map(|end| end - 8)),
    );
    let mut values = [0; LANES];
    for i in 0..LANES {
        // Unless the last word is all digits, the one before belongs to another number.
        let goes_on = !word_before(text, ends[i] as usize) & (ONES * 0x10) == 0;
        values[i] =
            i64::from(low[i]) + i64::from(high[i] * i32::from(goes_on)) * i64::from(SHORT_LIMIT);
    }
    values
}

#[inline(always)]
fn number_before(text: &[u8], end: usize) -> Option<i64> {
    let limit = u64::from(SHORT_LIMIT);
    let (mut magnitude, mut len) = last_digits(word_before(text, end));
    if len == 8 {
        let (middle, more) = last_digits(word_before(text, end - len));
        magnitude += middle * limit;
        len += more;
    }
    if len == 16 {
        let (top, more) = last_digits(word_before(text, end - len));
        if more > 3 {
            return None;
        }
        magnitude += top * limit * limit;
        len += more;
    }
    // Signs are hard to predict, so they are applied without a branch.
    let negative = u64::from(text.get((end - len).wrapping_sub(1)) == Some(&b'-'));
    let value = (magnitude ^ negative.wrapping_neg()).wrapping_add(negative);
    (magnitude <= i64::MAX as u64 + negative).then_some(value as i64)
}
