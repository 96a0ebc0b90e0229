//! Chooses the run of each item of a slice.

use super::online::Online;
use super::ties::Ties;
use std::cmp::Ordering;
use upruns_kernels::runs::portable::Scalar;
use upruns_kernels::runs::tails::{Tails, BLOCK, MOST_KEYS};

/// The run of each item, and the number of runs; `None` if the items are too many for the tuned
/// search, which counts in 32 bits.
pub fn assign<'a, T>(
    items: &'a [T],
    ties: Ties,
    mut compare: impl FnMut(&'a T, &'a T) -> Ordering,
) -> Option<(Vec<u32>, usize)> {
    // Each rule gets a search of its own, so that none looks the rule up at every step.
    match ties {
        Ties::Apart => assign_by(items, |tail, item| !Ties::Apart.allows(compare(tail, item))),
        Ties::Together => assign_by(items, |tail, item| {
            !Ties::Together.allows(compare(tail, item))
        }),
    }
}

/// [`assign`] one item at a time, for any number of them.
pub fn assign_plainly<'a, T>(
    items: &'a [T],
    ties: Ties,
    mut compare: impl FnMut(&'a T, &'a T) -> Ordering,
) -> (Vec<usize>, usize) {
    let mut online = Online::by(ties, |a: &&'a T, b: &&'a T| compare(a, b));
    let runs = items.iter().map(|item| online.push(item)).collect();
    (runs, online.len())
}

fn assign_by<'a, T>(
    items: &'a [T],
    refuses: impl FnMut(&'a T, &'a T) -> bool,
) -> Option<(Vec<u32>, usize)> {
    let mut kernel = Scalar(refuses);
    assign_keys(
        items,
        |item| item,
        |tails, keys, runs| tails.place(&mut kernel, keys, runs),
    )
}

/// [`assign`] by keys that are made a block at a time and handed to `place`.
pub fn assign_keys<'a, T, K: Copy>(
    items: &'a [T],
    key: impl Fn(&'a T) -> K,
    mut place: impl FnMut(&mut Tails<K>, &[K], &mut Vec<u32>),
) -> Option<(Vec<u32>, usize)> {
    if items.len() > MOST_KEYS {
        return None;
    }
    let (mut tails, mut keys) = (Tails::with_capacity(0), Vec::new());
    let mut runs = Vec::with_capacity(items.len());
    for block in items.chunks(BLOCK) {
        keys.clear();
        keys.extend(block.iter().map(&key));
        place(&mut tails, &keys, &mut runs);
    }
    Some((runs, tails.run_count()))
}
