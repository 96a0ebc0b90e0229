//! The known mistakes against a package's tests.

use super::cases::TestGroup;
use crate::judge::Problem;
use crate::judge::mistake::Mistake;

/// How a program with a known mistake fares.
pub struct Catch {
    pub mistake: &'static Mistake,
    pub score: u32,
    /// The first test that it fails. Short tests may let it through.
    pub stopped_by: Option<String>,
}

pub fn all(problem: &'static dyn Problem, groups: &[TestGroup]) -> Vec<Catch> {
    let try_out = |mistake: &'static Mistake| {
        let (mut score, mut stopped_by) = (0, None);
        for group in groups {
            let mut tests = group.tests.iter();
            match tests.find(|test| {
                mistake.is_exposed_by(&test.case.values, &problem.answer(&test.case.values))
            }) {
                Some(test) => {
                    stopped_by.get_or_insert(format!("{}/{}", group.name(), test.name()));
                }
                None => score += group.scoring.points,
            }
        }
        Catch {
            mistake,
            score,
            stopped_by,
        }
    };
    problem.mistakes().iter().map(try_out).collect()
}

pub fn table(catches: &[Catch]) -> String {
    let width = catches
        .iter()
        .map(|catch| catch.mistake.name.len())
        .max()
        .unwrap_or(0);
    let row = |name: &str, score: &str, verdict: &str, test: &str| {
        format!("{name:width$}  {score:>5}  {verdict:13}  {test}\n")
    };
    let rows = catches.iter().map(
        |Catch {
             mistake,
             score,
             stopped_by,
         }| {
            let (name, score) = (mistake.name, score.to_string());
            match stopped_by {
                Some(test) => row(name, &score, &mistake.verdict().to_string(), test),
                None => row(name, &score, "accepted", "none: it needs a larger --max-n"),
            }
        },
    );
    row("mistake", "score", "verdict", "first test that stops it") + &rows.collect::<String>()
}
