use super::*;
use crate::judge::problem::{Limit, MAX_VALUE};
use upruns::queue;

fn values(problem: Problem, name: &str) -> Vec<i64> {
    let shape = named(problem, name).unwrap();
    shape.values(problem.facts().max_n, 0)
}

#[test]
fn every_shape_is_valid_at_any_length() {
    for n in (1..70).chain([1_000_003]) {
        for shape in all(Problem::Dictator) {
            let values = shape.values(n, n as u64);
            assert_eq!(values.len(), n, "{}", shape.name);
            let in_range = |value| (1..=MAX_VALUE).contains(value);
            assert!(values.iter().all(in_range), "{}", shape.name);
        }
        for shape in all(Problem::Meow) {
            let mut times = shape.values(n, n as u64);
            times.sort_unstable();
            assert!(times.into_iter().eq(1..=n as i64), "{}", shape.name);
        }
    }
}

#[test]
fn the_lists_have_the_runs_that_their_descriptions_promise() {
    let runs = |name| Problem::Dictator.answer(&values(Problem::Dictator, name));
    assert_eq!(runs("all-min").len(), 200_000);
    assert_eq!(runs("falling").len(), 200_000);
    assert_eq!(runs("rising").len(), 1);
    assert_eq!(runs("long-runs").len(), 3);
    assert!(runs("long-runs").iter().all(|run| run.len() > 1 << 16));
    assert_eq!(runs("valley").len(), 100_000);
    assert_eq!(runs("valley")[0].len(), 100_001);
    assert!(runs("scattered")[1 << 17..].iter().any(|run| run.len() > 1));
    assert!(runs("two-steps") == vec![[1, 2]; 100_000]);
}

#[test]
fn the_permutations_have_the_groups_that_their_descriptions_promise() {
    let groups = |name| {
        let times = crate::judge::problem::permutation(&values(Problem::Meow, name));
        queue::best(&times).grouping.groups().collect::<Vec<_>>()
    };
    assert_eq!(groups("long-right"), [0..1, 1..100_000]);
    assert_eq!(groups("long-left"), [0..99_999, 99_999..100_000]);
    assert_eq!(groups("mountain").len(), 2);
    let long = groups("ridges").into_iter().filter(|it| it.len() > 1 << 14);
    assert_eq!(long.count(), 6);
    assert!(groups("many-groups").len() >= 66_666);
    assert!(groups("long-groups").len() < 1_000);
    assert!(Limit::Valley.admits(&values(Problem::Meow, "valley")));
}
