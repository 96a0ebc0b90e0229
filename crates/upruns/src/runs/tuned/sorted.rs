//! The shortcut for a stretch that is already sorted, either way. Such input is common,
//! and needs no search at all.

use super::kernel::{refuses, BATCH};

/// How each key of a sorted stretch stands to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sorted {
    /// It accepts the next.
    Rising,
    /// It refuses the next.
    Falling,
}

impl Sorted {
    /// How `keys` are sorted, if they are. A look at the first few mostly tells.
    #[inline(always)]
    pub fn of<K: Copy + Ord, const KEEP_EQUAL: bool>(keys: &[K]) -> Option<Sorted> {
        let mut sorted = None;
        for keys in &[&keys[..keys.len().min(BATCH)], keys] {
            let refused = |pair: &[K]| u32::from(refuses::<K, KEEP_EQUAL>(pair[0], pair[1]));
            sorted = match keys.windows(2).map(refused).sum::<u32>() as usize {
                0 => Some(Sorted::Rising),
                all if all == keys.len() - 1 => Some(Sorted::Falling),
                _ => return None,
            };
        }
        sorted
    }

    /// Places `keys`, whose first choice is all the run `run`, writes their runs `to`
    /// there, and returns how many they took. `tails` starts at `run`, with room for all.
    #[inline(always)]
    pub fn put<K: Copy>(self, tails: &mut [K], run: u32, keys: &[K], to: &mut [u32]) -> usize {
        if self == Sorted::Rising {
            tails[0] = keys[keys.len() - 1];
            to.fill(run);
            return 1;
        }
        tails[..keys.len()].copy_from_slice(keys);
        for (i, own) in to.iter_mut().enumerate() {
            *own = run + i as u32;
        }
        keys.len()
    }
}
