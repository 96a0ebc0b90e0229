//! The known mistakes against a package's tests.

use super::cases::{Test, TestGroup};
use upruns_core::judge::Problem;
use upruns_core::judge::mistake::Mistake;

/// How a program with a known mistake fares.
pub struct MistakeScore {
    pub mistake: &'static Mistake,
    pub points: u32,
    /// The first test that it fails. Short tests may let it through.
    pub stopped_by: Option<String>,
}

pub fn all(problem: &dyn Problem, groups: &[TestGroup]) -> Vec<MistakeScore> {
    let mut scores = Vec::from_iter(problem.mistakes().iter().map(|mistake| MistakeScore {
        mistake,
        points: 0,
        stopped_by: None,
    }));
    // For each mistake, the groups in which it has failed no test so far.
    let mut passed = vec![Vec::from_iter(groups); scores.len()];
    for home in groups {
        for test in home.new_tests() {
            let answer = problem.answer(&test.values);
            for (score, passed) in scores.iter_mut().zip(&mut passed) {
                let matters = passed.iter().any(|group| counts(group, test));
                if matters && score.mistake.is_exposed_by(&test.values, &answer) {
                    passed.retain(|group| !counts(group, test));
                    let place = format!("{}/{}", home.name(), test.name);
                    score.stopped_by.get_or_insert(place);
                }
            }
        }
    }
    for (score, passed) in scores.iter_mut().zip(passed) {
        score.points = passed.iter().map(|group| group.scoring.points).sum();
    }
    scores
}

fn counts(group: &TestGroup, test: &Test) -> bool {
    group.all_tests().any(|other| other.number == test.number)
}

pub fn table(scores: &[MistakeScore]) -> String {
    let names = scores.iter().map(|score| score.mistake.name);
    let width = names.map(str::len).max().unwrap_or(0);
    let row = |name: &str, points: &str, verdict: &str, test: &str| {
        format!("{name:width$}  {points:>5}  {verdict:13}  {test}\n")
    };
    let rows = scores.iter().map(|score| {
        let (name, points) = (score.mistake.name, score.points.to_string());
        match &score.stopped_by {
            Some(test) => row(name, &points, &score.mistake.verdict().to_string(), test),
            None => row(name, &points, "accepted", "none: it needs a larger --max-n"),
        }
    });
    row("mistake", "score", "verdict", "first test that stops it") + &rows.collect::<String>()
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
