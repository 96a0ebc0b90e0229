//! Patience sorting in its plain form.

use super::search::partition_point;
use super::ties::Ties;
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
    /// The last value of each run. These never increase: a value only passes a run whose tail
    /// is at least as large.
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
        Online {
            tails: Vec::new(),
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
        let tails = &mut self.tails;
        let compare = &mut self.compare;
        // One search for each rule, so that the rule is not looked up at every step.
        let run = match self.ties {
            Ties::Apart => {
                partition_point(tails, |tail| !Ties::Apart.allows(compare(tail, &value)))
            }
            Ties::Together => {
                partition_point(tails, |tail| !Ties::Together.allows(compare(tail, &value)))
            }
        };
        match tails.get_mut(run) {
            Some(tail) => *tail = value,
            None => tails.push(value),
        }
        run
    }
}

impl<T, F> Online<T, F> {
    /// The last value of each run. O(1).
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

    /// Gives back the last value of each run. O(1).
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// let mut online = Online::new(Ties::Apart);
    /// online.extend([5, 3, 1, 4]);
    /// assert_eq!(online.into_tails(), [5, 4, 1]);
    /// ```
    pub fn into_tails(self) -> Vec<T> {
        self.tails
    }

    /// The number of runs so far, not of values. O(1).
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// let mut online = Online::new(Ties::Apart);
    /// online.extend([5, 3, 1, 4]);
    /// assert_eq!(online.len(), 3);
    /// ```
    pub fn len(&self) -> usize {
        self.tails.len()
    }

    /// Whether there are no runs, which is so only before the first value. O(1).
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// assert!(Online::<u8>::new(Ties::Apart).is_empty());
    /// ```
    pub fn is_empty(&self) -> bool {
        self.tails.is_empty()
    }

    /// Starts again with no runs, and keeps the order, the rule for ties and the memory. O(R).
    ///
    /// ```
    /// # use upruns::runs::{Online, Ties};
    /// let mut online = Online::new(Ties::Apart);
    /// online.push(5);
    /// online.clear();
    /// assert_eq!(online.push(3), 0);
    /// ```
    pub fn clear(&mut self) {
        self.tails.clear();
    }
}

/// Pushes each value in turn.
impl<T, F: FnMut(&T, &T) -> Ordering> Extend<T> for Online<T, F> {
    fn extend<I: IntoIterator<Item = T>>(&mut self, values: I) {
        for value in values {
            self.push(value);
        }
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
