use super::*;
use crate::judge::Problem::{Dictator, Meow};
use crate::judge::{mistakes, shapes};

/// Shrinks a failure of a shape within `tries`, checking that every candidate is valid.
fn shrunk(
    (problem, shape, n): (Problem, &str, usize),
    mut tries: usize,
    fails: impl Fn(&[i64]) -> bool,
) -> Shrunk {
    let case = Case::generated(shapes::named(problem, shape).unwrap(), n, 0);
    assert!(fails(&case.values));
    let shrunk = shrink(problem, case, &mut |values| {
        assert!(!values.is_empty() && values.iter().all(|v| (1..=1_000_000).contains(v)));
        assert!(problem == Dictator || orderings::distinct(values).len() == values.len());
        assert!(problem == Dictator || orderings::ranks(values) == values);
        tries = tries.checked_sub(1)?;
        Some(fails(values))
    });
    assert!(fails(&shrunk.values) && fails(&shrunk.case.values));
    shrunk
}

#[test]
fn known_mistakes_shrink_to_their_shortest_failures() {
    for (problem, shape, name, shortest) in [
        (Dictator, "dense", "keeps-equal", 2),
        (Dictator, "random", "last-run-only", 3),
        (Dictator, "extremes", "sentinel", 1),
        (Meow, "random", "both-sides", 3),
        (Meow, "long-groups", "one-neighbour", 4),
    ] {
        let mistake = mistakes::all(problem).iter().find(|m| m.name == name);
        let fails = |values: &[i64]| mistake.unwrap().is_exposed_by(problem, values);
        let shrunk = shrunk((problem, shape, 2_000), 1_000, fails);
        assert_eq!(shrunk.values.len(), shortest, "{name}");
        assert!(shrunk.shorter_orderings_pass);
    }
}

#[test]
fn a_bound_on_the_length_is_found_in_few_tries_but_not_called_smallest() {
    let shrunk = shrunk((Dictator, "falling", 20_000), 70, |list| {
        list.len() > 10_005
    });
    assert_eq!(shrunk.case.name(), "falling-10006");
    assert_eq!(shrunk.values, shrunk.case.values);
    assert!(!shrunk.shorter_orderings_pass);
}

#[test]
fn values_fall_to_the_bounds_that_matter() {
    let drops = |list: &[i64]| list.windows(2).any(|w| w[0] > 65_535 && w[1] < w[0] - 99);
    let shrunk = shrunk((Dictator, "random", 500), 500, drops);
    assert_eq!(shrunk.values, [65_536, 1]);
}

#[test]
fn a_failure_that_no_removal_reaches_is_found_among_the_orderings() {
    let fails = |times: &[i64]| times == [2, 5, 3, 1, 4] || times.len() > 7;
    assert_eq!(
        shrunk((Meow, "rising", 50), 500, fails).values,
        [2, 5, 3, 1, 4]
    );
}
