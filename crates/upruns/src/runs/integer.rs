//! The split of integers, which can be compared many at a time.

use super::assign::place_keys;
use super::flat::Runs;
use super::split::split;
use super::ties::Ties;
use upruns_kernels::isa::Isa;
use upruns_kernels::runs::gather::gather_copies;
use upruns_kernels::runs::key::Key;
use upruns_kernels::runs::placer::Placer;
use upruns_kernels::runs::tails::Tails;

/// [`split`] for a slice of integers: always the same result, and faster.
///
/// It uses AVX2 if the processor has it, which gains the most for types of up to
/// 32 bits. It starts no thread. N values in R runs cost O(N log R) time and O(N) memory, and
/// about O(N) time if they are spread evenly over a range.
///
/// ```
/// use upruns::runs::{split, split_integers, Ties};
///
/// let values = [2_u32, 1, 4, 5, 3, 7];
/// assert_eq!(split_integers(&values, Ties::Apart), split(values, Ties::Apart));
/// ```
pub fn split_integers<T: Integer>(values: &[T], ties: Ties) -> Runs<T> {
    let isa = Isa::detect();
    let keep_equal = ties == Ties::Together;
    let mut placer = Placer::new(Tails::with_capacity(0));
    let run_of = place_keys(
        values,
        |&value| T::upruns_key(value),
        |keys, runs| Key::place(&mut placer, isa, keep_equal, keys, runs),
    );
    match run_of {
        Some(run_of) => {
            let run_count = placer.into_tails().run_count();
            let (values, ends) = gather_copies(values, &run_of, run_count);
            Runs::new(values, ends.into_iter().map(|end| end as usize))
        }
        None => split(values.iter().copied(), ties),
    }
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

/// Keeps other crates from implementing `Integer`, and gives each type the key that the kernels
/// compare. Its items come into scope with an `Integer` bound, so they have names
/// that no user's trait would take.
pub trait Sealed {
    #[doc(hidden)]
    type UprunsKey: Key;

    /// The key of a value. Keys are in the same order as their values.
    #[doc(hidden)]
    fn upruns_key(value: Self) -> Self::UprunsKey;
}

/// Implements `Integer`. Subtracting `$middle` moves an unsigned type's range onto that of the
/// signed key.
macro_rules! integers {
    ($($integer:ty => $key:ty, $middle:expr;)*) => {$(
        impl Integer for $integer {}

        impl Sealed for $integer {
            type UprunsKey = $key;

            #[inline]
            fn upruns_key(value: Self) -> $key {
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
