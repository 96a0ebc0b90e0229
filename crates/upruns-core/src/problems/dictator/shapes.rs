//! The shapes of input for `dictator`. At any length, their values stay within the contest's limits.

use super::facts::MAX_VALUE;
use crate::judge::random::Random;
use crate::judge::shape::{Borderline, Shape, reversed};
use std::iter::repeat_n;

/// Every shape, the plainest first. People keep seeds, so what a shape makes must never change.
pub const SHAPES: &[Shape] = &[
    Shape {
        name: "all-min",
        description: "every value is 1: N runs, within the tightest scoring group",
        make: |n, _| vec![1; n],
    },
    Shape {
        name: "all-max",
        description: "every value is 1000000: the longest input and output",
        make: |n, _| vec![MAX_VALUE; n],
    },
    Shape {
        name: "rising",
        description: "from 1 up to 1000000 in even steps: one long run",
        make: |n, _| rising(n),
    },
    Shape {
        name: "falling",
        description: "from 1000000 down to 1 in even steps: N runs",
        make: |n, _| reversed(rising(n)),
    },
    Shape {
        name: "random",
        description: "any values from 1 to 1000000",
        make: |n, random| uniform(n, MAX_VALUE, random),
    },
    Shape {
        name: "two-values",
        description: "any values from 1 to 2",
        make: |n, random| uniform(n, 2, random),
    },
    Shape {
        name: "ten-values",
        description: "any values from 1 to 10",
        make: |n, random| uniform(n, 10, random),
    },
    Shape {
        name: "dense",
        description: "any values from 1 to N: many ties and near ties",
        make: |n, random| uniform(n, MAX_VALUE.min(n as i64), random),
    },
    Shape {
        name: "extremes",
        description: "values at and beside the limits and the powers of two and ten",
        make: extremes,
    },
    Shape {
        name: "sawtooth",
        description: "1, 2, 3 and so on up to the square root of N, over and over",
        make: |n, _| (1..=n.isqrt() as i64).cycle().take(n).collect(),
    },
    Shape {
        name: "long-runs",
        description: "three rising lists, riffled together",
        make: long_runs,
    },
    Shape {
        name: "valley",
        description: "falls, then rises: a long first run that ends after many others open",
        make: valley,
    },
    Shape {
        name: "scattered",
        description: "falls, then is random: values land all over 3N/4 runs, so any scan is slow",
        make: scattered,
    },
    Shape {
        name: "two-steps",
        description: "ones, then as many twos: any scan is slow within the tightest group too",
        make: |n, _| [vec![1; n / 2], vec![2; n - n / 2]].concat(),
    },
    Shape {
        name: "both-ends",
        description: "twos, and then 1 2 3: values join the last and the first of nearly N runs",
        make: both_ends,
    },
    Shape {
        name: "late-rise",
        description: "falls far, then rises below all that: a long run opens after 7N/8 others",
        make: late_rise,
    },
    Shape {
        name: "far-apart",
        description: "ones, then down from 1000000: any scan over the values in between is slow",
        make: far_apart,
    },
    BORDERLINE.shape,
];

/// Lists that a careless test puts in a scoring group for small values.
pub const BORDERLINE: Borderline = Borderline {
    shape: Shape {
        name: "nearly-small",
        description: "by N, values up to 3 or 11, or up to 2 or 10 but for the first or the last",
        make: nearly_small,
    },
    forms: SMALL_FORMS,
};

/// The forms of `nearly-small`: three for each of the two scoring groups.
const SMALL_FORMS: usize = 6;

/// Random values from 1 to `most`.
fn uniform(n: usize, most: i64, random: &mut Random) -> Vec<i64> {
    (0..n).map(|_| random.up_to(most)).collect()
}

/// From 1 to the largest value in even steps. Values repeat only if `n` exceeds the largest.
fn rising(n: usize) -> Vec<i64> {
    let steps = (n as i64 - 1).max(1);
    (0..n as i64)
        .map(|step| 1 + step * (MAX_VALUE - 1) / steps)
        .collect()
}

/// Each value is a limit or a power of two or ten, or else one more or one less than that.
fn extremes(n: usize, random: &mut Random) -> Vec<i64> {
    let mut value = || {
        let edge = match random.below(4) {
            0 => 1,
            1 => MAX_VALUE,
            2 => 1 << random.up_to(MAX_VALUE.ilog2().into()),
            _ => 10_i64.pow(random.up_to(MAX_VALUE.ilog10().into()) as u32),
        };
        (edge + random.up_to(3) - 2).clamp(1, MAX_VALUE)
    };
    (0..n).map(|_| value()).collect()
}

