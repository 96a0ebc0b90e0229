//! Longest monotone subsequences, read back from the runs.

use super::assign::{assign, assign_plainly};
use super::ties::Ties;
use std::cmp::Ordering;

/// The proof that no fewer runs will do: the indices of one item from each run, in order, no two
/// of which could share a run.
///
/// Their items never increase under [`Ties::Apart`], and strictly decrease under
/// [`Ties::Together`]. O(N log R) comparisons and O(N) memory, for R runs.
///
/// ```
/// use upruns::runs::{certificate, Ties};
///
/// // 5, 3 and 1 need a run each.
/// assert_eq!(certificate(&[5, 3, 1, 4], Ties::Apart), [0, 1, 2]);
/// ```
pub fn certificate<T: Ord>(items: &[T], ties: Ties) -> Vec<usize> {
    certificate_by(items, ties, T::cmp)
}

/// [`certificate`] in the order of a key, which is computed O(N log R) times.
///
/// ```
/// # use upruns::runs::{certificate_by_key, Ties};
/// let words = [" to", "be ", "zoo"].map(String::from);
/// assert_eq!(certificate_by_key(&words, Ties::Apart, |word| word.trim()), [0, 1]);
/// ```
pub fn certificate_by_key<'a, T, K: Ord>(
    items: &'a [T],
    ties: Ties,
    mut key: impl FnMut(&'a T) -> K,
) -> Vec<usize> {
    certificate_by(items, ties, |a, b| key(a).cmp(&key(b)))
}

/// [`certificate`] in the order of a comparator, which is called O(N log R) times.
///
/// ```
/// # use upruns::runs::{certificate_by, Ties};
/// assert_eq!(certificate_by(&[0.5, 0.7, 0.1], Ties::Apart, f64::total_cmp), [1, 2]);
/// ```
pub fn certificate_by<'a, T>(
    items: &'a [T],
    ties: Ties,
    mut compare: impl FnMut(&'a T, &'a T) -> Ordering,
) -> Vec<usize> {
    // A list that is sorted, either way, needs no memory but its answer.
    let sorted = match ties {
        Ties::Apart => common_verdict(items, |a, b| Ties::Apart.allows(compare(a, b))),
        Ties::Together => common_verdict(items, |a, b| Ties::Together.allows(compare(a, b))),
    };
    match sorted {
        Some(true) => return vec![items.len() - 1],
        Some(false) => return (0..items.len()).collect(),
        None => {}
    }
    match assign(items, ties, &mut compare) {
        Some((run_of, count)) => chain(&run_of, (0..count as u32).rev()),
        None => {
            let (run_of, count) = assign_plainly(items, ties, compare);
            chain(&run_of, (0..count).rev())
        }
    }
}

/// What `holds` says of each item and the next, if that is always the same.
fn common_verdict<'a, T>(
    items: &'a [T],
    mut holds: impl FnMut(&'a T, &'a T) -> bool,
) -> Option<bool> {
    // The compiler unrolls a loop of fixed length.
    const PAIRS: usize = 8;
    let first = holds(items.first()?, items.get(1)?);
    let mut agree = |items: &'a [T]| {
        items
            .windows(2)
            .all(|pair| holds(&pair[0], &pair[1]) == first)
    };
    let mut stretches = items.windows(PAIRS + 1).step_by(PAIRS);
    let rest = &items[stretches.len() * PAIRS..];
    (stretches.all(&mut agree) && agree(rest)).then_some(first)
}

/// One index from each of the runs, which are given from the last to the first.
fn chain<R: PartialEq>(run_of: &[R], runs: impl Iterator<Item = R>) -> Vec<usize> {
    // The latest earlier item on the run before is the tail that turned an item away.
    let mut earlier = run_of.iter();
    let mut chain: Vec<usize> = runs
        .map(|run| earlier.rposition(|own| *own == run).unwrap_or(0))
        .collect();
    chain.reverse();
    chain
}

/// The indices, in order, of a longest increasing subsequence: strictly increasing under
/// [`Ties::Apart`], never decreasing under [`Ties::Together`].
///
/// Which of several longest ones is returned is unspecified. O(N log L) comparisons and O(N)
/// memory, for a result of length L.
///
/// ```
/// use upruns::runs::{longest_increasing, Ties};
///
/// assert_eq!(longest_increasing(&[9, 2, 8, 3, 3, 5], Ties::Together), [1, 3, 4, 5]);
/// ```
///
/// To reorder a keyed list with the fewest moves, keep the items whose old positions increase. New
/// items have no old position, so leave them out first:
///
/// ```
/// # use upruns::runs::{longest_increasing_by_key, Ties};
/// use std::collections::HashMap;
///
/// let (old, new) = (["a", "b", "c", "d"], ["d", "a", "x", "b", "c"]);
/// let position: HashMap<&str, usize> = old.into_iter().zip(0..).collect();
/// let known: Vec<(&str, usize)> =
///     new.into_iter().filter_map(|key| Some((key, *position.get(key)?))).collect();
///
/// let staying = longest_increasing_by_key(&known, Ties::Apart, |&(_, position)| position);
/// let staying: Vec<&str> = staying.into_iter().map(|index| known[index].0).collect();
/// assert_eq!(staying, ["a", "b", "c"]); // Move "d", and insert "x".
/// ```
pub fn longest_increasing<T: Ord>(items: &[T], ties: Ties) -> Vec<usize> {
    longest_increasing_by(items, ties, T::cmp)
}

/// [`longest_increasing`] in the order of a key, which is computed O(N log L) times.
///
/// ```
/// # use upruns::runs::{longest_increasing_by_key, Ties};
/// let pets = [(7, "owl"), (9, "cat"), (2, "dog")].map(|(age, kind)| (age, kind.to_owned()));
/// assert_eq!(longest_increasing_by_key(&pets, Ties::Apart, |(_, kind)| kind), [1, 2]);
/// ```
pub fn longest_increasing_by_key<'a, T, K: Ord>(
    items: &'a [T],
    ties: Ties,
    mut key: impl FnMut(&'a T) -> K,
) -> Vec<usize> {
    longest_increasing_by(items, ties, |a, b| key(a).cmp(&key(b)))
}

/// [`longest_increasing`] in the order of a comparator, which is called O(N log L) times.
///
/// ```
/// # use upruns::runs::{longest_increasing_by, Ties};
/// assert_eq!(longest_increasing_by(&[0.9, 0.1, 0.5], Ties::Apart, f64::total_cmp), [1, 2]);
/// ```
pub fn longest_increasing_by<'a, T>(
    items: &'a [T],
    ties: Ties,
    mut compare: impl FnMut(&'a T, &'a T) -> Ordering,
) -> Vec<usize> {
    certificate_by(items, opposite(ties), |a, b| compare(b, a))
}

/// Items that rise under one rule are items no two of which could share a falling run under the
/// other.
fn opposite(ties: Ties) -> Ties {
    match ties {
        Ties::Apart => Ties::Together,
        Ties::Together => Ties::Apart,
    }
}
