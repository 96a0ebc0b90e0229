//! Which run each item is on, and how many runs there are, without moving the items.

use super::assign::{assign, assign_plainly};
use super::ties::Ties;
use std::cmp::Ordering;

/// For each item, the index of its run among those that [`split`](super::split()) gives.
///
/// N items in R runs cost O(N log R) comparisons and O(N) memory.
///
/// ```
/// use upruns::runs::{run_indices, Ties};
///
/// assert_eq!(run_indices(&[5, 3, 1, 4], Ties::Apart), [0, 1, 2, 1]);
/// ```
pub fn run_indices<T: Ord>(items: &[T], ties: Ties) -> Vec<usize> {
    run_indices_by(items, ties, T::cmp)
}

/// [`run_indices`] in the order of a key, which is computed O(N log R) times.
///
/// ```
/// # use upruns::runs::{run_indices_by_key, Ties};
/// assert_eq!(run_indices_by_key(&["to", "be", "ask"], Ties::Apart, |word| word.len()), [0, 1, 0]);
/// ```
pub fn run_indices_by_key<'a, T, K: Ord>(
    items: &'a [T],
    ties: Ties,
    mut key: impl FnMut(&'a T) -> K,
) -> Vec<usize> {
    run_indices_by(items, ties, |a, b| key(a).cmp(&key(b)))
}

/// [`run_indices`] in the order of a comparator, which is called O(N log R) times.
///
/// ```
/// # use upruns::runs::{run_indices_by, Ties};
/// assert_eq!(run_indices_by(&[0.5, 0.1, 0.7], Ties::Apart, f64::total_cmp), [0, 1, 0]);
/// ```
pub fn run_indices_by<'a, T>(
    items: &'a [T],
    ties: Ties,
    mut compare: impl FnMut(&'a T, &'a T) -> Ordering,
) -> Vec<usize> {
    match assign(items, ties, &mut compare) {
        Some(assigned) => {
            let (run_of, _) = assigned.without_tails();
            run_of.into_iter().map(|run| run as usize).collect()
        }
        None => assign_plainly(items, ties, compare).0,
    }
}

/// The fewest increasing runs that `items` splits into: the length of what
/// [`split`](super::split()) gives.
///
/// N items in R runs cost O(N log R) comparisons and O(N) memory. [`Online`](super::Online) needs
/// only O(R).
///
/// ```
/// use upruns::runs::{run_count, Ties};
///
/// assert_eq!(run_count(&[5, 3, 1, 4], Ties::Apart), 3);
/// ```
pub fn run_count<T: Ord>(items: &[T], ties: Ties) -> usize {
    run_count_by(items, ties, T::cmp)
}

/// [`run_count`] in the order of a key, which is computed O(N log R) times.
///
/// ```
/// # use upruns::runs::{run_count_by_key, Ties};
/// assert_eq!(run_count_by_key(&["to", "be", "ask"], Ties::Apart, |word| word.len()), 2);
/// ```
pub fn run_count_by_key<'a, T, K: Ord>(
    items: &'a [T],
    ties: Ties,
    mut key: impl FnMut(&'a T) -> K,
) -> usize {
    run_count_by(items, ties, |a, b| key(a).cmp(&key(b)))
}

/// [`run_count`] in the order of a comparator, which is called O(N log R) times.
///
/// ```
/// # use upruns::runs::{run_count_by, Ties};
/// assert_eq!(run_count_by(&[0.5, 0.1, 0.7], Ties::Apart, f64::total_cmp), 2);
/// ```
pub fn run_count_by<'a, T>(
    items: &'a [T],
    ties: Ties,
    mut compare: impl FnMut(&'a T, &'a T) -> Ordering,
) -> usize {
    match assign(items, ties, &mut compare) {
        Some(assigned) => assigned.tails.len(),
        None => assign_plainly(items, ties, compare).1,
    }
}