/// A rising list, each value of which is moved at random into one of three bands.
fn long_runs(n: usize, random: &mut Random) -> Vec<i64> {
    // Each band is its own third of the range, so that it stays one run.
    let third = MAX_VALUE / 3;
    let into_band =
        |value: i64| random.below(3) as i64 * third + 1 + (value - 1) * third / MAX_VALUE;
    rising(n).into_iter().map(into_band).collect()
}

/// A rising list with its first half reversed.
fn valley(n: usize, _: &mut Random) -> Vec<i64> {
    let mut values = rising(n);
    values[..n / 2].reverse();
    values
}

/// Three quarters of the values fall, and the rest are random. At the contest's size that opens
/// more than 2^17 runs, so a binary search that takes one step too few goes wrong.
fn scattered(n: usize, random: &mut Random) -> Vec<i64> {
    let falling = reversed(rising(n - n / 4));
    [falling, uniform(n / 4, MAX_VALUE, random)].concat()
}

/// A search that cannot reach every run, from whichever end it starts, goes wrong on the last two
/// values.
fn both_ends(n: usize, _: &mut Random) -> Vec<i64> {
    let ending = [1, 2, 3].into_iter().take(n);
    let twos = repeat_n(2, n - ending.len());
    twos.chain(ending).collect()
}

/// A falling list with its last eighth reversed. It breaks a program that keeps little room for
/// the later runs.
fn late_rise(n: usize, _: &mut Random) -> Vec<i64> {
    let mut values = reversed(rising(n));
    values[n - n.div_ceil(8)..].reverse();
    values
}

/// Each large value follows a 1, and no run ends in any value between the two.
fn far_apart(n: usize, _: &mut Random) -> Vec<i64> {
    let large = (1..=MAX_VALUE).rev().cycle();
    repeat_n(1, n / 2).chain(large).take(n).collect()
}

/// Values that pass a scoring group's limit by just one, or in just one place.
fn nearly_small(n: usize, random: &mut Random) -> Vec<i64> {
    let form = n % SMALL_FORMS;
    let limit = if form.is_multiple_of(2) { 10 } else { 2 };
    match form / 2 {
        0 => [vec![MAX_VALUE], uniform(n - 1, limit, random)].concat(),
        1 => uniform(n, limit + 1, random),
        _ => [uniform(n - 1, limit, random), vec![MAX_VALUE]].concat(),
    }
}

#[cfg(test)]
mod tests {
    use crate::problems::DICTATOR;

    fn values(shape: &str) -> Vec<i64> {
        DICTATOR
            .shape(shape)
            .unwrap()
            .values(DICTATOR.facts().max_n, 0)
    }

    #[test]
    fn the_lists_have_the_runs_that_their_descriptions_promise() {
        let runs = |name| DICTATOR.answer(&values(name));
        assert_eq!(runs("all-min").len(), 200_000);
        assert_eq!(runs("falling").len(), 200_000);
        assert_eq!(runs("rising").len(), 1);
        assert_eq!(runs("long-runs").len(), 3);
        assert!(runs("long-runs").iter().all(|run| run.len() > 1 << 16));
        assert_eq!(runs("valley").len(), 100_000);
        assert_eq!(runs("valley")[0].len(), 100_001);
        assert!(runs("scattered")[1 << 17..].iter().any(|run| run.len() > 1));
        assert!(runs("two-steps") == vec![[1, 2]; 100_000]);
        assert_eq!(runs("both-ends")[0], [2, 3]);
        assert_eq!(runs("both-ends")[199_997], [1, 2]);
        assert_eq!(runs("late-rise")[175_000].len(), 25_000);
        assert_eq!(runs("far-apart")[99_999], [1, 900_001]);
    }

    #[test]
    fn each_form_of_the_borderline_misses_a_group_for_small_values() {
        let largest = |values: &[i64]| values.iter().copied().max().unwrap();
        let forms = (600..606).map(|n| {
            let values = DICTATOR.borderline().shape.values(n, 0);
            (largest(&values[1..]), largest(&values[..n - 1]))
        });
        let far = 1_000_000;
        let expected = [(10, far), (2, far), (11, 11), (3, 3), (far, 10), (far, 2)];
        assert_eq!(Vec::from_iter(forms), expected);
    }
}
