//! Bytes in and bytes out, on every set of kernels and on one core and two.

use super::gather_ledger::gather_ledger;
use super::solve::{self as dictator, Gathered};
use crate::problems::testing::{MANY, line, machines, with_input};
use fastrand::Rng;
use upruns::runs::{Ties, pass, split};
use upruns_kernels::isa::Isa;
use upruns_kernels::runs::ledger::{Ledger, PAGE};
use upruns_text::Cores;

const BOTH_TIES: [Ties; 2] = [Ties::Apart, Ties::Together];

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

fn ledger_of(runs: &[u32], piece: usize) -> Ledger {
    let mut ledger = Ledger::default();
    for runs in runs.chunks(piece) {
        ledger.latest.extend(runs);
        ledger.file(Isa::detect());
    }
    ledger
}

#[test]
fn gathering_from_every_kind_of_page_is_a_stable_sort() {
    let mut random = Rng::with_seed(5);
    for round in 0..60 {
        let mut runs = Vec::new();
        for _ in 0..round % 6 {
            let (first, step) = (random.u32(..9999), random.u32(..3));
            let mut page: Vec<u32> = (0..PAGE as u32).map(|i| first + i * step).collect();
            // One flaw makes a page near or, just past 16 bits, far.
            page[random.usize(..PAGE)] += [0, 0, 1, 65_535, 65_536][random.usize(..5)];
            runs.extend(page);
        }
        runs.extend((0..round % 4 * 9).map(|_| random.u32(..9)));
        let ledger = ledger_of(&runs, 1 + round * 99);
        let values: Vec<usize> = (0..runs.len()).collect();
        let mut expected = values.clone();
        expected.sort_by_key(|&index| runs[index]);
        assert_eq!(ledger.is_gathered(), values == expected);
        for cores in [Cores::One, Cores::Two] {
            assert!(gather_ledger(cores, &values, &ledger, 99_999, vec![9; 33]) == expected);
        }
    }
}
