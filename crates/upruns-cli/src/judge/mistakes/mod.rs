//! The mistakes that people make, each as a model that runs in process.
//!
//! The catalogue names the mistake behind a program's outputs, and it tests the tests: the suite
//! must catch every entry.

mod dictator;
mod meow;

use super::{Problem, Verdict};

/// Simple steps that do not fit in the time limit. Counting them instead of seconds makes a slow
/// model's verdict the same on every machine.
const TOO_MANY_STEPS: u64 = 1_000_000_000;

#[derive(Debug)]
pub struct Mistake {
    /// Part of the JSON forms.
    pub name: &'static str,
    /// Completes "The program ...".
    pub description: &'static str,
    model: Model,
}

#[derive(Debug)]
enum Model {
    /// Prints these lines.
    Prints(fn(&[i64]) -> Vec<Vec<i64>>),
    /// Is right, except that it crashes on these inputs.
    CrashesIf(fn(&[i64]) -> bool),
    /// Is right, but takes this many steps.
    Steps(fn(&[i64]) -> u64),
}

pub fn all(problem: Problem) -> &'static [Mistake] {
    match problem {
        Problem::Dictator => dictator::MISTAKES,
        Problem::Meow => meow::MISTAKES,
    }
}

impl Mistake {
    /// The verdict on the inputs that expose it.
    pub fn verdict(&self) -> Verdict {
        match self.model {
            Model::Prints(_) => Verdict::WrongAnswer,
            Model::CrashesIf(_) => Verdict::RuntimeError,
            Model::Steps(_) => Verdict::TimeLimit,
        }
    }

    /// The lines that a program with this mistake prints, or its verdict if it never does.
    pub fn run(&self, problem: Problem, values: &[i64]) -> Result<Vec<Vec<i64>>, Verdict> {
        match self.model {
            Model::Prints(lines) => Ok(lines(values)),
            Model::CrashesIf(crashes) if crashes(values) => Err(self.verdict()),
            Model::Steps(steps) if steps(values) >= TOO_MANY_STEPS => Err(self.verdict()),
            _ => Ok(problem.answer(values)),
        }
    }

    /// Whether a program with this mistake fails on `values`.
    pub fn is_exposed_by(&self, problem: Problem, values: &[i64]) -> bool {
        self.run(problem, values) != Ok(problem.answer(values))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::suite::Suite;

    /// Each mistake with the points that the groups' own cases leave it.
    fn scores(problem: Problem) -> Vec<(&'static str, u32)> {
        let (max_n, seed) = (problem.facts().max_n, 0);
        let suite = Suite {
            problem,
            max_n,
            seed,
        };
        let mut scores: Vec<_> = all(problem).iter().map(|m| (m.name, 0)).collect();
        for &group in problem.facts().groups {
            let cases = suite.of_group(group);
            for (mistake, (_, score)) in all(problem).iter().zip(&mut scores) {
                let mut inputs = cases.iter().map(|case| &case.values);
                if !inputs.any(|values| mistake.is_exposed_by(problem, values)) {
                    *score += group.points;
                }
            }
        }
        scores
    }

    #[test]
    fn every_dictator_mistake_loses_points() {
        assert_eq!(
            scores(Problem::Dictator),
            [
                ("keeps-equal", 0),
                ("drops-duplicates", 0),
                ("one-line", 0),
                ("lines-reversed", 0),
                ("prints-count", 0),
                ("last-run-only", 0),
                ("sentinel", 24),
                ("16-bit-run", 45),
                ("small-table", 24),
                ("simulates", 45),
                ("scans-from-last", 45)
            ]
        );
    }

    #[test]
    fn every_meow_mistake_loses_points() {
        assert_eq!(
            scores(Problem::Meow),
            [
                ("sorts", 0),
                ("both-sides", 0),
                ("right-only", 0),
                ("left-only", 0),
                ("earlier-neighbour", 0),
                ("one-neighbour", 11),
                ("16-bit-group", 49),
                ("single-cat", 89),
                ("rescans", 66)
            ]
        );
    }
}
