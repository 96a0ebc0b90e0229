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
        ("1 4 2", "but 3 is missing"),
        ("1 4 2 3 3", "but 3 is printed again"),
        ("1 4 2 5", "but it holds 5"),
        ("0 4 2 3", "but it holds 0"),
        ("2 1 4 3", "every queue starts with 1"),
        ("1 4 3 2", "After 4, the earlier 3 must start a new group. But 2 is earlier still"),
        ("1 3 2 4", "It needs 1 and 3 in one group without 4"),
        ("1 2 3 4", "the groups (2)(1 4)(3) give a larger queue, with 4 in place of 2"),
    ];
    for (output, expected) in cases {
        let verdict = verdict(MEOW, &[2, 1, 4, 3], output);
        assert!(verdict.contains(expected), "{verdict}");
    }
}

#[test]
fn a_long_row_is_described_and_not_listed() {
    let row = |n: i64| [2, 1].into_iter().chain(3..=n).collect::<Vec<_>>();
    let sorted = |n: i64| format::spaced(&Vec::from_iter(1..=n));
    assert!(verdict(MEOW, &row(16), sorted(16)).contains("the groups (2)(1 3 4 "));
    assert!(verdict(MEOW, &row(17), sorted(17)).contains("from the 2nd cat to the 17th"));
}

#[test]
fn a_cat_that_is_said_to_split_a_group_stands_between_its_two_cats() {
    let mut splits = 0;
    for times in orderings::all(false, 5) {
        for queue in orderings::all(false, 5) {
            let message = verdict(MEOW, &times, format::spaced(&queue));
            if !message.contains("in one group without") {
                continue;
            }
            let named = message.split([' ', ',']).filter_map(|it| it.parse().ok());
            let [first, last, between, _] = Vec::<i64>::from_iter(named)[..] else {
                panic!("{message}");
            };
            let place = |list: &[i64], time| list.iter().position(|&it| it == time).unwrap();
            let cats = [first, between, last].map(|time| place(&times, time));
            assert!(
                cats.is_sorted() || cats.iter().rev().is_sorted(),
                "{message}"
            );
            // The queue does not rise through all three, so they cannot share a group.
            let places = [first, between, last].map(|time| place(&queue, time));
            let span = *places.iter().min().unwrap()..=*places.iter().max().unwrap();
            assert!(!queue[span].is_sorted(), "{times:?} {queue:?}: {message}");
            splits += 1;
        }
    }
    assert!(splits > 0);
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
