//! One pass, as Safe Dictator Sort defines it.

use super::ties::Ties;
use std::cmp::Ordering;

/// What one [`pass`] makes of a list. It holds each item once.
///
/// ```
/// use upruns::runs::{pass, Pass, Ties};
///
/// let Pass { kept, camp } = pass([3, 1, 4], Ties::Apart);
/// assert_eq!((kept, camp), (vec![3, 4], vec![1]));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Pass<T> {
    /// The first run.
    pub kept: Vec<T>,
    /// The other items, in their order.
    pub camp: Vec<T>,
}

/// Keeps the first item and each later one that rises above the last kept. O(N).
///
/// ```
/// # use upruns::runs::{pass, Ties};
/// assert_eq!(pass([2, 1, 4, 5, 3, 7], Ties::Apart).kept, [2, 4, 5, 7]);
/// ```
pub fn pass<T: Ord>(items: impl IntoIterator<Item = T>, ties: Ties) -> Pass<T> {
    pass_by(items, ties, T::cmp)
}

/// [`pass`] in the order of a key. O(N).
///
/// ```
/// # use upruns::runs::{pass_by_key, Ties};
/// assert_eq!(pass_by_key([1, -3, 2], Ties::Apart, |x: &i32| x.abs()).camp, [2]);
/// ```
pub fn pass_by_key<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    ties: Ties,
    mut key: impl FnMut(&T) -> K,
) -> Pass<T> {
    pass_by(items, ties, |a, b| key(a).cmp(&key(b)))
}

/// [`pass`] in the order of a comparator. O(N).
///
/// ```
/// # use upruns::runs::{pass_by, Ties};
/// assert_eq!(pass_by([0.5, 0.1, 0.7], Ties::Apart, f64::total_cmp).camp, [0.1]);
/// ```
pub fn pass_by<T>(
    items: impl IntoIterator<Item = T>,
    ties: Ties,
    mut compare: impl FnMut(&T, &T) -> Ordering,
) -> Pass<T> {
    let mut kept = Vec::new();
    let mut camp = Vec::new();
    for item in items {
        match kept.last() {
            Some(last) if !ties.allows(compare(last, &item)) => camp.push(item),
            _ => kept.push(item),
        }
    }
    Pass { kept, camp }
}
