//! Patience sorting in its plain form.

use super::search::partition_point;
use super::Ties;
use std::cmp::Ordering;
use std::fmt;

/// Gives each value its run as it arrives, and holds only the last value of each run.
///
/// After any number of values, the runs are those that [`split`](super::split()) gives for them.
/// With R runs so far, a value costs O(log R) comparisons and the whole takes O(R) memory.
///
/// ```
/// use upruns::runs::{Online, Ties};
///
/// let mut online = Online::new(Ties::Apart);
/// assert_eq!([5, 3, 1, 4].map(|value| online.push(value)), [0, 1, 2, 1]);
/// ```
#[derive(Clone)]
pub struct Online<T, F = fn(&T, &T) -> Ordering> {
    /// Never increases: a value only passes a run whose tail is at least as large.
    tails: Vec<T>,
    ties: Ties,
    compare: F,
}

impl<T: Ord> Online<T> {
    /// Starts with no runs, in the natural order. O(1).
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// assert!(Online::<u8>::new(Ties::Apart).tails().is_empty());
    /// ```
    pub fn new(ties: Ties) -> Self {
        Online::by(ties, T::cmp)
    }
}

impl<T> Online<T> {
    /// Starts with no runs, in the order of a key. O(1).
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// let mut online = Online::by_key(Ties::Apart, |word: &&str| word.len());
    /// assert_eq!(["to", "be", "ask"].map(|word| online.push(word)), [0, 1, 0]);
    /// ```
    pub fn by_key<K: Ord>(
        ties: Ties,
        mut key: impl FnMut(&T) -> K,
    ) -> Online<T, impl FnMut(&T, &T) -> Ordering> {
        Online::by(ties, move |a: &T, b: &T| key(a).cmp(&key(b)))
    }
}

impl<T, F: FnMut(&T, &T) -> Ordering> Online<T, F> {
    /// Starts with no runs, in the order of a comparator. O(1).
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// let mut online = Online::by(Ties::Apart, f64::total_cmp);
    /// assert_eq!([0.5, 0.25, 0.75].map(|value| online.push(value)), [0, 1, 0]);
    /// ```
    pub fn by(ties: Ties, compare: F) -> Self {
        let tails = Vec::new();
        Online {
            tails,
            ties,
            compare,
        }
    }

    /// Puts `value` on the first run that it can extend, or else on a new one, and returns that
    /// run's index. The run's previous tail is dropped. O(log R) comparisons, amortised O(1) moves.
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// let mut online = Online::new(Ties::Together);
    /// assert_eq!([2, 2, 1].map(|value| online.push(value)), [0, 0, 1]);
    /// ```
    pub fn push(&mut self, value: T) -> usize {
        let (tails, compare) = (&mut self.tails, &mut self.compare);
        // One search for each rule, so that the rule is not looked up at every step.
        let run = match self.ties {
            Ties::Apart => partition_point(tails, |tail| compare(tail, &value).is_ge()),
            Ties::Together => partition_point(tails, |tail| compare(tail, &value).is_gt()),
        };
        match tails.get_mut(run) {
            Some(tail) => *tail = value,
            None => tails.push(value),
        }
        run
    }
}

impl<T, F> Online<T, F> {
    /// The last value of each run; its length is the number of runs. O(1).
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// let mut online = Online::new(Ties::Apart);
    /// for value in [5, 3, 1, 4] {
    ///     online.push(value);
    /// }
    /// assert_eq!(online.tails(), [5, 4, 1]);
    /// ```
    pub fn tails(&self) -> &[T] {
        &self.tails
    }
}

impl<T: fmt::Debug, F> fmt::Debug for Online<T, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Online")
            .field("tails", &self.tails)
            .field("ties", &self.ties)
            .finish_non_exhaustive()
    }
}
