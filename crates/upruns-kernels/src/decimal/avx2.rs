//! The kernels for AVX2: 32 bytes or eight numbers at a time.
#![cfg(target_arch = "x86_64")]

use super::kernel::{Block, Kernel, Lanes, LANES, LANES_BYTES};
use super::portable::ONES;
use crate::isa::Avx2;
use std::arch::x86_64::*;
use std::mem::transmute;

impl Kernel for Avx2 {
    #[inline(always)]
    fn find_digits(self, block: &Block) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2, and a block is two vectors long.
        unsafe {
            let [low, high] = transmute::<Block, [__m256i; 2]>(*block);
            // This moves the digits to the ten largest signed bytes.
            let lift = _mm256_set1_epi8(i8::MAX - b'9' as i8);
            let bar = _mm256_set1_epi8(i8::MAX - 10);
            let low = _mm256_cmpgt_epi8(_mm256_add_epi8(low, lift), bar);
            let high = _mm256_cmpgt_epi8(_mm256_add_epi8(high, lift), bar);
            bits(self, low, high)
        }
    }

    #[inline(always)]
    fn find_byte(self, block: &Block, byte: u8) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2, and a block is two vectors long.
        unsafe {
            let [low, high] = transmute::<Block, [__m256i; 2]>(*block);
            let low = _mm256_cmpeq_epi8(low, _mm256_set1_epi8(byte as i8));
            let high = _mm256_cmpeq_epi8(high, _mm256_set1_epi8(byte as i8));
            bits(self, low, high)
        }
    }

    #[inline(always)]
    fn parse(self, text: &[u8], ends: &[u32; LANES]) -> [i32; LANES] {
        let last_start = (text.len() - 8) as u32;
        let is_inside = |all, &end: &u32| all & (end.wrapping_sub(8) <= last_start);
        assert!(text.len() >= 8 && ends.iter().fold(true, is_inside));
        // SAFETY: `self` proves that the processor has AVX2, and the assertion keeps each word
        // inside the text.
        unsafe {
            let past = |i: usize| text.as_ptr().add(ends[i] as usize).cast::<u64>();
            let word = |i| past(i).sub(1).read_unaligned();
            // Packing interleaves the halves of its operands; this order undoes that.
            let low = fours(self, [word(0), word(1), word(4), word(5)]);
            let high = fours(self, [word(2), word(3), word(6), word(7)]);
            let weights = _mm256_set1_epi32(10_000 << 16 | 1);
            let values = _mm256_madd_epi16(_mm256_packus_epi32(low, high), weights);
            transmute::<__m256i, [i32; LANES]>(values)
        }
    }

    #[inline(always)]
    fn print(self, values: Lanes, after: Lanes, width: Option<u32>, buffer: &mut [u8]) -> usize {
        let buffer = &mut buffer[..LANES_BYTES];
        // SAFETY: `self` proves that the processor has AVX2. No length passes 8 + 3, so the last
        // store, of 16 bytes, ends inside `buffer`. Only plain integers are transmuted.
        unsafe {
            let values = transmute::<Lanes, __m256i>(values);
            let mut zeros = _mm256_setzero_si256();
            for &limit in &[10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000] {
                let is_less = _mm256_cmpgt_epi32(_mm256_set1_epi32(limit), values);
                zeros = _mm256_sub_epi32(zeros, is_less);
            }
            if let Some(width) = width {
                zeros = _mm256_set1_epi32(8 - width.min(8) as i32);
            }
            let after = transmute::<Lanes, __m256i>(after);
            let gaps = _mm256_and_si256(_mm256_srli_epi32::<24>(after), _mm256_set1_epi32(3));
            let lengths = _mm256_add_epi32(_mm256_sub_epi32(_mm256_set1_epi32(8), zeros), gaps);
            let bytes = _mm256_shuffle_epi8(lengths, _mm256_set1_epi32(0x0c08_0400));
            let bytes = transmute::<__m256i, Lanes>(bytes);
            // The product sums the lengths up: its byte `i` is where value `i` ends.
            let lengths = u64::from(bytes[0]) | u64::from(bytes[4]) << 32;
            let ends = lengths.wrapping_mul(ONES).to_le_bytes();

            // Vector `i` gets the values `i` and `i + 4`, one in each half.
            let after = [
                _mm256_shuffle_epi32::<0x50>(after),
                _mm256_shuffle_epi32::<0xfa>(after),
            ];
            let digits = eight_digits(self, values);
            let mut texts = [
                _mm256_unpacklo_epi64(digits[0], after[0]),
                _mm256_unpackhi_epi64(digits[0], after[0]),
                _mm256_unpacklo_epi64(digits[1], after[1]),
                _mm256_unpackhi_epi64(digits[1], after[1]),
            ];
            let in_order = _mm_set_epi64x(0x0a_0908, 0x0706_0504_0302_0100);
            let in_order = _mm256_broadcastsi128_si256(in_order);
            for (i, text) in texts.iter_mut().enumerate() {
                let skip = _mm256_shuffle_epi8(zeros, _mm256_set1_epi8(4 * i as i8));
                *text = _mm256_shuffle_epi8(*text, _mm256_add_epi8(in_order, skip));
            }

            let texts = transmute::<[__m256i; 4], [[__m128i; 2]; 4]>(texts);
            let mut len = 0;
            for (i, &end) in ends.iter().enumerate() {
                _mm_storeu_si128(buffer.as_mut_ptr().add(len).cast(), texts[i % 4][i / 4]);
                len = usize::from(end);
            }
            len
        }
    }
}

