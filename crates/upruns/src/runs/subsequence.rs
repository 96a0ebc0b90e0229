//! Longest monotone subsequences, read back from the runs.

use super::assign::{assign, assign_plainly, Assigned, SHORT_LIST};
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
    let all_rise = match ties {
        Ties::Apart => same_for_all_pairs(items, |a, b| Ties::Apart.allows(compare(a, b))),
        Ties::Together => same_for_all_pairs(items, |a, b| Ties::Together.allows(compare(a, b))),
    };
    match all_rise {
        // The items form one run.
        Some(true) => return vec![items.len() - 1],
        // Each item forms a run of its own.
        Some(false) => return (0..items.len()).collect(),
        None => {}
    }
    match assign(items, ties, &mut compare) {
        Some(Assigned { run_of, tails }) => {
            // This takes over the tails' memory, since new pages are slow.
            let mut chain: Vec<usize> = tails.into_iter().map(|_| 0).collect();
            find_chain(run_of.iter().map(|&run| run as usize), &mut chain);
            // For a short list, giving memory back would take as long as all the rest.
            chain.shrink_to(SHORT_LIST);
            chain
        }
        None => {
            let (run_of, run_count) = assign_plainly(items, ties, compare);
            let mut chain = vec![0; run_count];
            find_chain(run_of.into_iter(), &mut chain);
            chain
        }
    }
}

/// Whether `holds` is true of every item and the next, or false of every one. `None` if it is
/// neither, or if there are fewer than two items.
fn same_for_all_pairs<'a, T>(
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
    if stretches.all(&mut agree) && agree(rest) {
        Some(first)
    } else {
        None
    }
}

/// Fills `chain` with the index of one item from each run, given the run of every item.
///
/// It works back from the last run. The latest earlier item on the run before is the tail that
/// turned the chosen item away, so those two could not share a run.
fn find_chain(
    mut run_of: impl DoubleEndedIterator<Item = usize> + ExactSizeIterator,
    chain: &mut [usize],
) {
    for (run, index) in chain.iter_mut().enumerate().rev() {
        *index = run_of.rposition(|own| own == run).unwrap_or(0);
    }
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

/// The other rule for ties. A subsequence increases strictly just if no two of its items could
/// share a run that never increases, and likewise with the rules swapped. So a longest increasing
/// subsequence is a certificate for the reversed order and the opposite rule.
fn opposite(ties: Ties) -> Ties {
    match ties {
        Ties::Apart => Ties::Together,
        Ties::Together => Ties::Apart,
    }
}
