//! The best queue, made piece by piece and with few branches.
//!
//! A group starts at the earliest unused cat, steps to its later-arriving unused neighbour, and
//! goes on that way while the times rise and the cats are unused. Done plainly, that misses the
//! cache at every group's first cat and mispredicts at every last. So likely first cats are listed
//! and fetched ahead, and a group's first steps are taken without a branch.

use super::invert::{AHEAD, FOLLOWER};
use crate::prefetch::prefetch;
use std::ops::Range;

/// How many cats of a group are taken without a branch. Random groups are seldom longer.
const UNROLLED: usize = 4;
/// How many missing cats stand at each end of the row, so that those steps stay inside.
pub const MARGIN: usize = UNROLLED;
/// How many places are filtered at once. They stay in the first-level cache until they are used.
const FILTERED: usize = 1024;
/// How many cats of a long group are moved at once: two vectors.
const STRIDE: usize = 16;

/// The state of the greedy choice. O(n) time in all.
pub struct Walk<'a> {
    /// The arrival times, between two margins. A used or missing cat has 0.
    row: Vec<u32>,
    /// The rest of what `invert` made of the row.
    places: &'a [u32],
    /// The places that were taken from `places` and are not `FOLLOWER`.
    candidates: Vec<u32>,
    /// The part of `candidates` that is yet to be tried.
    untried: Range<usize>,
    unfinished: Option<Group>,
    /// How many times are yet to be queued.
    left: usize,
}

/// A group that is being queued. Its cats are indices into the row.
#[derive(Clone, Copy)]
struct Group {
    first: usize,
    next: usize,
    /// 1 or, wrapping, -1.
    step: usize,
}

impl<'a> Walk<'a> {
    /// Takes a permutation between two margins of zeros, and what `invert` made of it.
    pub fn new(row: Vec<u32>, places: &'a [u32]) -> Self {
        Walk {
            row,
            places,
            candidates: vec![0; places.len().min(FILTERED) + AHEAD],
            untried: 0..0,
            unfinished: None,
            left: places.len(),
        }
    }

    /// Whether the whole queue has been given out.
    pub fn is_done(&self) -> bool {
        self.left == 0
    }

    /// Puts the queue's next times in `piece`, which must be at least `MARGIN` long, and returns
    /// how many. It may change the rest of `piece` too.
    ///
    /// `on_group` is told the leftmost cat of each group that ends, counting from 0.
    pub fn fill(&mut self, piece: &mut [u32], mut on_group: impl FnMut(usize)) -> usize {
        let mut len = 0;
        while len < self.left && len + UNROLLED <= piece.len() {
            let rest = &mut piece[len..];
            len += match self.unfinished.take() {
                Some(group) => self.finish_group(group, rest, &mut on_group),
                None => self.start_groups(rest, &mut on_group),
            };
        }
        self.left -= len;
        len
    }

    /// Lists more candidates if few are left, and returns up to where they can be tried with
    /// others still ahead to fetch.
    fn refill(&mut self) -> usize {
        while self.untried.len() <= AHEAD {
            if self.places.is_empty() {
                return self.untried.end;
            }
            self.candidates.copy_within(self.untried.clone(), 0);
            let (places, rest) = self.places.split_at(self.places.len().min(FILTERED));
            let (candidates, mut count) = (&mut self.candidates[..], self.untried.len());
            for places in places.chunks(2 * STRIDE) {
                // Long slopes hold only followers.
                if places.iter().fold(FOLLOWER, |all, place| all & place) != FOLLOWER {
                    for &place in places {
                        candidates[count] = place;
                        count += usize::from(place != FOLLOWER);
                    }
                }
            }
            (self.places, self.untried) = (rest, 0..count);
        }
        self.untried.end - AHEAD
    }

