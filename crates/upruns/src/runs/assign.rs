//! Chooses the run of each item of a slice.

use super::online::Online;
use super::search::partition_point;
use super::ties::Ties;
use std::cmp::Ordering;
use upruns_kernels::runs::portable::Scalar;
use upruns_kernels::runs::tails::{Tails, BLOCK, MOST_KEYS};

/// Up to this many items, batches do not repay their setup, even on random ones.
pub const SHORT_LIST: usize = 256;
/// How many keys are made and placed at a time. They stay in the cache, and are enough to repay a
/// failed attempt to follow them.
const KEYS_AT_ONCE: usize = 8 * BLOCK;

/// The runs that the tuned search chose.
pub struct Assigned<K> {
    /// The run of each item.
    pub run_of: Vec<u32>,
    /// The last key of each run.
    pub tails: Vec<K>,
}

impl<K> Assigned<K> {
    /// The run of each item, and the number of runs. This frees the tails.
    pub fn without_tails(self) -> (Vec<u32>, usize) {
        (self.run_of, self.tails.len())
    }
}

/// Chooses each item's run by the tuned search. Returns `None` if the items are too many for it,
/// since it counts in 32 bits.
pub fn assign<'a, T>(
    items: &'a [T],
    ties: Ties,
    mut compare: impl FnMut(&'a T, &'a T) -> Ordering,
) -> Option<Assigned<&'a T>> {
    // Each rule gets a search of its own, so that none looks the rule up at every step.
    match ties {
        Ties::Apart => assign_by(items, |tail, item| !Ties::Apart.allows(compare(tail, item))),
        Ties::Together => assign_by(items, |tail, item| {
            !Ties::Together.allows(compare(tail, item))
        }),
    }
}

/// The run of each item, and the number of runs, by the plain search. It takes any number of items.
pub fn assign_plainly<'a, T>(
    items: &'a [T],
    ties: Ties,
    mut compare: impl FnMut(&'a T, &'a T) -> Ordering,
) -> (Vec<usize>, usize) {
    let mut online = Online::by(ties, |a: &&'a T, b: &&'a T| compare(a, b));
    let run_of = items.iter().map(|item| online.push(item)).collect();
    (run_of, online.len())
}

/// [`assign`] with a function that tells whether a run's last item refuses another.
fn assign_by<'a, T>(
    items: &'a [T],
    refuses: impl FnMut(&'a T, &'a T) -> bool,
) -> Option<Assigned<&'a T>> {
    if items.len() <= SHORT_LIST {
        return Some(assign_one_by_one(items, refuses));
    }
    let mut kernel = Scalar(refuses);
    let mut tails = Tails::with_capacity(0);
    let run_of = place_keys(
        items,
        |item| item,
        |keys, run_of| {
            let followed = tails.follow(&mut kernel, keys, run_of);
            tails.place(&mut kernel, &keys[followed..], run_of);
        },
    )?;
    let tails = tails.into_vec();
    Some(Assigned { run_of, tails })
}

/// [`assign_by`] for a short list.
fn assign_one_by_one<'a, T>(
    items: &'a [T],
    mut refuses: impl FnMut(&'a T, &'a T) -> bool,
) -> Assigned<&'a T> {
    let mut tails = Vec::with_capacity(items.len());
    let place = |item| {
        let run = partition_point(&tails, |&tail| refuses(tail, item));
        match tails.get_mut(run) {
            Some(tail) => *tail = item,
            None => tails.push(item),
        }
        run as u32
    };
    let run_of = items.iter().map(place).collect();
    Assigned { run_of, tails }
}

/// The run of each item, by keys that are made some thousands at a time and handed to `place`.
/// Returns `None` if the items are too many for the tuned search.
pub fn place_keys<'a, T, K>(
    items: &'a [T],
    key: impl Fn(&'a T) -> K,
    mut place: impl FnMut(&[K], &mut Vec<u32>),
) -> Option<Vec<u32>> {
    if items.len() > MOST_KEYS {
        return None;
    }
    let mut run_of = Vec::with_capacity(items.len());
    let mut keys = Vec::new();
    for items in items.chunks(KEYS_AT_ONCE) {
        keys.clear();
        keys.extend(items.iter().map(&key));
        place(&keys, &mut run_of);
    }
    Some(run_of)
}
