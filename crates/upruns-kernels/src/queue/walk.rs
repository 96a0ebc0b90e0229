//! The best queue, made piece by piece and with few branches.
//!
//! A group starts at the earliest unused cat, steps to its later-arriving unused neighbour,
//! and goes on that way while the times rise and the cats are unused. Done plainly, that
//! misses the cache at every start and mispredicts at every stop. So likely starts are
//! listed and fetched ahead, and a group's first steps are taken without a branch.

use super::invert::{AHEAD, FOLLOWER};
use crate::prefetch::prefetch;
use std::ops::Range;

/// How many cats of a group are taken without a branch. Random groups are seldom longer.
const UNROLLED: usize = 4;
/// How many missing cats stand at each end of the row, so that those steps stay inside.
pub const MARGIN: usize = UNROLLED;
/// How many places are sifted at once. They stay in the cache until they are used.
const SIFTED: usize = 1024;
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
    /// The next cat and the step of a group that is yet to be finished.
    unfinished: Option<(usize, usize)>,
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
        }
    }

    /// Whether the whole queue has been given out.
    pub fn is_done(&self) -> bool {
        self.left == 0
    }

    /// Puts the queue's next times in `piece`, which must be longer than `MARGIN`, and
    /// returns how many. It may change the rest of `piece` too.
    pub fn fill(&mut self, piece: &mut [u32]) -> usize {
        let mut len = 0;
        while len < self.left && len + UNROLLED <= piece.len() {
            let room = &mut piece[len..];
            len += match self.unfinished.take() {
                Some((cat, step)) => self.finish_group(cat, step, room),
                None => self.start_groups(room),
            };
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
            let (mut kept, mut count) = ([0; SIFTED], 0);
            for &place in &self.places[self.sifted..end] {
                // The remainder only spares a bounds check.
                kept[count % SIFTED] = place;
                count += (!place / FOLLOWER) as usize;
            }
            self.places[self.starts.end..][..count].copy_from_slice(&kept[..count]);
            self.sifted = end;
            self.starts.end += count;
        }
        self.starts.end - AHEAD
    }

    /// Moves groups to `piece` up to the start of a long one, and returns how many cats.
    #[inline(never)]
    fn start_groups(&mut self, piece: &mut [u32]) -> usize {
        let end = self.sift().min(self.starts.start + piece.len() / UNROLLED);
        let next = self.starts.start;
        let firsts = &self.places[next..end];
        let laters = self.places.get(next + AHEAD..end + AHEAD).unwrap_or(firsts);
        let (row, mut len) = (&mut self.row[..], 0u32);
        for (i, (&first, &later)) in firsts.iter().zip(laters).enumerate() {
            prefetch(row.as_ptr(), (later as usize).wrapping_sub(MARGIN));
            prefetch(row.as_ptr(), later as usize + MARGIN);
            let left = first.wrapping_sub(MARGIN as u32) as usize;
            let near = &mut row[left..left + 2 * MARGIN + 1];
            if near[MARGIN] == 0 {
                continue;
            }
            let rightwards = near[MARGIN + 1] > near[MARGIN - 1];
            let step = (2 * usize::from(rightwards)).wrapping_sub(1);
            let at = |steps: usize| MARGIN.wrapping_add(step.wrapping_mul(steps));
            let room = &mut piece[len as usize..len as usize + UNROLLED];
            // All ones while the times rise. They are below 2^31.
            let mut rising = !0;
            let mut time = near[MARGIN];
            for (steps, place) in room.iter_mut().enumerate() {
                let following = near[at(steps + 1)];
                *place = time;
                // A neighbour that is earlier than the first cat is used already.
                near[at(steps)] = if steps < 2 { 0 } else { time & !rising };
                len = len.wrapping_sub(rising);
                rising &= (time.wrapping_sub(following) as i32 >> 31) as u32;
                time = following;
            }
            if rising != 0 {
                self.unfinished = Some((left + at(UNROLLED), step));
                self.starts.start += i + 1;
                return len as usize;
            }
        }
        self.starts.start = end;
        len as usize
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
