//! Holds the plain solver and the diagnoses to the statement, and the tuned solver to the plain one.

use super::answer::passes;
use super::explain::Sweep;
use crate::judge::check::check;
use crate::judge::{format, orderings};
use crate::problems::DICTATOR;
use crate::problems::testing::{assert_solve_prints, cuts, inputs_of_every_shape, verdict};
use std::collections::HashSet;
use upruns::runs::{Ties, certificate};

const BOTH_TIES: [Ties; 2] = [Ties::Apart, Ties::Together];

/// The answer as the statement defines it: one pass after another, until the camp is empty.
fn literal_passes(values: &[i64], ties: Ties) -> Vec<Vec<i64>> {
    let mut lines = Vec::new();
    let mut walked = values.to_vec();
    while !walked.is_empty() {
        let mut kept = vec![walked[0]];
        let mut camp = Vec::new();
        for &value in &walked[1..] {
            let last = kept[kept.len() - 1];
            if value > last || (value == last && ties == Ties::Together) {
                kept.push(value);
            } else {
                camp.push(value);
            }
        }
        lines.push(kept);
        walked = camp;
    }
    lines
}

#[test]
fn the_plain_solver_gives_the_literal_passes() {
    let mut lists = inputs_of_every_shape(DICTATOR);
    lists.retain(|values| values.len() < 512);
    lists.extend((0..=6).flat_map(|len| orderings::all(true, len)));
    lists.push(vec![i64::MAX, i64::MIN, 0, i64::MAX, i64::MIN]);
    for values in lists {
        for ties in BOTH_TIES {
            assert_eq!(
                passes(&values, ties),
                literal_passes(&values, ties),
                "{values:?}"
            );
        }
    }
}

#[test]
fn the_tuned_solver_prints_the_plain_answer() {
    for values in inputs_of_every_shape(DICTATOR) {
        for ties in BOTH_TIES {
            assert_solve_prints(DICTATOR, &values, ties, &passes(&values, ties));
        }
    }
}

#[test]
fn the_explained_proof_is_the_librarys_certificate() {
    for values in (0..=5).flat_map(|len| orderings::all(true, len)) {
        for ties in BOTH_TIES {
            let proof = Sweep::new(values.clone(), ties).proof;
            assert_eq!(proof, certificate(&values, ties), "{values:?}");
        }
    }
}

#[test]
fn each_fault_of_some_lines_is_named() {
    #[rustfmt::skip]
    let cases = [
        ("", (1, 1), "the value 5 is in the list, but is never printed"),
        ("5\n3 4\n", (3, 1), "the value 1 is in the list, but is never printed"),
        ("5\n3 4\n1\n\n0", (5, 1), "the output has the value 0, which is not in the list"),
        ("5\n3 4\n1 1\n", (3, 2), "the value 1 is printed too often: the list has it only once"),
        ("5 3 4 1\n", (1, 2), "but the 1st line has 3 after 5"),
        ("\n5\n3 4\n1\n", (1, 1), "every pass keeps at least one value"),
        ("5\n3 4\n\n1\n", (3, 1), "every pass keeps at least one value"),
        ("5\n3\n1 4\n", (2, 2), "the 2nd pass should keep 4, but the output has it on a later line"),
        ("5\n1 3 4\n", (2, 1), "the 2nd pass should send 1 to the camp"),
    ];
    for (output, place, expected) in cases {
        let wrong = check(DICTATOR, &[5, 3, 1, 4], output.as_bytes()).unwrap_err();
        assert_eq!((wrong.difference.line, wrong.difference.position), place);
        assert!(wrong.message.contains(expected), "{}", wrong.message);
    }
    assert!(verdict(DICTATOR, &[1, 1], "1 1").ends_with("has 1 after 1"));
    assert!(verdict(DICTATOR, &[1, 1], "1").ends_with("twice, but is printed only once"));
}

#[test]
fn of_all_arrangements_only_that_of_the_passes_is_accepted() {
    let mut reasons = HashSet::new();
    for values in orderings::all(true, 4) {
        let right = literal_passes(&values, Ties::Apart);
        for order in orderings::all(false, 4) {
            let arranged: Vec<i64> = order.iter().map(|&i| values[i as usize - 1]).collect();
            for lines in cuts(&arranged) {
                let verdict = check(DICTATOR, &values, format::answer(&lines).as_bytes());
                assert_eq!(verdict.is_ok(), lines == right, "{values:?} {lines:?}");
                if let Err(mismatch) = verdict {
                    reasons.insert(mismatch.reason);
                }
            }
        }
    }
    let all = ["not-increasing", "kept-too-late", "kept-too-early"];
    assert_eq!(reasons, HashSet::from(all));
}
