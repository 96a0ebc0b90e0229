//! A package's tests, and the scoring groups that count each.

use std::rc::Rc;
use upruns_core::judge::facts::{Group, Limit};
use upruns_core::judge::suite::{Case, Suite};
use upruns_core::judge::{Problem, format};

/// One input, with its answer.
pub struct Test {
    /// Counts from 1 through all the groups. The samples are numbered apart.
    pub number: usize,
    /// As in `04-two-values-15`: fit for a file name, and sorts in the order of the tests.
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

/// A scoring group, with the tests that it counts.
pub struct TestGroup {
    /// Counts from 1.
    pub number: usize,
    pub scoring: Group,
    /// The numbers of the earlier groups whose every input this one admits.
    pub within: Vec<usize>,
    /// In the order of the tests' numbers.
    members: Vec<Member>,
}

/// A test in a group.
struct Member {
    test: Rc<Test>,
    role: Role,
}

/// Why a group counts a test.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// This group is the first to list the test.
    New,
    /// This group lists the test, and so does an earlier group that is not within this one.
    Shared,
    /// A group within this one counts the test.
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

    /// The tests less those of the groups within this one, for a judge on which one group can
    /// depend on another.
    pub fn own_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests(|role| role != Role::Inherited)
    }

    /// The tests that no earlier group has.
    pub fn new_tests(&self) -> impl Iterator<Item = &Test> {
        self.tests(|role| role == Role::New)
    }

    /// Whether a program must pass `test` for this group's points.
    pub fn counts(&self, test: &Test) -> bool {
        self.all_tests().any(|own| own.number == test.number)
    }

    fn tests(&self, is_wanted: fn(Role) -> bool) -> impl Iterator<Item = &Test> {
        self.members
            .iter()
            .filter(move |member| is_wanted(member.role))
            .map(|member| &*member.test)
    }
}

/// The statement's samples as tests.
pub fn samples(suite: Suite) -> Vec<Test> {
    (1..)
        .zip(suite.samples())
        .map(|(number, case)| Test::new(suite.problem, number, case))
        .collect()
}

/// The groups with the tests that the problem lists for them, none longer than the suite allows.
/// Equal inputs become one test.
pub fn groups(suite: Suite) -> Vec<TestGroup> {
    let problem = suite.problem;
    let mut tests: Vec<Rc<Test>> = Vec::new();
    let mut groups: Vec<TestGroup> = Vec::new();
    for (&scoring, &listed) in problem.facts().groups.iter().zip(problem.package_cases()) {
        let mut within = Vec::new();
        let mut members = Vec::new();
        for earlier in &groups {
            if is_within(earlier.scoring.limit, scoring.limit) {
                within.push(earlier.number);
                members.extend(earlier.members.iter().map(|member| Member {
                    test: member.test.clone(),
                    role: Role::Inherited,
                }));
            }
        }
        for &(shape, n) in listed {
            let shape = problem.shape(shape);
            let shape = shape.expect("a problem lists only its own shapes");
            let case = Case::generated(shape, n.min(suite.max_n), suite.seed);
            let (test, role) = match tests.iter().find(|test| test.values == case.values) {
                Some(test) => (test.clone(), Role::Shared),
                None => {
                    let test = Rc::new(Test::new(problem, tests.len() + 1, case));
                    tests.push(test.clone());
                    (test, Role::New)
                }
            };
            members.push(Member { test, role });
        }
        // The sort is stable, so a test keeps the first role that it got.
        members.sort_by_key(|member| member.test.number);
        members.dedup_by_key(|member| member.test.number);
        groups.push(TestGroup {
            number: groups.len() + 1,
            scoring,
            within,
            members,
        });
    }
    groups
}

/// Whether `outer` admits every input that `inner` admits.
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
