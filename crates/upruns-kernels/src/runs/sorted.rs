//! The shortcut for keys that are already sorted, either way, and carry on from the key before
//! them. Such input is common, and needs no search at all.

use super::kernel::Kernel;
use std::ops::Range;

/// How keys follow each other.
#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// Each could go on the run of the one before.
    Rising,
    /// None could.
    Falling,
}

impl Order {
    /// The order of some keys, if they have one. `refused` is 1 for each key that the one before
    /// refuses, and otherwise 0.
    #[inline(always)]
    pub fn of<const LEN: usize>(refused: &[u8]) -> Option<Order> {
        if refused == [0; LEN] {
            Some(Order::Rising)
        } else if refused == [1; LEN] {
            Some(Order::Falling)
        } else {
            None
        }
    }
}

/// Places the keys if they rise along the run at the start of `latest`, or fall across the runs
/// from its end on, and returns the runs that changed. `latest` lies in `window`.
///
/// Every tail before `window` refuses all the keys. Every run from its end on accepts them or is
/// yet to be opened, and `tails` goes on for one more a key.
#[inline(always)]
pub fn place_sorted<K: Copy>(
    kernel: &mut impl Kernel<K>,
    tails: &mut [K],
    window: Range<usize>,
    latest: Range<usize>,
    (keys, order): (&[K], Order),
    runs: &mut [u32],
) -> Option<Range<usize>> {
    let (first, last) = (keys[0], keys[keys.len() - 1]);
    // The keys that must be accepted are those that a run gets first.
    let (run, most, firsts) = match order {
        Order::Rising => (latest.start, last, &keys[..1]),
        Order::Falling => (latest.end, first, keys),
    };
    let mut pairs = tails[run..window.end].iter().zip(firsts);
    let is_first_choice = (run == window.start || kernel.refuses(tails[run - 1], most))
        && !pairs.any(|(&tail, &key)| kernel.refuses(tail, key));
    if !is_first_choice {
        None
    } else if order == Order::Rising {
        tails[run] = last;
        runs.fill(run as u32);
        Some(run..run + 1)
    } else {
        tails[run..run + keys.len()].copy_from_slice(keys);
        for (i, own) in runs.iter_mut().enumerate() {
            *own = run as u32 + i as u32;
        }
        Some(run..run + keys.len())
    }
}
