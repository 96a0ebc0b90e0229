//! Checks that times are a permutation by inverting it, and rules out half of the cats as the
//! first of a group.

use crate::isa::Isa;
use crate::prefetch::prefetch;

/// Stands in for the place of a cat that arrives after both of the next two on one side. It is
/// never the first of a group: when the nearer of those two is queued, this one comes next, or is
/// used already.
pub const FOLLOWER: u32 = u32::MAX;
/// How many steps ahead memory is asked for: about as many misses as can be under way.
pub const AHEAD: usize = 32;
/// Marks are made this many at a time, in a loop that the compiler turns into vectors.
const STRETCH: usize = 256;

/// Stores the place of each time `t` at `places[t - 1]`, which is 0 until then. Places count from
/// 1, and `before` cats stand before these.
///
/// Stops before a time that is out of range or has a place already, and returns how many it stored.
pub fn invert(isa: Isa, times: &[u32], before: usize, places: &mut [u32]) -> usize {
    let mut marked = [0; STRETCH];
    for (start, stretch) in (0..).step_by(STRETCH).zip(times.chunks(STRETCH)) {
        with_kernel!(isa, |_any| mark(stretch, before + start + 1, &mut marked));
        let stored = match times.get(start + AHEAD..start + AHEAD + STRETCH) {
            Some(later) => store(stretch, &marked, places, |i| Some(later[i] as usize)),
            _ => store(stretch, &marked, places, |_| None),
        };
        if stored < stretch.len() {
            return start + stored;
        }
    }
    times.len()
}

/// Makes each time's place, or `FOLLOWER`.
#[inline(always)]
fn mark(times: &[u32], first_place: usize, marked: &mut [u32; STRETCH]) {
    for (place, i) in marked.iter_mut().zip(0..) {
        *place = (first_place as u32).wrapping_add(i);
    }
    // A missing mark only costs time, so the stretch's ends go without.
    for (place, near) in marked[2..].iter_mut().zip(times.windows(5)) {
        let after = |i: usize| near[2] > near[i];
        *place |= FOLLOWER * u32::from(after(0) & after(1) | after(3) & after(4));
    }
}

#[inline(always)]
fn store(
    times: &[u32],
    marked: &[u32; STRETCH],
    places: &mut [u32],
    to_fetch: impl Fn(usize) -> Option<usize>,
) -> usize {
    let mut store_one = |i: usize, time: u32, place: u32| {
        if let Some(index) = to_fetch(i) {
            prefetch(places.as_ptr(), index);
        }
        let own = places.get_mut((time as usize).wrapping_sub(1));
        own.filter(|own| **own == 0)
            .map(|own| *own = place)
            .is_some()
    };
    // The compiler unrolls no loop with an early exit unless its length is fixed.
    let mut done = 0;
    for (times, marked) in times.chunks_exact(8).zip(marked.chunks_exact(8)) {
        for i in 0..8 {
            if !store_one(done + i, times[i], marked[i]) {
                return done + i;
            }
        }
        done += 8;
    }
    while done < times.len() && store_one(done, times[done], marked[done]) {
        done += 1;
    }
    done
}
