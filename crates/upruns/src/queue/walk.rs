//! The best queue, made piece by piece and with few branches.
//!
//! A group starts at the earliest unused cat, steps to its later-arriving unused neighbour,
//! and goes on that way while the times rise and the cats are unused. Done plainly, that
//! misses the cache at every start and mispredicts at every stop. So likely starts are
//! listed and fetched ahead, and unless the groups are regular, a group's first steps are
//! taken without a branch.

use super::invert::{AHEAD, FOLLOWER};
use crate::machine::prefetch::prefetch;
use std::ops::Range;

/// How many cats of a group are taken without a branch. Random groups are seldom longer.
const UNROLLED: usize = 4;
/// How many missing cats stand at each end of the row, so that those steps stay inside.
pub const MARGIN: usize = UNROLLED;
/// How many places are sifted at once. They stay in the cache until they are used.
const SIFTED: usize = 1024;
/// Groups are regular if the length changes less than once in this many starts.
const REGULARITY: usize = 8;
/// How many cats of a long group are moved at once, in vectors.
const STRIDE: usize = 16;

/// The state of the greedy choice. O(n) time in all.
pub struct Walk {
    /// The arrival times, between two margins. A used or missing cat has 0.
    row: Vec<u32>,
    /// What `invert` made of the row. Those that were sifted and may start a group are
    /// moved to the front.
    places: Vec<u32>,
    /// How many places were sifted.
    sifted: usize,
    /// The part of `places` with the starts that are yet to be tried.
    starts: Range<usize>,
    /// The next cat and the step of a group that did not fit in the last piece.
    unfinished: Option<(usize, usize)>,
    /// Whether the latest groups were nearly all as long as the one before. Branches are
    /// then predicted, and faster than doing without.
    regular: bool,
    /// How many times are yet to be queued.
    left: usize,
}

impl Walk {
    /// Takes a permutation between two margins of zeros, and the place of each time in it.
    pub fn new(row: Vec<u32>, places: Vec<u32>) -> Walk {
        Walk {
            left: places.len(),
            row,
            places,
            sifted: 0,
            starts: 0..0,
            unfinished: None,
            regular: false,
        }
    }

    /// Whether the whole queue has been given out.
    pub fn is_done(&self) -> bool {
        self.left == 0
    }

    /// Puts the queue's next times in `piece`, which must be longer than `MARGIN`, and
    /// returns how many. It may change the rest of `piece` too.
    pub fn fill(&mut self, piece: &mut [u32]) -> usize {
        let mut len = match self.unfinished.take() {
            Some((cat, step)) => self.finish_group(cat, step, piece),
            None => 0,
        };
        while len < self.left && len + UNROLLED < piece.len() {
            let mut next = self.starts.start;
            let end = self.sift();
            let (mut latest, mut changes) = (0, 0);
            while next < end && len + UNROLLED < piece.len() {
                if let Some(&later) = self.places.get(next + AHEAD) {
                    prefetch(self.row.as_ptr(), (later as usize).wrapping_sub(MARGIN));
                    prefetch(self.row.as_ptr(), later as usize + MARGIN);
                }
                let cat = self.places[next] as usize;
                next += 1;
                if self.row[cat] != 0 {
                    let taken = self.take_group(cat, &mut piece[len..]);
                    changes += usize::from(taken != latest);
                    latest = taken;
                    len += taken;
                }
            }
            self.regular = changes * REGULARITY < next - self.starts.start;
            self.starts.start = next;
        }
        self.left -= len;
        len
    }

    /// Adds to `starts` if few are left, and returns up to where they can be tried with
    /// others still ahead to fetch.
    fn sift(&mut self) -> usize {
        while self.starts.len() <= AHEAD {
            if self.sifted == self.places.len() {
                return self.starts.end;
            }
            let end = self.places.len().min(self.sifted + SIFTED);
            let (places, mut kept) = (&mut self.places[..end], self.starts.end);
            for i in self.sifted..end {
                let place = places[i];
                places[kept] = place;
                kept += usize::from(place & FOLLOWER == 0);
            }
            self.sifted = end;
            self.starts.end = kept;
        }
        self.starts.end - AHEAD
    }

    /// Moves the group that starts at `first` to `piece`, and returns its length there.
    #[inline(always)]
    fn take_group(&mut self, first: usize, piece: &mut [u32]) -> usize {
        let near = &mut self.row[first - MARGIN..][..2 * MARGIN + 1];
        let rightwards = near[MARGIN + 1] > near[MARGIN - 1];
        let step = (2 * usize::from(rightwards)).wrapping_sub(1);
        if self.regular {
            return self.finish_group(first, step, piece);
        }
        let (mut len, mut last, mut rising) = (0, 0, true);
        for (i, place) in piece[..UNROLLED].iter_mut().enumerate() {
            let cat = &mut near[MARGIN.wrapping_add(step.wrapping_mul(i))];
            rising &= *cat > last;
            last = *cat;
            *place = last;
            *cat &= u32::from(rising).wrapping_sub(1);
            len += usize::from(rising);
        }
        let next = first.wrapping_add(step.wrapping_mul(UNROLLED));
        if rising & (self.row[next] > last) {
            len += self.finish_group(next, step, &mut piece[UNROLLED..]);
        }
        len
    }

    /// Moves `cat` and the rest of its group to `piece`, as far as they fit.
    #[inline(always)]
    fn finish_group(&mut self, mut cat: usize, step: usize, piece: &mut [u32]) -> usize {
        let mut len = 0;
        while len < piece.len() {
            piece[len] = std::mem::take(&mut self.row[cat]);
            cat = cat.wrapping_add(step);
            len += 1;
            if self.row[cat] < piece[len - 1] {
                return len;
            }
            if len == STRIDE {
                let moved = self.take_strides(cat, step == 1, &mut piece[len..]);
                cat = cat.wrapping_add(step.wrapping_mul(moved));
                len += moved;
            }
        }
        self.unfinished = Some((cat, step));
        len
    }

    /// Moves whole strides from `cat` on, while the group goes on past them, and returns
    /// how many cats they were.
    #[inline(never)]
    fn take_strides(&mut self, cat: usize, rightwards: bool, piece: &mut [u32]) -> usize {
        let all = |near: &[u32], holds: fn(&i32, &i32) -> bool| {
            let pairs = near.windows(2);
            pairs.fold(true, |all, pair| {
                all & holds(&(pair[0] as i32), &(pair[1] as i32))
            })
        };
        let mut moved = 0;
        for room in piece.chunks_exact_mut(STRIDE) {
            let first = if rightwards {
                cat + moved
            } else {
                (cat - moved).wrapping_sub(STRIDE)
            };
            match self.row.get_mut(first..first.wrapping_add(STRIDE + 1)) {
                Some(near) if rightwards && all(near, i32::lt) => {
                    room.copy_from_slice(&near[..STRIDE]);
                    near[..STRIDE].fill(0);
                }
                Some(near) if !rightwards && all(near, i32::gt) => {
                    room.copy_from_slice(&near[1..]);
                    room.reverse();
                    near[1..].fill(0);
                }
                _ => break,
            }
            moved += STRIDE;
        }
        moved
    }
}