    /// Moves groups to `piece` up to the start of a long one, and returns how many cats.
    #[inline(never)]
    fn start_groups(&mut self, piece: &mut [u32], on_group: &mut impl FnMut(usize)) -> usize {
        let end = self
            .refill()
            .min(self.untried.start + piece.len() / UNROLLED);
        let next = self.untried.start;
        let firsts = &self.candidates[next..end];
        let laters = self
            .candidates
            .get(next + AHEAD..end + AHEAD)
            .unwrap_or(firsts);
        let (row, mut len) = (&mut self.row[..], 0);
        for (i, (&place, &later)) in firsts.iter().zip(laters).enumerate() {
            prefetch(row.as_ptr(), (later as usize).wrapping_sub(1));
            prefetch(row.as_ptr(), later as usize + 2 * MARGIN - 1);
            let cat = place.wrapping_sub(1) as usize;
            let near = &mut row[cat..cat + 2 * MARGIN + 1];
            if near[MARGIN] == 0 {
                continue;
            }
            let rightwards = near[MARGIN + 1] > near[MARGIN - 1];
            let step = (2 * usize::from(rightwards)).wrapping_sub(1);
            let at = |steps: usize| MARGIN.wrapping_add(step.wrapping_mul(steps));
            let before = len;
            // All ones while the times rise.
            let mut rising = !0_usize;
            let mut time = near[MARGIN];
            for (steps, queued) in piece[len..len + UNROLLED].iter_mut().enumerate() {
                let following = near[at(steps + 1)];
                *queued = time;
                // A neighbour that is earlier than the first cat is used already.
                near[at(steps)] = if steps < 2 { 0 } else { time & !rising as u32 };
                len = len.wrapping_sub(rising);
                rising &= ((i64::from(time) - i64::from(following)) >> 63) as usize;
                time = following;
            }
            if rising != 0 {
                let (first, next) = (cat + MARGIN, cat + at(UNROLLED));
                self.unfinished = Some(Group { first, next, step });
                self.untried.start += i + 1;
                return len;
            }
            on_group(cat - usize::from(!rightwards) * (len - before - 1));
        }
        self.untried.start = end;
        len
    }

    /// Moves the rest of a group to `piece`, as far as it fits, and returns how many cats.
    #[inline(always)]
    fn finish_group(
        &mut self,
        mut group: Group,
        piece: &mut [u32],
        on_group: &mut impl FnMut(usize),
    ) -> usize {
        let mut len = 0;
        while len < piece.len() {
            let cat = group.next;
            piece[len] = std::mem::take(&mut self.row[cat]);
            group.next = cat.wrapping_add(group.step);
            len += 1;
            if self.row[group.next] < piece[len - 1] {
                on_group(cat.min(group.first) - MARGIN);
                return len;
            }
            if len == STRIDE {
                let moved = self.take_strides(group.next, group.step == 1, &mut piece[len..]);
                group.next = group.next.wrapping_add(group.step.wrapping_mul(moved));
                len += moved;
            }
        }
        self.unfinished = Some(group);
        len
    }

    /// Moves whole strides from `cat` on, while the group goes on past them, and returns
    /// how many cats they were.
    #[inline(never)]
    fn take_strides(&mut self, cat: usize, rightwards: bool, piece: &mut [u32]) -> usize {
        let all = |near: &[u32], holds: fn(&u32, &u32) -> bool| {
            let pairs = near.windows(2);
            pairs.fold(true, |all, pair| all & holds(&pair[0], &pair[1]))
        };
        let mut moved = 0;
        for queued in piece.chunks_exact_mut(STRIDE) {
            let first = if rightwards {
                cat + moved
            } else {
                (cat - moved).wrapping_sub(STRIDE)
            };
            match self.row.get_mut(first..first.wrapping_add(STRIDE + 1)) {
                Some(near) if rightwards && all(near, u32::lt) => {
                    queued.copy_from_slice(&near[..STRIDE]);
                    near[..STRIDE].fill(0);
                }
                Some(near) if !rightwards && all(near, u32::gt) => {
                    queued.copy_from_slice(&near[1..]);
                    queued.reverse();
                    near[1..].fill(0);
                }
                _ => break,
            }
            moved += STRIDE;
        }
        moved
    }
}
