use super::*;
use crate::problems::{DICTATOR, MEOW};

/// Shrinks a failure of a shape within `tries`, checking that every candidate is valid.
fn shrunk(
    (problem, shape, n): (&'static dyn Problem, &str, usize),
    mut tries: usize,
    fails: impl Fn(&[i64]) -> bool,
) -> Shrunk {
    let case = Case::generated(problem.shape(shape).unwrap(), n, 0);
    assert!(fails(&case.values));
    let shrunk = shrink(problem, case, &mut |values| {
        assert!(!values.is_empty() && values.iter().all(|v| (1..=1_000_000).contains(v)));
        assert!(
            problem.facts().values.can_tie() || orderings::distinct(values).len() == values.len()
        );
        assert!(problem.facts().values.can_tie() || orderings::ranks(values) == values);
        tries = tries.checked_sub(1)?;
        Some(fails(values))
    });
    assert!(fails(&shrunk.values) && fails(&shrunk.case.values));
    shrunk
}

#[test]
fn known_mistakes_shrink_to_their_shortest_failures() {
    for (problem, shape, name, shortest) in [
        (DICTATOR, "dense", "keeps-equal", 2),
        (DICTATOR, "random", "last-run-only", 3),
        (DICTATOR, "extremes", "sentinel", 1),
        (MEOW, "random", "both-sides", 3),
        (MEOW, "long-groups", "one-neighbour", 4),
    ] {
        let mistake = problem.mistakes().iter().find(|m| m.name == name);
        let fails = |values: &[i64]| {
            mistake
                .unwrap()
                .is_exposed_by(values, &problem.answer(values))
        };
        let shrunk = shrunk((problem, shape, 2_000), 1_000, fails);
        assert_eq!(shrunk.values.len(), shortest, "{name}");
        assert!(shrunk.shorter_orderings_pass);
    }
}

#[test]
fn a_bound_on_the_length_is_found_in_few_tries_but_not_called_smallest() {
    let shrunk = shrunk((DICTATOR, "falling", 20_000), 70, |list| {
        list.len() > 10_005
    });
    assert_eq!(shrunk.case.name(), "falling-10006");
    assert_eq!(shrunk.values, shrunk.case.values);
    assert!(!shrunk.shorter_orderings_pass);
}

#[test]
fn values_fall_to_the_bounds_that_matter() {
    let drops = |list: &[i64]| list.windows(2).any(|w| w[0] > 65_535 && w[1] < w[0] - 99);
    let shrunk = shrunk((DICTATOR, "random", 500), 500, drops);
    assert_eq!(shrunk.values, [65_536, 1]);
}

#[test]
fn a_failure_that_no_removal_reaches_is_found_among_the_orderings() {
    let fails = |times: &[i64]| times == [2, 5, 3, 1, 4] || times.len() > 7;
    assert_eq!(
        shrunk((MEOW, "rising", 50), 500, fails).values,
        [2, 5, 3, 1, 4]
    );
}

#[test]
fn different_values_stay_different() {
    let two_bugs = |list: &[i64]| orderings::has_ties(list) || list.len() > 2 && list[0] > list[1];
    let shrunk = shrunk((DICTATOR, "falling", 50), 500, two_bugs);
    assert_eq!(shrunk.values.len(), 3);
    assert!(!orderings::has_ties(&shrunk.values));
}
