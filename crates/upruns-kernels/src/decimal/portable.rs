//! The kernels for any processor, which treat a `u64` as eight bytes of text,
//! the first in its lowest bits.

use super::kernel::{Block, Kernel, Lanes, LANES, LANES_BYTES};
use crate::isa::Portable;

/// 1 in every byte.
pub const ONES: u64 = 0x0101_0101_0101_0101;
/// The digit 0 in every byte.
pub const ZEROS: u64 = ONES * b'0' as u64;

impl Kernel for Portable {
    #[inline(always)]
    fn find_digits(self, block: &Block) -> u64 {
        find_range(block, b'0', 10)
    }

    #[inline(always)]
    fn find_byte(self, block: &Block, byte: u8) -> u64 {
        find_range(block, byte, 1)
    }

    #[inline(always)]
    fn parse(self, text: &[u8], ends: &[u32; LANES]) -> [i32; LANES] {
        let mut values = [0; LANES];
        for (value, &end) in values.iter_mut().zip(ends) {
            *value = last_digits(word_before(text, end as usize)).0 as i32;
        }
        values
    }

    #[inline(always)]
    fn print(self, values: Lanes, after: Lanes, _: Option<u32>, buffer: &mut [u8]) -> usize {
        let buffer = &mut buffer[..LANES_BYTES];
        let mut len = 0;
        for i in 0..LANES {
            len += put_digits(&mut buffer[len..], eight_digits(values[i]));
            len += put_separator(&mut buffer[len..], after[i]);
        }
        len
    }
}

/// Bit `i` tells whether byte `i`, XORed with `first`, is less than `count`.
#[inline(always)]
fn find_range(block: &Block, first: u8, count: u8) -> u64 {
    let mut outside = 0;
    for (i, bytes) in block.chunks_exact(8).enumerate() {
        let mut word = [0; 8];
        word.copy_from_slice(bytes);
        let word = u64::from_le_bytes(word) ^ (ONES * u64::from(first));
        let raised = (word & (ONES * 0x7f)) + ONES * u64::from(0x80 - count);
        let tops = (raised | word) & (ONES * 0x80);
        // The product lines the eight top bits up in its last byte.
        outside |= (tops.wrapping_mul(0x0002_0408_1020_4081) >> 56) << (8 * i);
    }
    !outside
}

/// The eight bytes before `end`, with 0 for any that lie before the text.
#[inline(always)]
pub fn word_before(text: &[u8], end: usize) -> u64 {
    #[cold]
    fn padded(start: &[u8]) -> u64 {
        let push = |word: u64, &byte: &u8| word >> 8 | u64::from(byte) << 56;
        start.iter().fold(0, push)
    }
    match text[..end] {
        [.., a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        ref start => padded(start),
    }
}

/// The value of the digits that a word of plain text ends with, and how many they are.
#[inline(always)]
pub fn last_digits(word: u64) -> (u64, usize) {
    // Of the bytes in plain text, only digits have the bit 0x10. Backwards, the first byte
    // without it stops a borrow.
    let stops = (!word.swap_bytes() >> 4) & ONES;
    let mask = (stops.wrapping_sub(1) & !stops).swap_bytes();
    let digits = word & mask & (ONES * 0x0f);
    // Each product joins neighbours: into pairs, then fours, then all eight.
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    let value = fours.wrapping_mul(10_000 << 32 | 1) >> 32;
    (value, stops.trailing_zeros() as usize / 8)
}

/// The four digits of every number below 10,000, as the bytes 0 to 9.
static FOURS: [u32; 10_000] = {
    let (mut fours, mut n) = ([0; 10_000], 0);
    while n < 10_000 {
        let digits = [n / 1000, n / 100 % 10, n / 10 % 10, n % 10];
        fours[n as usize] = digits[0] | digits[1] << 8 | digits[2] << 16 | digits[3] << 24;
        n += 1;
    }
    fours
};

/// The eight digits of a short value, as the bytes 0 to 9.
#[inline(always)]
pub fn eight_digits(value: u32) -> u64 {
    let four = |n: u32| u64::from(FOURS[n as usize]);
    four(value / 10_000) | four(value % 10_000) << 32
}

/// Writes eight digits without their leading zeros, and returns how many are left.
#[inline(always)]
pub fn put_digits(buffer: &mut [u8], digits: u64) -> usize {
    // The bit set keeps the last digit of the value 0.
    let zeros = (digits | 1 << 56).trailing_zeros() / 8;
    buffer[..8].copy_from_slice(&((digits | ZEROS) >> (8 * zeros)).to_le_bytes());
    8 - zeros as usize
}

/// Writes the bits of a `Separator`, and returns how many of their bytes count.
#[inline(always)]
pub fn put_separator(buffer: &mut [u8], separator: u32) -> usize {
    buffer[..4].copy_from_slice(&separator.to_le_bytes());
    (separator >> 24) as usize
}
