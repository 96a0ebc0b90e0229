//! Bytes in and bytes out, on every set of kernels and on one core and two.

use super::answer::passes;
use super::solve::{Gathered, Split};
use crate::problems::testing::{MANY, line, machines, with_input};
use fastrand::Rng;
use upruns::runs::{Ties, pass};
use upruns_kernels::runs::few::MOST_DISTINCT;
use upruns_kernels::runs::splitter::FEWEST_RUNS_FOR_BANDS;

const BOTH_TIES: [Ties; 2] = [Ties::Apart, Ties::Together];

/// Checks the text and the JSON on every machine, and returns the form that the list was held in.
fn assert_solves(list: &[i64], ties: Ties, expected: &str) -> &'static str {
    let arrays = Vec::from_iter(expected.lines().map(|run| format!("[{run}]")));
    let json = format!("{{\"runs\":[{}]}}\n", arrays.join(",").replace(' ', ","));
    let mut form = "";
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
        form = match runs.values {
            Gathered::Few(_) => "few",
            Gathered::Signed(_) => "i32",
            Gathered::Unsigned(_) => "u32",
            Gathered::Wide(_) => "i64",
        };
    }
    form
}

fn plain_answer(list: &[i64], ties: Ties) -> String {
    passes(list, ties).iter().map(|run| line(run)).collect()
}

#[test]
fn short_lists_get_the_lines_of_the_passes() {
    let mut random = Rng::with_seed(1);
    for len in 0..80 {
        // About half the lists have few distinct values.
        let list: Vec<i64> = (0..len)
            .map(|_| random.i64(-3..MOST_DISTINCT as i64))
            .collect();
        for ties in BOTH_TIES {
            let mut expected = String::new();
            let mut camp = list.clone();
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
        |_, random| random.i64(0..=MOST_DISTINCT as i64),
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
fn runs_enough_to_gather_in_bands_get_the_plain_answer() {
    let mut random = Rng::with_seed(4);
    let len = FEWEST_RUNS_FOR_BANDS * 9 / 8;
    let mut list = Vec::from_iter((0..len as i64).rev());
    for _ in 0..len / 30 {
        list.swap(random.usize(..len), random.usize(..len));
    }
    let expected = plain_answer(&list, Ties::Apart);
    assert!(expected.lines().count() >= FEWEST_RUNS_FOR_BANDS);
    assert_solves(&list, Ties::Apart, &expected);
}

#[test]
fn few_values_of_any_size_are_held_as_sets_until_one_more_comes() {
    let mut random = Rng::with_seed(5);
    for (least, form_with_one_more) in [(-3, "i32"), (1 << 31, "u32"), (i64::MIN, "i64")] {
        let extra = least + MOST_DISTINCT as i64;
        let mut list: Vec<i64> = (0..MANY).map(|_| random.i64(least..extra)).collect();
        let form = assert_solves(&list, Ties::Apart, &plain_answer(&list, Ties::Apart));
        assert_eq!(form, "few");
        list.push(extra);
        let form = assert_solves(&list, Ties::Apart, &plain_answer(&list, Ties::Apart));
        assert_eq!(form, form_with_one_more);
    }
}

#[test]
fn a_late_value_widens_the_list_only_as_far_as_it_must() {
    let past_signed = 1 << 31;
    let past_unsigned = 1 << 32;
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
    for (middle, last, form) in cases {
        let mut list: Vec<i64> = (0..MANY).map(|_| random.i64(0..1_000_000)).collect();
        list[MANY / 2] = middle;
        list[MANY - 1] = last;
        assert_eq!(
            assert_solves(&list, Ties::Apart, &plain_answer(&list, Ties::Apart)),
            form
        );
    }
}
