//! Bytes in and bytes out, on every set of kernels and on one core and two.

use super::solve::{Gathered, Split};
use crate::problems::testing::{MANY, line, machines, with_input};
use fastrand::Rng;
use upruns::runs::{Online, Ties, pass};

const BOTH_TIES: [Ties; 2] = [Ties::Apart, Ties::Together];

/// Returns the type that the list was held in.
fn assert_solves(list: &[i64], ties: Ties, expected: &str) -> &'static str {
    let arrays = Vec::from_iter(expected.lines().map(|run| format!("[{run}]")));
    let json = format!("{{\"runs\":[{}]}}\n", arrays.join(",").replace(' ', ","));
    let mut width = "";
    for machine in machines() {
        let runs = with_input(list, |input| Split::read(machine, input, ties)).unwrap();
        let mut answer = Vec::new();
        runs.write_text(machine, &mut answer).unwrap();
        assert!(
            answer == expected.as_bytes(),
            "{machine:?}, {ties:?}, {:?}",
            list.get(..8)
        );
        answer.clear();
        runs.write_json(machine, &mut answer).unwrap();
        assert!(answer == json.as_bytes(), "{machine:?}, {ties:?}");
        width = match runs.values {
            Gathered::Signed(_) => "i32",
            Gathered::Unsigned(_) => "u32",
            Gathered::Wide(_) => "i64",
        };
    }
    width
}

fn plain_answer(list: &[i64], ties: Ties) -> String {
    let (mut online, mut runs) = (Online::new(ties), Vec::new());
    for &value in list {
        let run = online.push(value);
        runs.resize(online.len(), Vec::new());
        runs[run].push(value);
    }
    runs.iter().map(|run| line(run)).collect()
}

#[test]
fn short_lists_get_the_lines_of_the_passes() {
    let mut random = Rng::with_seed(1);
    for len in 0..80 {
        let list: Vec<i64> = (0..len).map(|_| random.i64(-3..12)).collect();
        for ties in BOTH_TIES {
            let (mut expected, mut camp) = (String::new(), list.clone());
            while !camp.is_empty() {
                let pass = pass(camp, ties);
                expected += &line(&pass.kept);
                camp = pass.camp;
            }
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
fn a_million_values_with_outliers_get_the_plain_answer() {
    let mut random = Rng::with_seed(4);
    let mut list = Vec::from_iter((1..=1_000_000).rev());
    for _ in 0..100_000 {
        list.swap(random.usize(..1_000_000), random.usize(..1_000_000));
    }
    assert_solves(&list, Ties::Apart, &plain_answer(&list, Ties::Apart));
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
