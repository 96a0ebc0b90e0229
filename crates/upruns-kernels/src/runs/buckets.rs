//! Cuts a range of integers into buckets of one width, which is a power of two.

use std::convert::TryFrom;

/// The arithmetic that buckets need.
pub trait Integer: Copy + Ord {
    const LEAST: Self;

    /// The next integer, or this one if it is the greatest.
    fn successor(self) -> Self;

    /// The range from `least` to `most`, a little wider at both ends if the type has room.
    fn with_margins(least: Self, most: Self) -> (Self, Self);

    /// `(self - least) >> shift`, or `u32::MAX` if that is more. `least` is at most `self`.
    fn steps_from(self, least: Self, shift: u32) -> u32;
}

/// A range comes from a sample of some hundreds of keys, whose extremes are within a hundredth of
/// the true ones. A margin is the range's width shifted by this, which is a few times as much.
const MARGIN_SHIFT: u32 = 5;

macro_rules! integers {
    ($($integer:ty, $unsigned:ty;)*) => {$(
        impl Integer for $integer {
            const LEAST: Self = Self::MIN;

            #[inline(always)]
            fn successor(self) -> Self {
                self.min(Self::MAX - 1) + 1
            }

            fn with_margins(least: Self, most: Self) -> (Self, Self) {
                let margin = (most.wrapping_sub(least) as $unsigned >> MARGIN_SHIFT) as Self + 1;
                (least.saturating_sub(margin), most.saturating_add(margin))
            }

            #[inline(always)]
            fn steps_from(self, least: Self, shift: u32) -> u32 {
                u32::try_from(self.wrapping_sub(least) as $unsigned >> shift).unwrap_or(u32::MAX)
            }
        }
    )*};
}

integers! {
    i32, u32;
    u32, u32;
    i64, u64;
    i128, u128;
}

/// Numbers every key with a bucket, so that a greater key never has a lower one. The first and the
/// last bucket also take the keys outside the range.
#[derive(Clone, Copy)]
pub struct Buckets<K> {
    least: K,
    most: K,
    shift: u32,
}

impl<K: Integer> Buckets<K> {
    /// The narrowest buckets of which `count` cover keys from about `least` to `most`. `count` is at
    /// least 2.
    pub fn new(least: K, most: K, count: u32) -> Self {
        let (least, most) = K::with_margins(least, most);
        let mut shift = 0;
        while most.steps_from(least, shift) >= count {
            shift += 1;
        }
        Buckets { least, most, shift }
    }

    pub fn count(self) -> usize {
        self.of(self.most) as usize + 1
    }

    /// The key's bucket, which is less than `count`.
    #[inline(always)]
    pub fn of(self, key: K) -> u32 {
        let inside = key.max(self.least).min(self.most);
        inside.steps_from(self.least, self.shift)
    }
}
