//! The secret tests: the suite's cases, cut down to what judges take.

use crate::judge::facts::{Group, Limit};
use crate::judge::suite::{Case, Origin, Suite};

/// Longer orderings are left to the shapes, unless they fill a group: Hydro takes only 100 files.
const LONGEST_ORDERING: usize = 2;

/// For the same reason, these are left out where N is limited. What they test needs length.
const SHAPES_FOR_SIZE: [&str; 3] = ["long-runs", "scattered", "two-steps"];

pub struct TestGroup {
    /// From 1.
    pub number: usize,
    pub scoring: Group,
    pub tests: Vec<Test>,
}

pub struct Test {
    /// From 1, through all the groups.
    pub number: usize,
    pub case: Case,
}

impl TestGroup {
    pub fn name(&self) -> String {
        format!("group{}", self.number)
    }
}

impl Test {
    /// Sorts in the order of the tests.
    pub fn name(&self) -> String {
        format!("{:02}-{}", self.number, self.case.name())
    }
}

/// No input comes twice, since the Kattis tools object to that. Where two groups share a shape,
/// the later one gets it a value shorter.
pub fn groups(suite: Suite) -> Vec<TestGroup> {
    let mut seen: Vec<Vec<i64>> = suite.samples().map(|case| case.values).collect();
    let mut numbers = 1..;
    let scoring = (1..).zip(suite.problem.facts().groups);
    let groups = scoring.map(|(number, &scoring)| {
        let cases = suite.of_group(scoring);
        let longest = cases.iter().map(|case| case.values.len()).max();
        let is_wanted = |case: &Case| {
            let len = case.values.len();
            match (case.origin, scoring.limit) {
                (Origin::Shape(shape, _), Limit::Length(_))
                    if SHAPES_FOR_SIZE.contains(&shape.name) =>
                {
                    false
                }
                _ => len <= LONGEST_ORDERING || Some(len) == longest,
            }
        };
        let fresh = cases.into_iter().filter(is_wanted).filter_map(|case| {
            let case = std::iter::successors(Some(case), shorter)
                .find(|case| !seen.contains(&case.values) && scoring.limit.admits(&case.values))?;
            seen.push(case.values.clone());
            Some(case)
        });
        let tests = fresh
            .zip(&mut numbers)
            .map(|(case, number)| Test { number, case });
        TestGroup {
            number,
            scoring,
            tests: tests.collect(),
        }
    });
    groups.collect()
}

fn shorter(case: &Case) -> Option<Case> {
    match (case.origin, case.values.len()) {
        (Origin::Shape(shape, seed), len @ 2..) => Some(Case::generated(shape, len - 1, seed)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::package::MAX_N;
    use crate::problems;
    use std::collections::HashSet;

    #[test]
    fn every_group_has_tests_of_its_own_at_every_size() {
        for problem in problems::ALL {
            for max_n in (*MAX_N.start() as usize..=102).chain([2_000, 5_001]) {
                let groups = groups(Suite {
                    problem,
                    max_n,
                    seed: 0,
                });
                assert!(
                    groups.iter().all(|group| !group.tests.is_empty()),
                    "{max_n}"
                );
                let tests = || groups.iter().flat_map(|group| &group.tests);
                let inputs: HashSet<_> = tests().map(|test| &test.case.values).collect();
                assert_eq!(inputs.len(), tests().count());
                assert_eq!(inputs.iter().map(|values| values.len()).max(), Some(max_n));
                // Two files a test and the configuration, within Hydro's 100.
                assert!(inputs.len() < 50, "{max_n}: {}", inputs.len());
            }
        }
    }
}
