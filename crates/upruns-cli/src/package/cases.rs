//! A package's tests, and the scoring groups that count each.

use std::rc::Rc;
use upruns_core::judge::facts::{Group, Limit};
use upruns_core::judge::suite::{Case, Suite};
use upruns_core::judge::{Problem, format};

pub struct Test {
    /// From 1, through all the groups. The samples have their own numbers.
    pub number: usize,
    /// Fit for a file name, and sorts in the order of the tests.
    pub name: String,
    pub values: Vec<i64>,
    pub input: Rc<str>,
    pub answer: Rc<str>,
}

impl Test {
    fn new(problem: &dyn Problem, number: usize, case: Case) -> Self {
        Test {
            number,
            name: format!("{number:02}-{}", case.name()),
            input: format::input(&case.values).into(),
            answer: format::answer(&problem.answer(&case.values)).into(),
            values: case.values,
        }
    }
}

pub struct TestGroup {
    /// From 1.
    pub number: usize,
    pub scoring: Group,
    /// The numbers of the earlier groups whose every input this one admits.
    pub within: Vec<usize>,
    /// In order.
    members: Vec<(Rc<Test>, Role)>,
}

/// Why a group counts a test.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It is the first to list it.
    New,
    /// It lists it, as does an earlier group that is not within it.
    Shared,
    /// A group within it counts it.
    Inherited,
}

impl TestGroup {
    pub fn name(&self) -> String {
        format!("group{}", self.number)
    }

    /// Every test that a program must pass for this group's points.
    pub fn all_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests(|_| true)
    }

    /// All but those of the groups within it, for a judge whose groups can depend on each other.
    pub fn own_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests(|role| role != Role::Inherited)
    }

    /// Those that no earlier group has.
    pub fn new_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests(|role| role == Role::New)
    }

    fn tests(&self, is_wanted: fn(Role) -> bool) -> impl Iterator<Item = &Test> {
        let members = self.members.iter();
        members.filter_map(move |(test, role)| is_wanted(*role).then_some(&**test))
    }
}

pub fn samples(suite: Suite) -> Vec<Test> {
    let numbered = (1..).zip(suite.samples());
    let tests = numbered.map(|(number, case)| Test::new(suite.problem, number, case));
    tests.collect()
}

/// The problem's own choice of tests, cut to the suite's length. Equal inputs become one test.
pub fn groups(suite: Suite) -> Vec<TestGroup> {
    let problem = suite.problem;
    let mut tests: Vec<Rc<Test>> = Vec::new();
    let mut groups: Vec<TestGroup> = Vec::new();
    for (&scoring, &listed) in problem.facts().groups.iter().zip(problem.package_cases()) {
        let inner = groups.iter();
        let inner = inner.filter(|inner| is_within(inner.scoring.limit, scoring.limit));
        let inherited = inner.clone().flat_map(|inner| &inner.members);
        let mut members =
            Vec::from_iter(inherited.map(|(test, _)| (test.clone(), Role::Inherited)));
        for case in cases(suite, listed) {
            members.push(match tests.iter().find(|test| test.values == case.values) {
                Some(test) => (test.clone(), Role::Shared),
                None => {
                    let test = Rc::new(Test::new(problem, tests.len() + 1, case));
                    tests.push(test.clone());
                    (test, Role::New)
                }
            });
        }
        // The sort is stable, so a test keeps the first role that it got.
        members.sort_by_key(|(test, _)| test.number);
        members.dedup_by_key(|(test, _)| test.number);
        let within = inner.map(|inner| inner.number).collect();
        groups.push(TestGroup {
            number: groups.len() + 1,
            scoring,
            within,
            members,
        });
    }
    groups
}

fn cases(suite: Suite, listed: &[(&str, usize)]) -> impl Iterator<Item = Case> {
    listed.iter().map(move |&(name, n)| {
        let shape = suite.problem.shape(name);
        let shape = shape.expect("a problem lists only its own shapes");
        Case::generated(shape, n.min(suite.max_n), suite.seed)
    })
}

fn is_within(inner: Limit, outer: Limit) -> bool {
    match (inner, outer) {
        (Limit::Length(inner), Limit::Length(outer)) => inner <= outer,
        (Limit::Value(inner), Limit::Value(outer)) => inner <= outer,
        _ => outer == Limit::None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;
    use upruns_core::problems;

    #[test]
    fn at_every_size_the_groups_admit_their_tests_and_have_new_ones() {
        for problem in problems::ALL {
            for max_n in (10..=102).chain([2_000, 5_001]) {
                let suite = Suite {
                    problem,
                    max_n,
                    seed: 0,
                };
                let groups = groups(suite);
                assert_eq!(groups.len(), problem.facts().groups.len());
                for group in &groups {
                    assert!(group.new_tests().count() > 0, "{max_n}: {}", group.name());
                    let admits = |test: &Test| group.scoring.limit.admits(&test.values);
                    assert!(group.all_tests().all(admits), "{max_n}: {}", group.name());
                }
                let tests = Vec::from_iter(groups.iter().flat_map(TestGroup::new_tests));
                assert_eq!(groups.last().unwrap().all_tests().count(), tests.len());
                let longest = tests.iter().map(|test| test.values.len()).max();
                assert_eq!(longest, Some(max_n));

                // The Kattis tools object to an input that comes twice, also as a sample.
                let mut seen = HashSet::new();
                for test in tests.into_iter().chain(&samples(suite)) {
                    assert!(seen.insert(test.input.clone()), "{max_n}: {}", test.name);
                }
            }
        }
    }
}
