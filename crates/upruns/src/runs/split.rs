//! The runs of a whole list: choose each item's run, then gather the items by run.

use super::{Online, Runs, Ties};
use std::cmp::Ordering;

/// Splits `items` into the fewest increasing runs, in the order that repeated passes give them.
///
/// N items in R runs cost O(N log R) comparisons and O(N) memory. Items are moved, never cloned;
/// pass an iterator of references to keep the list.
///
/// ```
/// use upruns::runs::{split, Ties};
///
/// let runs = split([2, 1, 4, 5, 3, 7], Ties::Apart);
/// assert_eq!(runs[0], [2, 4, 5, 7]);
/// assert_eq!(runs[1], [1, 3]);
/// ```
pub fn split<T: Ord>(items: impl IntoIterator<Item = T>, ties: Ties) -> Runs<T> {
    split_by(items, ties, T::cmp)
}

/// [`split`] in the order of a key, which is computed O(N log R) times.
///
/// ```
/// # use upruns::runs::{split_by_key, Ties};
/// let runs = split_by_key(["to", "be", "ask"], Ties::Apart, |word| word.len());
/// assert_eq!(runs[0], ["to", "ask"]);
/// ```
pub fn split_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    ties: Ties,
    mut key: impl FnMut(&T) -> K,
) -> Runs<T> {
    split_by(items, ties, |a, b| key(a).cmp(&key(b)))
}

/// [`split`] in the order of a comparator, which is called O(N log R) times.
///
/// ```
/// # use upruns::runs::{split_by, Ties};
/// let falling = split_by([3, 1, 2], Ties::Apart, |a, b| b.cmp(a));
/// assert_eq!(falling[0], [3, 1]);
/// ```
pub fn split_by<T>(
    items: impl IntoIterator<Item = T>,
    ties: Ties,
    mut compare: impl FnMut(&T, &T) -> Ordering,
) -> Runs<T> {
    let items: Vec<T> = items.into_iter().collect();
    let mut online = Online::by(ties, |a: &&T, b: &&T| compare(a, b));
    let run_of: Vec<usize> = items.iter().map(|item| online.push(item)).collect();

    // A counting sort: `bounds[run + 1]` is the run's length, then its next place, then its end.
    let mut bounds = vec![0; online.tails().len() + 1];
    for &run in &run_of {
        bounds[run + 1] += 1;
    }
    let mut start = 0;
    for bound in &mut bounds {
        start += std::mem::replace(bound, start);
    }
    let mut places: Vec<Option<T>> = items.iter().map(|_| None).collect();
    for (item, run) in items.into_iter().zip(run_of) {
        places[bounds[run + 1]] = Some(item);
        bounds[run + 1] += 1;
    }
    let mut values = Vec::with_capacity(places.len());
    values.extend(places.into_iter().flatten());
    Runs::new(values, bounds)
}
