//! Writes sets of up to 16 known integers as text, by copying text that was made once.

use super::portable::put_separator;
use super::print::Separator;

/// The most bytes that a value takes: a sign, 19 digits and a separator.
const VALUE_BYTES: usize = 20 + 3;
/// The most bytes that the eight values of half a set take.
const HALF_BYTES: usize = 8 * VALUE_BYTES;
/// Text up to this long is copied as one vector. That is enough for marks and ratings.
const SHORT_BYTES: usize = 32;
/// The most bytes that writing one set changes. A separator is stored as four.
const SET_BYTES: usize = 2 * HALF_BYTES + 4;

/// The text of some of eight values, each followed by a separator.
struct Half {
    bytes: [u8; HALF_BYTES],
    len: usize,
}

/// The text of every set of some values. Bit `i` of a set stands for value `i`.
pub struct SetTexts {
    /// By a set's low byte.
    low: Vec<Half>,
    /// By a set's high byte.
    high: Vec<Half>,
    separator_len: usize,
}

impl SetTexts {
    /// `within` stands between the values of a set. Panics if there are more than 16 values.
    pub fn new(values: &[i64], within: Separator) -> SetTexts {
        assert!(values.len() <= 16);
        let (low, high) = values.split_at(values.len().min(8));
        let mut separator = [0; 4];
        let separator_len = put_separator(&mut separator, within.0);
        SetTexts {
            low: all_subsets(low, &separator[..separator_len]),
            high: all_subsets(high, &separator[..separator_len]),
            separator_len,
        }
    }
}

/// The text of each subset of up to eight values, at the index that has their bits.
fn all_subsets(values: &[i64], separator: &[u8]) -> Vec<Half> {
    let mut subsets = vec![Half {
        bytes: [0; HALF_BYTES],
        len: 0,
    }];
    for value in values {
        let text = [value.to_string().as_bytes(), separator].concat();
        for without in 0..subsets.len() {
            let Half { mut bytes, len } = subsets[without];
            bytes[len..][..text.len()].copy_from_slice(&text);
            let len = len + text.len();
            subsets.push(Half { bytes, len });
        }
    }
    subsets
}

/// Holds the text of some sets. It can be reused for the next.
#[derive(Default)]
pub struct SetPrinter {
    buffer: Vec<u8>,
    len: usize,
}

impl SetPrinter {
    /// Replaces the text with some sets. Each comes with how many times it is repeated, and neither
    /// may be 0. The last set is followed by `end`, and each other one by `between`.
    pub fn print(
        &mut self,
        texts: &SetTexts,
        sets: impl Iterator<Item = (u16, usize)>,
        between: Separator,
        end: Separator,
    ) {
        let mut len = 0;
        let mut between_len = 0;
        for (set, times) in sets {
            let buffer = self.room(len, SET_BYTES);
            let [low, high] = set.to_le_bytes();
            let mut used = put_half(buffer, &texts.low[usize::from(low)]);
            if high != 0 {
                used += put_half(&mut buffer[used..], &texts.high[usize::from(high)]);
            }
            // The separator after the set replaces the one after its last value.
            used -= texts.separator_len;
            between_len = put_separator(&mut buffer[used..], between.0);
            used += between_len;
            if times > 1 {
                repeat_start(self.room(len, used * times), used);
            }
            len += used * times;
        }
        if len > 0 {
            len -= between_len;
            len += put_separator(self.room(len, SET_BYTES), end.0);
        }
        self.len = len;
    }

    /// The `len` bytes of the buffer from `start` on. It grows if they are not there yet.
    #[inline(always)]
    fn room(&mut self, start: usize, len: usize) -> &mut [u8] {
        if self.buffer.len() < start + len {
            self.buffer.resize(start + len + start / 4, 0);
        }
        &mut self.buffer[start..start + len]
    }

    /// What was printed last.
    pub fn text(&self) -> &[u8] {
        &self.buffer[..self.len]
    }
}

/// Writes half a set, and returns its length. It copies more than that, because a copy of a fixed
/// size needs no call.
#[inline(always)]
fn put_half(buffer: &mut [u8], half: &Half) -> usize {
    buffer[..SHORT_BYTES].copy_from_slice(&half.bytes[..SHORT_BYTES]);
    if half.len > SHORT_BYTES {
        buffer[..half.len].copy_from_slice(&half.bytes[..half.len]);
    }
    half.len
}

/// Fills `buffer` with copies of its first `len` bytes, doubling them at each step.
fn repeat_start(buffer: &mut [u8], mut len: usize) {
    while len < buffer.len() {
        let more = len.min(buffer.len() - len);
        buffer.copy_within(..more, len);
        len += more;
    }
}
