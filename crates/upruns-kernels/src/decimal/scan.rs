//! Checks that a text is plain, and finds where its numbers end.
//!
//! A plain text holds only numbers, each an optional `-` and digits, between spaces, tabs
//! and line breaks. It is read 64 bytes at a time, as masks with one bit a byte.

use super::kernel::{Block, Kernel};
use crate::isa::Isa;
use std::convert::TryFrom;

/// Ends are stored this many at a time, needed or not, to save a branch on each. Blocks of
/// six to eight digit numbers then all take two rounds.
const ENDS_AT_ONCE: usize = 5;
/// A block has at most 32 ends, and the last round may store more.
const ENDS_A_BLOCK: usize = 32 + ENDS_AT_ONCE;
/// How many bytes are given memory for their ends at once.
const STRETCH: usize = 32 * 64;

/// What `scan` found in a text. It can be reused for the next.
#[derive(Default)]
pub struct Scan {
    ends: Vec<u32>,
    count: usize,
    /// Whether some number is negative.
    pub has_minus: bool,
    /// Whether some number is negative or has more than eight digits.
    pub has_long: bool,
}

impl Scan {
    /// Scans a text of less than 4 GiB, and tells whether it is plain.
    pub fn scan(&mut self, isa: Isa, text: &[u8]) -> bool {
        with_kernel!(isa, |kernel| self.scan_with(kernel, text))
    }

    /// The offset just past each number.
    pub fn ends(&self) -> &[u32] {
        &self.ends[..self.count]
    }

    #[inline(always)]
    fn scan_with(&mut self, kernel: impl Kernel, text: &[u8]) -> bool {
        // At least one space follows the text, to end its last number.
        let (body, rest) = text.split_at(text.len() / 64 * 64);
        let mut last: Block = [b' '; 64];
        last[..rest.len()].copy_from_slice(rest);

        let (mut before, mut count, mut offset) = (Before::default(), 0, 0);
        for stretch in body.chunks(STRETCH).chain(Some(&last[..])) {
            let needed = count + STRETCH / 2 + ENDS_A_BLOCK;
            if self.ends.len() < needed {
                // Memory costs even if unused, so go by the text so far.
                let more = count * (text.len() / (offset as usize + 1));
                self.ends.resize(needed + more + more / 8, 0);
            }
            let ends = &mut self.ends[..];
            for block in stretch.chunks_exact(64).flat_map(<&Block>::try_from) {
                let bits = match before.find_ends(kernel, block) {
                    Some(bits) => bits,
                    None => return false,
                };
                count += store_offsets(bits, offset, &mut ends[count..][..ENDS_A_BLOCK]);
                offset += 64;
            }
        }
        self.count = count;
        self.has_minus = before.any_minus;
        self.has_long = self.has_minus || has_nine_digits(text, self.ends());
        true
    }
}

/// What the blocks so far mean for the next.
#[derive(Default)]
struct Before {
    /// 1 if the last byte was a digit.
    digit: u64,
    /// 1 if the last byte was a minus sign.
    minus: u64,
    any_minus: bool,
}

impl Before {
    /// The bytes that follow a number's last digit, if the block is plain.
    #[inline(always)]
    fn find_ends(&mut self, kernel: impl Kernel, block: &Block) -> Option<u64> {
        let digits = kernel.find_digits(block);
        let after_digit = digits << 1 | self.digit;
        self.digit = digits >> 63;
        let mut plain = digits | kernel.find_byte(block, b' ');
        if !plain | self.minus != 0 {
            let minus = kernel.find_byte(block, b'-');
            let after_minus = minus << 1 | self.minus;
            self.minus = minus >> 63;
            self.any_minus |= minus != 0;
            plain |= minus;
            for &space in b"\t\n\r" {
                plain |= kernel.find_byte(block, space);
            }
            if !plain | minus & after_digit | after_minus & !digits != 0 {
                return None;
            }
        }
        Some(after_digit & !digits)
    }
}

/// Whether a number has more than eight digits. Mostly the gaps between ends rule it out.
#[inline(always)]
fn has_nine_digits(text: &[u8], ends: &[u32]) -> bool {
    let is_long = |&end: &u32| {
        let nine = text.get((end as usize).wrapping_sub(9)..end as usize);
        nine.map_or(false, |nine| nine.iter().all(u8::is_ascii_digit))
    };
    let gaps = ends.windows(2).map(|pair| pair[1] - pair[0]);
    let suspects = if gaps.fold(0, u32::max) > 9 {
        ends.len()
    } else {
        1
    };
    ends.iter().take(suspects).any(is_long)
}

/// Stores `base` plus the index of each set bit, and returns how many there are.
#[inline(always)]
fn store_offsets(mut bits: u64, base: u32, offsets: &mut [u32]) -> usize {
    let count = bits.count_ones() as usize;
    for round in offsets.chunks_exact_mut(ENDS_AT_ONCE) {
        for offset in round {
            *offset = base + bits.trailing_zeros();
            bits &= bits.wrapping_sub(1);
        }
        if bits == 0 {
            break;
        }
    }
    count
}
