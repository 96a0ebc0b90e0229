//! A cut of the row into groups, and the queue that it gives.

use super::permutation::Permutation;
use std::error::Error;
use std::fmt;
use std::ops::Range;

/// A cut of the indices 0..n into contiguous, non-empty groups. It takes one offset a group.
///
/// ```
/// use upruns::queue::{Grouping, Permutation};
///
/// let times = Permutation::new(vec![2, 3, 1])?;
/// assert_eq!(Grouping::from_lengths([1, 2])?.queue(&times)?, [1, 3, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grouping {
    /// Rises strictly from 0 to n. Group `i` is `bounds[i]..bounds[i + 1]`.
    pub(super) bounds: Vec<usize>,
}

impl Grouping {
    /// The grouping whose groups have these lengths, from left to right. O(1) a group.
    ///
    /// # Errors
    ///
    /// If a length is 0, or their sum overflows.
    ///
    /// ```
    /// # use upruns::queue::{Grouping, GroupingError};
    /// assert_eq!(Grouping::from_lengths([2, 0]), Err(GroupingError::EmptyGroup { group: 1 }));
    /// ```
    pub fn from_lengths(lengths: impl IntoIterator<Item = usize>) -> Result<Self, GroupingError> {
        let mut bounds = vec![0_usize];
        for (group, length) in lengths.into_iter().enumerate() {
            if length == 0 {
                return Err(GroupingError::EmptyGroup { group });
            }
            let end = bounds[group].checked_add(length);
            bounds.push(end.ok_or(GroupingError::Overflow { group })?);
        }
        Ok(Grouping { bounds })
    }

    /// Each group's indices, from left to right. O(1) a group.
    ///
    /// ```
    /// # use upruns::queue::Grouping;
    /// let grouping = Grouping::from_lengths([1, 2]).unwrap();
    /// assert_eq!(grouping.groups().collect::<Vec<_>>(), [0..1, 1..3]);
    /// ```
    pub fn groups(
        &self,
    ) -> impl ExactSizeIterator<Item = Range<usize>> + DoubleEndedIterator + Clone + '_ {
        self.bounds.windows(2).map(|group| group[0]..group[1])
    }

    /// Each group's times in increasing order, the groups in order of their earliest time.
    /// O(n log n).
    ///
    /// # Errors
    ///
    /// If the groups do not cover exactly the permutation's length.
    ///
    /// ```
    /// # use upruns::queue::{Grouping, Permutation};
    /// let times = Permutation::new(vec![2, 1, 4, 3])?;
    /// assert_eq!(Grouping::from_lengths([1, 3])?.queue(&times)?, [1, 3, 4, 2]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn queue(&self, times: &Permutation) -> Result<Vec<u32>, GroupingError> {
        let mut times = times.values().to_vec();
        let len = times.len();
        let covered = self.bounds[self.bounds.len() - 1];
        if covered != len {
            return Err(GroupingError::WrongLength { covered, len });
        }
        for group in self.groups() {
            times[group].sort_unstable();
        }
        let mut groups: Vec<&[u32]> = self.groups().map(|group| &times[group]).collect();
        groups.sort_unstable_by_key(|group| group[0]);
        Ok(groups.concat())
    }
}

impl fmt::Debug for Grouping {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.groups()).finish()
    }
}

/// Why some lengths do not form a grouping, or why a grouping does not fit a permutation. It takes
/// O(1) memory.
///
/// ```
/// use upruns::queue::{Grouping, GroupingError, Permutation};
///
/// let times = Permutation::new(vec![2, 3, 1]).unwrap();
/// let error = Grouping::from_lengths([2]).unwrap().queue(&times).unwrap_err();
/// assert_eq!(error, GroupingError::WrongLength { covered: 2, len: 3 });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GroupingError {
    /// A group has length 0.
    EmptyGroup {
        /// The group's index.
        group: usize,
    },
    /// A group ends past `usize::MAX`.
    Overflow {
        /// The group's index.
        group: usize,
    },
    /// The groups and the permutation differ in length.
    WrongLength {
        /// The sum of the groups' lengths.
        covered: usize,
        /// The permutation's length.
        len: usize,
    },
}

impl fmt::Display for GroupingError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyGroup { group } => write!(f, "group {group} is empty"),
            Self::Overflow { group } => write!(f, "group {group} ends past the largest index"),
            Self::WrongLength { covered, len } => {
                write!(f, "the groups cover {covered} values, but there are {len}")
            }
        }
    }
}

impl Error for GroupingError {}