/// The top bit of each of 64 bytes.
#[inline(always)]
fn bits(_: Avx2, low: __m256i, high: __m256i) -> u64 {
    // SAFETY: the first argument proves that the processor has AVX2.
    let (low, high) = unsafe { (_mm256_movemask_epi8(low), _mm256_movemask_epi8(high)) };
    u64::from(low as u32) | u64::from(high as u32) << 32
}

/// The digits that each word ends with, as two numbers: the last four, then the rest.
#[inline(always)]
fn fours(_: Avx2, words: [u64; 4]) -> __m256i {
    // SAFETY: the first argument proves that the processor has AVX2.
    unsafe {
        let words = transmute::<[u64; 4], __m256i>(words);
        let backwards = _mm_set_epi64x(0x0809_0a0b_0c0d_0e0f, 0x0001_0203_0405_0607);
        let words = _mm256_shuffle_epi8(words, _mm256_broadcastsi128_si256(backwards));
        // The borrow runs up to the first byte that is no digit, and marks those before.
        let zero = _mm256_set1_epi8(b'0' as i8);
        let stops = _mm256_cmpgt_epi8(zero, words);
        let mask = _mm256_sub_epi64(stops, _mm256_set1_epi64x(1));
        let digits = _mm256_and_si256(_mm256_subs_epu8(words, zero), mask);
        let pairs = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 << 8 | 1));
        _mm256_madd_epi16(pairs, _mm256_set1_epi32(100 << 16 | 1))
    }
}

/// The text of eight short values, a word each: 0, 1, 4 and 5, then 2, 3, 6 and 7.
#[inline(always)]
fn eight_digits(_: Avx2, values: __m256i) -> [__m256i; 2] {
    // SAFETY: the first argument proves that the processor has AVX2.
    unsafe {
        // Each step divides by multiplying: by 2^40 / 10,000, 2^19 / 100 and 2^16 / 10.
        let factor = _mm256_set1_epi64x(109_951_163);
        let even = _mm256_srli_epi64::<40>(_mm256_mul_epu32(values, factor));
        let odd = _mm256_mul_epu32(_mm256_srli_epi64::<32>(values), factor);
        let high = _mm256_blend_epi32::<0xaa>(even, _mm256_srli_epi64::<8>(odd));
        let whole = _mm256_mullo_epi16(high, _mm256_set1_epi16(10_000));
        let low = _mm256_slli_epi32::<16>(_mm256_sub_epi16(values, whole));
        let fours = _mm256_or_si256(high, low);

        let scaled = _mm256_mulhi_epu16(fours, _mm256_set1_epi16(5243));
        let high = _mm256_srli_epi16::<3>(scaled);
        let whole = _mm256_mullo_epi16(high, _mm256_set1_epi16(100));
        let low = _mm256_sub_epi16(fours, whole);

        let mut pairs = [
            _mm256_unpacklo_epi16(high, low),
            _mm256_unpackhi_epi16(high, low),
        ];
        for pair in &mut pairs {
            // tens + 256 * (pair - 10 * tens), with one product.
            let tens = _mm256_mulhi_epu16(*pair, _mm256_set1_epi16(6554));
            let excess = _mm256_mullo_epi16(tens, _mm256_set1_epi16(2559));
            let digits = _mm256_sub_epi16(_mm256_slli_epi16::<8>(*pair), excess);
            *pair = _mm256_or_si256(digits, _mm256_set1_epi8(b'0' as i8));
        }
        pairs
    }
}
