//! The result of a split: every run in one vector.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::Index;
use std::slice::Windows;

/// Non-empty runs, stored end to end in one vector. Index it or iterate over it to get slices, or
/// consume it to get each run as a `Vec`.
///
/// N values in R runs take N values and R + 1 offsets of memory.
///
/// ```
/// use upruns::runs::{split, Ties};
///
/// let runs = split([5, 3, 1, 4], Ties::Apart);
/// assert_eq!(runs[1], [3, 4]);
/// assert_eq!(format!("{runs:?}"), "[[5], [3, 4], [1]]");
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Runs<T> {
    values: Vec<T>,
    /// Run `i` is `values[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
}

impl<T> Runs<T> {
    pub(super) fn new(values: Vec<T>, ends: impl IntoIterator<Item = usize>) -> Self {
        let bounds = std::iter::once(0).chain(ends).collect();
        Runs { values, bounds }
    }

    /// The number of runs. O(1).
    ///
    /// ```
    /// # use upruns::runs::{split, Ties};
    /// assert_eq!(split([5, 3, 1, 4], Ties::Apart).len(), 3);
    /// ```
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    /// Whether there are no runs, which is so only for an empty list. O(1).
    ///
    /// ```
    /// # use upruns::runs::{split, Ties};
    /// assert!(split("".chars(), Ties::Apart).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    /// The run at `index`, or `None` past the last. O(1).
    ///
    /// ```
    /// # use upruns::runs::{split, Ties};
    /// let runs = split([1, 2], Ties::Apart);
    /// assert_eq!(runs.get(0), Some(&[1, 2][..]));
    /// assert_eq!(runs.get(1), None);
    /// ```
    pub fn get(&self, index: usize) -> Option<&[T]> {
        (index < self.len()).then(|| &self[index])
    }

    /// The runs in order. O(1) a run.
    ///
    /// ```
    /// # use upruns::runs::{split, Ties};
    /// let runs = split([5, 3, 1, 4], Ties::Apart);
    /// assert_eq!(runs.iter().map(<[_]>::len).max(), Some(2));
    /// ```
    pub fn iter(&self) -> Iter<'_, T> {
        Iter {
            values: &self.values,
            bounds: self.bounds.windows(2),
        }
    }

    /// All values, run after run. O(1).
    ///
    /// ```
    /// # use upruns::runs::{split, Ties};
    /// assert_eq!(split([5, 3, 1, 4], Ties::Apart).values(), [5, 3, 4, 1]);
    /// ```
    pub fn values(&self) -> &[T] {
        &self.values
    }

    /// Gives the values back, run after run. O(1).
    ///
    /// ```
    /// # use upruns::runs::{split, Ties};
    /// assert_eq!(split([5, 3, 1, 4], Ties::Apart).into_values(), [5, 3, 4, 1]);
    /// ```
    pub fn into_values(self) -> Vec<T> {
        self.values
    }
}

impl<T> Index<usize> for Runs<T> {
    type Output = [T];

    /// # Panics
    ///
    /// If there is no run at `index`.
    fn index(&self, index: usize) -> &[T] {
        let len = self.len();
        assert!(index < len, "there is no run {index} among {len}");
        &self.values[self.bounds[index]..self.bounds[index + 1]]
    }
}

impl<T: fmt::Debug> fmt::Debug for Runs<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl<'a, T> IntoIterator for &'a Runs<T> {
    type Item = &'a [T];
    type IntoIter = Iter<'a, T>;

    fn into_iter(self) -> Iter<'a, T> {
        self.iter()
    }
}

/// The runs of a [`Runs`], as slices, from either end. O(1) a run.
///
/// ```
/// # use upruns::runs::{split, Ties};
/// let runs = split([5, 3, 1, 4], Ties::Apart);
/// assert_eq!(runs.iter().next_back(), Some(&[1][..]));
/// ```
#[derive(Debug)]
pub struct Iter<'a, T> {
    values: &'a [T],
    bounds: Windows<'a, usize>,
}

// Deriving would demand `T: Clone`.
impl<T> Clone for Iter<'_, T> {
    fn clone(&self) -> Self {
        Iter {
            values: self.values,
            bounds: self.bounds.clone(),
        }
    }
}

impl<'a, T> Iterator for Iter<'a, T> {
    type Item = &'a [T];

    fn next(&mut self) -> Option<&'a [T]> {
        self.bounds.next().map(|run| &self.values[run[0]..run[1]])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.bounds.size_hint()
    }
}

impl<T> DoubleEndedIterator for Iter<'_, T> {
    fn next_back(&mut self) -> Option<Self::Item> {
        self.bounds
            .next_back()
            .map(|run| &self.values[run[0]..run[1]])
    }
}

impl<T> ExactSizeIterator for Iter<'_, T> {}

impl<T> FusedIterator for Iter<'_, T> {}
