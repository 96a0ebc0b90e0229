//! A list that is known to hold each of 1..=n once.

use std::error::Error;
use std::fmt;
use upruns_kernels::isa::Isa;
use upruns_kernels::queue::invert::invert;

/// The values 1..=n, each once, in some order. It takes 8 bytes a value.
///
/// ```
/// use upruns::queue::Permutation;
///
/// assert!(Permutation::new(vec![2, 3, 1]).is_ok());
/// assert!(Permutation::new(vec![2, 3, 2]).is_err());
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Permutation {
    values: Vec<u32>,
    /// The inverse, in the form that `invert` gives it: where each value stands, counted from 1.
    places: Vec<u32>,
}

impl Permutation {
    /// Checks that `values` holds each of 1..=n once, where n is its length. O(n).
    ///
    /// # Errors
    ///
    /// Names the first value that is out of range or repeated.
    ///
    /// # Panics
    ///
    /// If there are `u32::MAX` values or more.
    ///
    /// ```
    /// # use upruns::queue::Permutation;
    /// let error = Permutation::new(vec![0, 1]).unwrap_err();
    /// assert_eq!(error.to_string(), "the value 0 at index 0 is not in 1..=2");
    /// ```
    pub fn new(values: Vec<u32>) -> Result<Self, PermutationError> {
        let len = values.len();
        assert!(len < u32::MAX as usize, "{len} values are too many");
        let mut places = vec![0; len];
        let valid_len = invert(Isa::detect(), &values, 0, &mut places);
        if valid_len == len {
            return Ok(Permutation { values, places });
        }
        let index = valid_len;
        let value = values[index];
        match values[..index].iter().position(|&earlier| earlier == value) {
            Some(first) => Err(PermutationError::Repeated {
                value,
                first,
                second: index,
            }),
            None => Err(PermutationError::OutOfRange { value, index, len }),
        }
    }

    /// The number of values, n. O(1).
    ///
    /// ```
    /// # use upruns::queue::Permutation;
    /// assert_eq!(Permutation::new(vec![2, 1]).unwrap().len(), 2);
    /// ```
    #[allow(clippy::len_without_is_empty)]
    pub fn len(&self) -> usize {
        self.values.len()
    }

    /// The values, in their order. O(1).
    ///
    /// ```
    /// # use upruns::queue::Permutation;
    /// assert_eq!(Permutation::new(vec![2, 1]).unwrap().values(), [2, 1]);
    /// ```
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// Gives the values back. O(1).
    ///
    /// ```
    /// # use upruns::queue::Permutation;
    /// assert_eq!(Permutation::new(vec![2, 1]).unwrap().into_values(), [2, 1]);
    /// ```
    pub fn into_values(self) -> Vec<u32> {
        self.values
    }

    pub(super) fn places(&self) -> &[u32] {
        &self.places
    }
}

impl AsRef<[u32]> for Permutation {
    fn as_ref(&self) -> &[u32] {
        &self.values
    }
}

impl TryFrom<Vec<u32>> for Permutation {
    type Error = PermutationError;

    fn try_from(values: Vec<u32>) -> Result<Self, PermutationError> {
        Permutation::new(values)
    }
}

impl fmt::Debug for Permutation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Permutation").field(&self.values).finish()
    }
}

/// Why a list is not a permutation of 1..=n. It takes O(1) memory.
///
/// ```
/// use upruns::queue::{Permutation, PermutationError};
///
/// let error = Permutation::new(vec![2, 3, 2]).unwrap_err();
/// assert_eq!(error, PermutationError::Repeated { value: 2, first: 0, second: 2 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PermutationError {
    /// A value is 0 or greater than n.
    OutOfRange {
        /// The value.
        value: u32,
        /// Where it stands.
        index: usize,
        /// The list's length, n.
        len: usize,
    },
    /// A value stands twice.
    Repeated {
        /// The value.
        value: u32,
        /// Where it stands first.
        first: usize,
        /// Where it stands again.
        second: usize,
    },
}

impl fmt::Display for PermutationError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange { value, index, len } => {
                write!(f, "the value {value} at index {index} is not in 1..={len}")
            }
            Self::Repeated {
                value,
                first,
                second,
            } => {
                write!(
                    f,
                    "the value {value} stands at both index {first} and index {second}"
                )
            }
        }
    }
}

impl Error for PermutationError {}
