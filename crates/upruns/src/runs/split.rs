//! The runs of a whole list: choose each item's run, then gather the items by run.

use super::assign::{assign, assign_plainly};
use super::flat::Runs;
use super::ties::Ties;
use std::cmp::Ordering;
use upruns_kernels::runs::gather::gather;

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
///
/// The items move, so the key cannot borrow from them. For a key that does, such as a `&str` field,
/// split references, or compare with [`split_by`]:
///
/// ```
/// # use upruns::runs::{split_by, split_by_key, Ties};
/// struct Pet { name: String }
/// let pets = ["owl", "cat", "dog"].map(|name| Pet { name: name.into() });
///
/// let borrowed = split_by_key(&pets, Ties::Apart, |&pet| pet.name.as_str());
/// assert_eq!(borrowed[1][1].name, "dog");
///
/// let owned = split_by(pets, Ties::Apart, |a, b| a.name.cmp(&b.name));
/// assert_eq!(owned[1][1].name, "dog");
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
    match assign(&items, ties, &mut compare) {
        Some(assigned) => {
            let (run_of, run_count) = assigned.without_tails();
            let (values, ends) = gather(items, &run_of, run_count, Vec::new());
            Runs::new(values, ends.into_iter().map(|end| end as usize))
        }
        None => split_plainly(items, ties, compare),
    }
}

/// [`split_by`] for more items than the tuned search takes: a stable sort by run.
fn split_plainly<T>(items: Vec<T>, ties: Ties, compare: impl FnMut(&T, &T) -> Ordering) -> Runs<T> {
    let (run_of, run_count) = assign_plainly(&items, ties, compare);
    let mut sorted: Vec<(usize, T)> = run_of.into_iter().zip(items).collect();
    sorted.sort_by_key(|&(run, _)| run);
    let end_of = |last| sorted.partition_point(|&(run, _)| run <= last);
    let ends: Vec<usize> = (0..run_count).map(end_of).collect();
    Runs::new(sorted.into_iter().map(|(_, item)| item).collect(), ends)
}

#[test]
fn the_plain_split_gives_the_runs_of_the_passes() {
    let split = |list: &[u8], ties| format!("{:?}", split_plainly(list.to_vec(), ties, u8::cmp));
    assert_eq!(split(&[], Ties::Apart), "[]");
    assert_eq!(
        split(&[5, 3, 3, 1, 4], Ties::Apart),
        "[[5], [3, 4], [3], [1]]"
    );
    assert_eq!(
        split(&[5, 3, 3, 1, 4], Ties::Together),
        "[[5], [3, 3, 4], [1]]"
    );
}
