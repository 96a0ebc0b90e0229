//! A list that is known to hold each of 1..=n once.

use std::error::Error;
use std::fmt;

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
    /// The index of the value 1, of the value 2, and so on.
    indices: Vec<u32>,
}

impl Permutation {
    /// Checks that `values` holds each of 1..=n once, where n is its length. O(n).
    ///
    /// # Errors
    ///
    /// Names the first value that is out of range or repeated.
    ///
    /// ```
    /// # use upruns::queue::Permutation;
    /// let error = Permutation::new(vec![0, 1]).unwrap_err();
    /// assert_eq!(error.to_string(), "the value 0 at index 0 is not in 1..=2");
    /// ```
    pub fn new(values: Vec<u32>) -> Result<Self, PermutationError> {
        // No index reaches this: of more than `u32::MAX` values, one is refused before.
        const UNSEEN: u32 = u32::MAX;
        let len = values.len();
        let mut indices = vec![UNSEEN; len];
        for (index, &value) in values.iter().enumerate() {
            match indices.get_mut((value as usize).wrapping_sub(1)) {
                Some(slot @ &mut UNSEEN) => *slot = index as u32,
                Some(&mut first) => {
                    let (first, second) = (first as usize, index);
                    return Err(PermutationError::Repeated {
                        value,
                        first,
                        second,
                    });
                }
                None => return Err(PermutationError::OutOfRange { value, index, len }),
            }
        }
        Ok(Permutation { values, indices })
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

    /// Every index, in increasing order of its value.
    pub(super) fn indices_by_value(&self) -> impl Iterator<Item = usize> + '_ {
        self.indices.iter().map(|&index| index as usize)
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
