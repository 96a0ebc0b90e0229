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
        ("", "line 1, value 1: expected 5, found nothing; 5 is lost: the input has 1 of it, the output 0"),
        ("5\n3 4\n", "line 3, value 1: expected 1, found nothing; 1 is lost: the input has 1 of it, the output 0"),
        ("5\n3 4\n1\n\n0", "line 5, value 1: expected nothing more, found 0; 0 on line 5 is not in the input"),
        ("5\n3 4\n1 1\n", "line 3, value 2: expected nothing more, found 1; 1 on line 3 is one too many: the input has 1 of it"),
        ("5 3 4 1\n", "line 1, value 2: expected nothing more, found 3; line 1 does not increase: 3 follows 5"),
        ("\n5\n3 4\n1\n", "line 1, value 1: expected 5, found nothing; line 1 is empty, but every pass keeps its first value"),
        ("5\n3 4\n\n1\n", "line 3, value 1: expected 1, found nothing; line 3 is empty, but every pass keeps its first value"),
        ("5\n3\n1 4\n", "line 2, value 2: expected 4, found nothing; pass 2 would have kept 4, but it is left to a later line"),
        ("5\n1 3 4\n", "line 2, value 1: expected 3, found 1; pass 2 sends 1 to the camp: by then it has kept a value that is no smaller"),
    ];
    for (output, expected) in cases {
        assert_eq!(verdict(DICTATOR, &[5, 3, 1, 4], output), expected);
    }
    assert!(verdict(DICTATOR, &[1, 1], "1 1").ends_with("does not increase: 1 follows 1"));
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
