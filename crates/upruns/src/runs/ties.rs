//! The one rule that decides whether a value may follow another.

use std::cmp::Ordering;

/// Whether equal values may follow each other in a run.
///
/// ```
/// use upruns::runs::{split, Ties};
///
/// assert_eq!(split([7, 7, 7], Ties::Apart).len(), 3);
/// assert_eq!(split([7, 7, 7], Ties::Together).len(), 1);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ties {
    /// Runs increase strictly, as in Safe Dictator Sort.
    Apart,
    /// Runs never decrease.
    Together,
}

impl Ties {
    /// Whether a value may follow `last`, given `last.cmp(value)`.
    #[inline]
    pub(crate) fn allows(self, last_to_value: Ordering) -> bool {
        match self {
            Ties::Apart => last_to_value.is_lt(),
            Ties::Together => last_to_value.is_le(),
        }
    }
}
