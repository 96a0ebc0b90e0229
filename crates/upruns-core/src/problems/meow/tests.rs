//! Holds the plain solver and the diagnoses to the statement, and the tuned solver to the plain one.

use super::answer::best_queue;
use crate::judge::check::check;
use crate::judge::{format, orderings};
use crate::problems::MEOW;
use crate::problems::testing::{assert_solve_prints, cuts, inputs_of_every_shape, verdict};
use std::collections::BTreeSet;
use upruns::runs::Ties;

/// The queue of every grouping, as the statement defines it. The last is the answer.
fn possible_queues(times: &[i64]) -> BTreeSet<Vec<i64>> {
    let mut queues = BTreeSet::new();
    for mut groups in cuts(times) {
        for group in &mut groups {
            group.sort_unstable();
        }
        groups.sort_by_key(|group| group[0]);
        queues.insert(groups.concat());
    }
    queues
}

#[test]
fn the_plain_solver_gives_the_largest_queue_of_any_grouping() {
    let mut rows = inputs_of_every_shape(MEOW);
    rows.retain(|times| times.len() <= 13);
    rows.extend((1..=7).flat_map(|len| orderings::all(false, len)));
    for times in rows {
        let largest = possible_queues(&times).pop_last().unwrap();
        assert_eq!(best_queue(&times), largest, "{times:?}");
    }
}

#[test]
fn the_tuned_solver_prints_the_plain_answer() {
    for times in inputs_of_every_shape(MEOW) {
        assert_solve_prints(MEOW, &times, Ties::Apart, &[best_queue(&times)]);
    }
}

#[test]
fn each_fault_of_a_queue_is_named() {
    #[rustfmt::skip]
    let cases = [
        ("1 4 2", "of 1 to 4: 3 is missing"),
        ("1 4 2 3 3", "of 1 to 4: 3 comes twice"),
        ("1 4 2 5", "of 1 to 4: it holds 5"),
        ("0 4 2 3", "of 1 to 4: it holds 0"),
        ("1 3 2 4", "2 follows 3, so a group ends with 3. Its times would have to be the last few of `1 3`, stand side by side in the input, and include one that is earlier than 2 and all that follow it"),
        ("1 2 3 4", "the grouping (2)(1 4)(3) beats it, with 4 in place of 2"),
    ];
    for (output, expected) in cases {
        let verdict = verdict(MEOW, &[2, 1, 4, 3], output);
        assert!(verdict.ends_with(expected), "{verdict}");
    }
}

#[test]
fn a_long_row_is_described_and_not_listed() {
    let row = |n: i64| [2, 1].into_iter().chain(3..=n).collect::<Vec<_>>();
    let sorted = |n: i64| format::spaced(&Vec::from_iter(1..=n));
    assert!(verdict(MEOW, &row(16), sorted(16)).contains("the grouping (2)(1 3 4 "));
    assert!(verdict(MEOW, &row(17), sorted(17)).contains("a group of cats 2 to 17 beats"));

    let one_last = |n: i64| format::spaced(&Vec::from_iter((2..=n).chain([1])));
    assert!(verdict(MEOW, &row(17), one_last(17)).contains(" 15 16 17`"));
    assert!(verdict(MEOW, &row(18), one_last(18)).contains("`2 ... 18`"));
}

#[test]
fn every_queue_is_judged_as_trying_every_grouping_would() {
    for n in 1..=6 {
        for times in orderings::all(false, n) {
            let possible = possible_queues(&times);
            for queue in orderings::all(false, n) {
                let expected = if possible.last() == Some(&queue) {
                    None
                } else if possible.contains(&queue) {
                    Some("beaten-queue")
                } else {
                    Some("impossible-queue")
                };
                let verdict = check(MEOW, &times, format::spaced(&queue).as_bytes());
                let reason = verdict.err().map(|wrong| wrong.reason);
                assert_eq!(reason, expected, "{times:?} {queue:?}");
            }
        }
    }
}
