//! The shapes of input for `meow`. Each is a permutation at any length.

use crate::judge::random::Random;
use crate::judge::shape::{Borderline, Shape, reversed};

/// Every shape, the plainest first. People keep seeds, so what a shape makes must never change.
pub const SHAPES: &[Shape] = &[
    Shape {
        name: "rising",
        description: "1 up to N",
        make: |n, _| rising(n),
    },
    Shape {
        name: "falling",
        description: "N down to 1",
        make: |n, _| reversed(rising(n)),
    },
    Shape {
        name: "long-right",
        description: "2 1 3 4 and so on: one group must reach right, over all the cats but one",
        make: |n, _| long_right(n),
    },
    Shape {
        name: "long-left",
        description: "N down to 3, then 1 2: one group must reach left, over all the cats but one",
        make: |n, _| reversed(long_right(n)),
    },
    Shape {
        name: "random",
        description: "any permutation",
        make: |n, random| random.permutation(n),
    },
    Shape {
        name: "valley",
        description: "falls, then rises; each time takes either side",
        make: |n, random| {
            let (left, right) = two_sides(n, random);
            [reversed(left), right].concat()
        },
    },
    Shape {
        name: "mountain",
        description: "rises, then falls: two long groups compete for the peak",
        make: |n, random| {
            let (left, right) = two_sides(n, random);
            [left, reversed(right)].concat()
        },
    },
    Shape {
        name: "ridges",
        description: "three mountains whose times interleave: later groups are long too",
        make: ridges,
    },
    Shape {
        name: "long-groups",
        description: "stretches that rise or fall, about the square root of N long",
        make: long_groups,
    },
    Shape {
        name: "many-groups",
        description: "two groups to every three cats, so a search for each group is slow",
        make: many_groups,
    },
    Shape {
        name: "nearly-rising",
        description: "rises, but for shuffles of a few neighbours",
        make: nearly_rising,
    },
    Shape {
        name: "nearly-falling",
        description: "falls, but for shuffles of a few neighbours: groups start far to the right",
        make: |n, random| reversed(nearly_rising(n, random)),
    },
    Shape {
        name: "zigzag",
        description: "1, N, 2, N-1 and so on: N/2 groups, which start from the left",
        make: |n, _| alternating(1..=n as i64, (1..=n as i64).rev(), n),
    },
    Shape {
        name: "widening",
        description: "low and high by turns, ever further apart: N/2 groups, each with a choice",
        make: |n, _| reversed(alternating((1..=n as i64).rev(), 1..=n as i64, n)),
    },
    Shape {
        name: "late-slope",
        description: "a long slope of late times, then early ones: a long group after N/10 others",
        make: late_slope,
    },
    BORDERLINE.shape,
];

/// Valleys, and rows that a careless test takes for one.
pub const BORDERLINE: Borderline = Borderline {
    shape: Shape {
        name: "nearly-valley",
        description: "falls, then rises, but for at most one swap, whose place depends on N",
        make: nearly_valley,
    },
    forms: VALLEY_FORMS,
};

/// The forms of `nearly-valley`: two valleys and three with a swap, and the mirror image of each.
const VALLEY_FORMS: usize = 10;

fn rising(n: usize) -> Vec<i64> {
    (1..=n as i64).collect()
}

fn long_right(n: usize) -> Vec<i64> {
    let mut times = rising(n);
    times[..n.min(2)].reverse();
    times
}

/// The times 1 to `n`, dealt at random into two rising lists.
fn two_sides(n: usize, random: &mut Random) -> (Vec<i64>, Vec<i64>) {
    (1..=n as i64).partition(|_| random.flip())
}

/// The times dealt at random onto six slopes, which rise and fall by turns.
fn ridges(n: usize, random: &mut Random) -> Vec<i64> {
    let mut slopes = [const { Vec::new() }; 6];
    for time in rising(n) {
        slopes[random.below(slopes.len())].push(time);
    }
    for falling in slopes.iter_mut().skip(1).step_by(2) {
        falling.reverse();
    }
    slopes.concat()
}

/// A random permutation, in which each stretch is sorted to rise or to fall.
fn long_groups(n: usize, random: &mut Random) -> Vec<i64> {
    let times = random.permutation(n);
    in_stretches(times, 2 * n.isqrt(), random, |stretch, random| {
        stretch.sort_unstable();
        if random.flip() {
            stretch.reverse();
        }
    })
}

