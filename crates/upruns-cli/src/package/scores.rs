//! The score that each known mistake gets on a package's tests.

use super::cases::TestGroup;
use upruns_core::judge::Problem;
use upruns_core::judge::mistake::Mistake;

/// How a program with a known mistake fares.
pub struct MistakeScore {
    pub mistake: &'static Mistake,
    pub points: u32,
    /// The first test that it fails. With a small `--max-n` there may be none.
    pub stopped_by: Option<String>,
}

/// The score of each of the problem's known mistakes.
pub fn all(problem: &dyn Problem, groups: &[TestGroup]) -> Vec<MistakeScore> {
    let answers: Vec<_> = groups
        .iter()
        .flat_map(TestGroup::new_tests)
        .map(|test| problem.answer(&test.values))
        .collect();
    let score = |mistake| score(mistake, groups, &answers);
    problem.mistakes().iter().map(score).collect()
}

/// Runs a mistake on each test that can still cost it points. `answers` are in the tests' order.
fn score(
    mistake: &'static Mistake,
    groups: &[TestGroup],
    answers: &[Vec<Vec<i64>>],
) -> MistakeScore {
    let mut passed: Vec<&TestGroup> = groups.iter().collect();
    let mut stopped_by = None;
    for group in groups {
        for test in group.new_tests() {
            let can_cost_points = passed.iter().any(|passed| passed.counts(test));
            if can_cost_points && mistake.is_exposed_by(&test.values, &answers[test.number - 1]) {
                passed.retain(|passed| !passed.counts(test));
                stopped_by.get_or_insert_with(|| format!("{}/{}", group.name(), test.name));
            }
        }
    }
    MistakeScore {
        mistake,
        points: passed.iter().map(|group| group.scoring.points).sum(),
        stopped_by,
    }
}

/// The known mistakes for a terminal, each with its score and the first test that stops it.
pub fn table(scores: &[MistakeScore]) -> String {
    let names = scores.iter().map(|score| score.mistake.name);
    let width = names.map(str::len).max().unwrap_or(0);
    let row = |name: &str, points: &str, verdict: &str, test: &str| {
        format!("{name:width$}  {points:>5}  {verdict:13}  {test}\n")
    };
    let mut table = row("mistake", "score", "verdict", "first test that stops it");
    for score in scores {
        let name = score.mistake.name;
        let points = score.points.to_string();
        table += &match &score.stopped_by {
            Some(test) => row(name, &points, &score.mistake.verdict().to_string(), test),
            None => row(name, &points, "accepted", "none: it needs a larger --max-n"),
        };
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::package::cases;
    use upruns_core::judge::suite::Suite;
    use upruns_core::problems;

    /// The manual's tables hold the scores at the contest's size.
    #[test]
    fn the_few_tests_score_each_mistake_as_a_whole_test_run_does() {
        for problem in problems::ALL {
            let suite = Suite {
                problem,
                max_n: 6_000,
                seed: 0,
            };
            let groups = problem.facts().groups;
            let cases = Vec::from_iter(suite.stages().into_iter().flatten());
            for score in all(problem, &cases::groups(suite)) {
                let mut passed = groups.to_vec();
                for values in cases.iter().map(|case| &case.values) {
                    let matters = passed.iter().any(|group| group.limit.admits(values));
                    if matters && score.mistake.is_exposed_by(values, &problem.answer(values)) {
                        passed.retain(|group| !group.limit.admits(values));
                    }
                }
                let points: u32 = passed.iter().map(|group| group.points).sum();
                assert_eq!(score.points, points, "{}", score.mistake.name);
            }
        }
    }
}
