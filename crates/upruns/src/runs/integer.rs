//! The public face of the tuned path.

use crate::runs::{split, Runs, Ties};
use upruns_kernels::runs::dealer::Key;
use upruns_kernels::runs::gather::gather;
use upruns_kernels::runs::whole::deal_whole;

/// [`split`] for a slice of integers: always the same result, several times faster.
///
/// It searches for many values at once, with AVX2 if the processor has it and the type has at
/// most 32 bits. It starts no thread. N values in R runs cost O(N log R) time and O(N) memory.
///
/// ```
/// use upruns::runs::{split, split_integers, Ties};
///
/// let values = [2_u32, 1, 4, 5, 3, 7];
/// assert_eq!(split_integers(&values, Ties::Apart), split(values, Ties::Apart));
/// ```
pub fn split_integers<T: Integer>(values: &[T], ties: Ties) -> Runs<T> {
    let (runs, run_count) = match deal_whole(values, ties == Ties::Together, |&value| {
        T::dealer_key(value)
    }) {
        Some(dealt) => dealt,
        None => return split(values.iter().copied(), ties),
    };
    let (values, ends) = gather(values, &runs, run_count, Vec::new());
    let ends = ends.iter().map(|&end| end as usize);
    Runs::new(values, std::iter::once(0).chain(ends).collect())
}

/// The primitive integer types, which [`split_integers`] takes. No other type can implement it.
/// It costs nothing at run time.
///
/// ```
/// use upruns::runs::{split_integers, Integer, Ties};
///
/// fn run_count<T: Integer>(values: &[T]) -> usize {
///     split_integers(values, Ties::Apart).len()
/// }
/// assert_eq!(run_count(b"cba"), 3);
/// ```
pub trait Integer: Copy + Default + Ord + Sealed {}

/// Unnameable outside the crate. Its items still come into scope with an `Integer` bound, so they
/// have names that no user's trait would take.
pub trait Sealed {
    #[doc(hidden)]
    type DealerKey: Key;

    /// Keeps the order.
    #[doc(hidden)]
    fn dealer_key(value: Self) -> Self::DealerKey;
}

/// Subtracting `$middle` centres an unsigned type on 0.
macro_rules! integers {
    ($($integer:ty => $key:ty, $middle:expr;)*) => {$(
        impl Integer for $integer {}

        impl Sealed for $integer {
            type DealerKey = $key;

            #[inline]
            fn dealer_key(value: Self) -> $key {
                (value as $key).wrapping_sub($middle)
            }
        }
    )*};
}

integers! {
    i8 => i32, 0;
    i16 => i32, 0;
    i32 => i32, 0;
    i64 => i64, 0;
    i128 => i128, 0;
    isize => i64, 0;
    u8 => i32, 0;
    u16 => i32, 0;
    u32 => i32, i32::MIN;
    u64 => i64, i64::MIN;
    u128 => i128, i128::MIN;
    usize => i64, i64::MIN;
}
