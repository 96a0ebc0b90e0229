//! Bytes in and bytes out, on every set of kernels and on one core and two.

use crate::literal::{self, BOTH_TIES};
use fastrand::Rng;
use std::fmt::Display;
use upruns::internal::dictator::{self, Gathered};
use upruns::internal::{meow::Cats, Cores, Input, Isa, Machine, Origin};
use upruns::queue::{best, Permutation};
use upruns::runs::{split, Ties};

/// Enough values for several pieces in each pipeline.
const MANY: usize = 100_000;

fn machines() -> impl Iterator<Item = Machine> {
    let with_cores = |isa| {
        [Cores::One, Cores::Two].map(|cores| Machine {
            isa,
            cores: Some(cores),
        })
    };
    [Isa::Portable, Isa::detect()]
        .into_iter()
        .flat_map(with_cores)
}

fn line(values: &[impl Display]) -> String {
    values
        .iter()
        .map(ToString::to_string)
        .collect::<Vec<_>>()
        .join(" ")
        + "\n"
}

fn with_input<T>(values: &[impl Display], read: impl FnOnce(Input<'_>) -> T) -> T {
    let text = format!("{}\n{}", values.len(), line(values));
    let origin = Origin::File(text.len() as u64);
    read(Input {
        bytes: &mut text.as_bytes(),
        origin,
        counted: true,
        on_titles: &|_, _| panic!(),
    })
}

/// Returns the type that the list was held in.
fn assert_solves(list: &[i64], ties: Ties, expected: &str) -> &'static str {
    let mut width = "";
    for machine in machines() {
        let runs = with_input(list, |input| dictator::solve(machine, input, ties)).unwrap();
        let mut answer = Vec::new();
        runs.write(machine, ties, &mut answer).unwrap();
        assert!(
            answer == expected.as_bytes(),
            "{machine:?}, {ties:?}, {:?}",
            list.get(..8)
        );
        width = match runs {
            Gathered::Signed(_) => "i32",
            Gathered::Unsigned(_) => "u32",
            Gathered::Wide(_) => "i64",
        };
    }
    width
}

fn plain_answer(list: &[i64], ties: Ties) -> String {
    split(list, ties).iter().map(line).collect()
}

#[test]
fn short_lists_get_the_lines_of_the_passes() {
    let mut random = Rng::with_seed(1);
    for len in 0..80 {
        let list: Vec<i64> = (0..len).map(|_| random.i64(-3..12)).collect();
        for ties in BOTH_TIES {
            let expected: String = literal::passes(&list, ties)
                .iter()
                .map(|run| line(run))
                .collect();
            assert_solves(&list, ties, &expected);
        }
    }
}

#[test]
fn long_lists_get_the_plain_answer() {
    let shapes: [fn(i64, &mut Rng) -> i64; 6] = [
        |_, random| random.i64(0..100_000_000),
        |_, random| random.i64(..) >> random.u8(..64),
        |_, random| random.i64(1..=2),
        |i, _| i / 3,
        |i, _| -i,
        |i, random| random.i64(0..3) - i,
    ];
    let mut random = Rng::with_seed(2);
    for shape in shapes {
        let list: Vec<i64> = (0..MANY as i64).map(|i| shape(i, &mut random)).collect();
        for ties in BOTH_TIES {
            assert_solves(&list, ties, &plain_answer(&list, ties));
        }
    }
}

#[test]
fn a_late_value_widens_the_list_only_as_far_as_it_must() {
    let (past_signed, past_unsigned) = (1 << 31, 1 << 32);
    let cases = [
        (-past_signed, past_signed - 1, "i32"),
        (0, past_signed, "u32"),
        (past_unsigned - 1, 0, "u32"),
        (-1, past_signed, "i64"),
        (past_signed, -1, "i64"),
        (past_signed, past_unsigned, "i64"),
        (0, -past_signed - 1, "i64"),
    ];
    let mut random = Rng::with_seed(3);
    for (middle, last, width) in cases {
        let mut list: Vec<i64> = (0..MANY).map(|_| random.i64(0..1_000_000)).collect();
        (list[MANY / 2], list[MANY - 1]) = (middle, last);
        assert_eq!(
            assert_solves(&list, Ties::Apart, &plain_answer(&list, Ties::Apart)),
            width
        );
    }
}

#[test]
fn rows_of_any_slopes_get_the_plain_queue() {
    let mut random = Rng::with_seed(4);
    for (n, slope) in [
        (0, 1),
        (1, 1),
        (9, 2),
        (MANY, 1),
        (MANY, 40),
        (MANY, MANY),
        (3 * MANY, 5),
    ] {
        let mut times: Vec<u32> = (1..=n as u32).collect();
        random.shuffle(&mut times);
        times.chunks_mut(slope).for_each(<[u32]>::sort_unstable);
        let checked = Permutation::new(times.clone()).unwrap();
        let expected = if n == 0 {
            String::new()
        } else {
            line(&best(&checked).queue)
        };
        for machine in machines() {
            let cats = || with_input(&times, |input| Cats::read(machine, input)).unwrap();
            let mut answer = Vec::new();
            cats().write_queue(machine, &mut answer).unwrap();
            assert!(answer == expected.as_bytes(), "{machine:?}, {n}, {slope}");
            assert!(cats().into_permutation() == checked);
        }
    }
}