/// Triples of an early, a late and a middling cat. The first two form a group, and the third
/// stays alone.
fn many_groups(n: usize, random: &mut Random) -> Vec<i64> {
    let triples = n as i64 / 3;
    let triple = |early| [early, early + 2 * triples, early + triples];
    let times = random.permutation(n / 3).into_iter().flat_map(triple);
    times.chain(3 * triples + 1..=n as i64).collect()
}

/// The times in order, but shuffled within short stretches.
fn nearly_rising(n: usize, random: &mut Random) -> Vec<i64> {
    // Six neighbours have 720 orders, so a full-size input holds every one of them.
    in_stretches(rising(n), 6, random, |stretch, random| {
        random.shuffle(stretch);
    })
}

/// The first `n` times that are taken from two lists by turns.
fn alternating(
    first: impl Iterator<Item = i64>,
    second: impl Iterator<Item = i64>,
    n: usize,
) -> Vec<i64> {
    first
        .zip(second)
        .flat_map(<[i64; 2]>::from)
        .take(n)
        .collect()
}

/// The later three quarters of the times as in `long_right`, and then the others in any order.
fn late_slope(n: usize, random: &mut Random) -> Vec<i64> {
    let early = n / 4;
    let slope = long_right(n - early).into_iter();
    let slope = slope.map(|time| time + early as i64);
    slope.chain(random.permutation(early)).collect()
}

/// The sides take the times by turns, mostly two at once, so that swapped neighbours differ by
/// just 1. The swap is on the side that comes first in the answer, where it changes the most.
fn nearly_valley(n: usize, _: &mut Random) -> Vec<i64> {
    let form = n % VALLEY_FORMS;
    let at_once = if form < 2 { 1 } else { 2 };
    let goes_left = |time: &i64| (time - 2) / at_once % 2 == 0;
    let (left, mut right): (Vec<i64>, Vec<i64>) = (2..=n as i64).partition(goes_left);
    let swapped_pair = match form / 2 {
        0 | 1 => None,
        2 => right.chunks_mut(2).next(),
        3 => right.chunks_mut(2).nth(n / 8),
        _ => right.rchunks_mut(2).next(),
    };
    if let Some(pair) = swapped_pair {
        pair.reverse();
    }
    let times = [reversed(left), vec![1], right].concat();
    if form.is_multiple_of(2) {
        times
    } else {
        reversed(times)
    }
}

/// Cuts `times` into stretches of up to `longest` cats, and rearranges each.
fn in_stretches(
    mut times: Vec<i64>,
    longest: usize,
    random: &mut Random,
    rearrange: fn(&mut [i64], &mut Random),
) -> Vec<i64> {
    let mut start = 0;
    while start < times.len() {
        let end = times.len().min(start + 1 + random.below(longest));
        rearrange(&mut times[start..end], random);
        start = end;
    }
    times
}

#[cfg(test)]
mod tests {
    use crate::judge::facts::Limit;
    use crate::problems::MEOW;
    use crate::problems::meow::answer::best_groups;

    fn values(shape: &str) -> Vec<i64> {
        MEOW.shape(shape).unwrap().values(MEOW.facts().max_n, 0)
    }

    #[test]
    fn the_permutations_have_the_groups_that_their_descriptions_promise() {
        let groups = |name| best_groups(&values(name));
        let spans = |name| Vec::from_iter(groups(name).iter().map(|group| group.span()));
        assert_eq!(spans("long-right"), [1..=99_999, 0..=0]);
        assert_eq!(spans("long-left"), [0..=99_998, 99_999..=99_999]);
        assert_eq!(groups("mountain").len(), 2);
        let long = groups("ridges")
            .into_iter()
            .filter(|group| group.size() > 1 << 14);
        assert_eq!(long.count(), 6);
        assert!(groups("many-groups").len() >= 66_666);
        assert!(groups("long-groups").len() < 1_000);
        assert_eq!(groups("zigzag").len(), 50_000);
        assert_eq!(groups("widening").len(), 50_000);
        assert!(
            groups("late-slope")[10_000..]
                .iter()
                .any(|group| group.size() > 1 << 16)
        );
        assert!(Limit::Valley.admits(&values("valley")));
    }

    #[test]
    fn four_forms_of_the_borderline_are_valleys_and_six_are_one_swap_from_one() {
        for n in 100..110 {
            let times = MEOW.borderline().shape.values(n, 0);
            let is_valley_after_swap = |place: usize| {
                let mut times = times.clone();
                times.swap(place - 1, place);
                Limit::Valley.admits(&times)
            };
            assert_eq!(Limit::Valley.admits(&times), n < 104, "{n}");
            assert!((1..n).any(is_valley_after_swap), "{n}");
        }
    }
}
