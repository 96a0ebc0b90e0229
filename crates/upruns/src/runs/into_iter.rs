//! The iterator that moves each run into a vector of its own.

use super::flat::Runs;
use std::iter::FusedIterator;
use std::vec;

/// The runs of a [`Runs`], each moved into a `Vec` of its own, from either end. O(1) a value.
///
/// ```
/// # use upruns::runs::{split, Ties};
/// let words = ["owl", "cat", "dog"].map(String::from);
/// let runs: Vec<Vec<String>> = split(words, Ties::Apart).into_iter().collect();
/// assert_eq!(runs[1], ["cat", "dog"]);
/// ```
#[derive(Clone, Debug)]
pub struct IntoIter<T> {
    values: vec::IntoIter<T>,
    lengths: vec::IntoIter<usize>,
}

impl<T> IntoIterator for Runs<T> {
    type Item = Vec<T>;
    type IntoIter = IntoIter<T>;

    fn into_iter(self) -> IntoIter<T> {
        let lengths: Vec<usize> = self.iter().map(<[T]>::len).collect();
        IntoIter {
            values: self.into_values().into_iter(),
            lengths: lengths.into_iter(),
        }
    }
}

impl<T> Iterator for IntoIter<T> {
    type Item = Vec<T>;

    fn next(&mut self) -> Option<Vec<T>> {
        let len = self.lengths.next()?;
        Some(self.values.by_ref().take(len).collect())
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.lengths.size_hint()
    }
}

impl<T> DoubleEndedIterator for IntoIter<T> {
    fn next_back(&mut self) -> Option<Vec<T>> {
        let len = self.lengths.next_back()?;
        let mut run: Vec<T> = self.values.by_ref().rev().take(len).collect();
        run.reverse();
        Some(run)
    }
}

impl<T> ExactSizeIterator for IntoIter<T> {}

impl<T> FusedIterator for IntoIter<T> {}
