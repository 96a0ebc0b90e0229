//! The inputs on which variants are tried, and how near a run comes to the right answer.

use super::symptoms::Symptoms;
use crate::judge::failure::Failure;
use crate::judge::suite::{Case, Origin, Suite};
use crate::judge::{Problem, Verdict, check, format};
use crate::program::{Exit, Run};
use std::ops::RangeInclusive;

/// How near a run came to the right answer, up to [`RIGHT`]. Where two faults show on the same
/// inputs, mending one of them passes nothing more, but it mostly comes nearer.
pub type Closeness = u32;

pub const RIGHT: Closeness = 100;

/// That of a run which is out of time, or which was not made because an earlier one was.
pub const LATE: Closeness = 0;

/// That of a run which crashes. One that ends by itself has more.
const CRASHED: Closeness = 5;

/// That of a wrong output goes from the first of these to the second, the more it is like the answer.
const WRONG: RangeInclusive<Closeness> = 10..=60;

/// The number of tiny trials, and the lengths of those that are no ordering or sample.
const TINY_TRIALS: usize = 36;
const TINY_LENGTHS: RangeInclusive<usize> = 4..=12;

/// Up to this length, every ordering is a tiny trial. So few values seldom show two faults at once.
const EVERY_ORDERING_N: usize = 3;

/// The lengths of the medium trials, and the one at which every shape is among them.
const MEDIUM_LENGTHS: [usize; 5] = [16, 20, 50, 150, 400];
const EVERY_SHAPE_N: usize = 100;

/// An input of up to this many values takes little longer than the program's start.
const QUICK_N: usize = 2_000;

/// A program that is too slow is first tried on these fractions of its input. A quadratic one is
/// late even there, and is found out that much sooner.
const FRACTIONS_FOR_SLOWNESS: [usize; 2] = [32, 8];

/// The most words of an output that are compared with the answer's. It bounds a quadratic method.
const COMPARED_WORDS: usize = 100;

/// An input, and its right answer.
#[derive(Clone)]
pub struct Trial {
    pub values: Vec<i64>,
    pub input: String,
    answer: Vec<Vec<i64>>,
}

/// A failure that the tiny trials may not show.
pub struct Obstacle {
    /// The inputs that show it, the quickest first.
    pub trials: Vec<Trial>,
    pub symptoms: Symptoms,
}

/// The trials that every variant must pass.
pub struct Trials {
    /// The shortest first. How near a variant comes on each says how much it has mended.
    pub tiny: Vec<Trial>,
    /// For the few variants that pass all of those.
    pub medium: Vec<Trial>,
}

impl Trials {
    /// The trials for a program that has this failure.
    pub fn new(suite: Suite, failure: &Failure) -> Self {
        let failing = Some(&failure.attempt.values).filter(|it| it.len() <= *TINY_LENGTHS.end());
        let cases = (suite.orderings(1..=EVERY_ORDERING_N))
            .chain(suite.samples())
            .chain(suite.assorted(TINY_LENGTHS).take(TINY_TRIALS));
        let mut tiny = Vec::from_iter(failing.cloned());
        for case in cases {
            if tiny.len() < TINY_TRIALS && !tiny.contains(&case.values) {
                tiny.push(case.values);
            }
        }
        tiny.sort_by_key(Vec::len);
        let medium = (suite.assorted(MEDIUM_LENGTHS.into_iter()))
            .take(MEDIUM_LENGTHS.len())
            .chain(suite.every_shape([EVERY_SHAPE_N]));
        let trial = |values| Trial::new(suite.problem, values);
        Trials {
            tiny: tiny.into_iter().map(trial).collect(),
            medium: medium.map(|case| trial(case.values)).collect(),
        }
    }
}

impl Trial {
    pub fn new(problem: &dyn Problem, values: Vec<i64>) -> Self {
        Trial {
            input: format::input(&values),
            answer: problem.answer(&values),
            values,
        }
    }

    /// The trials that show a failure, the quickest first.
    pub fn showing(problem: &dyn Problem, failure: &Failure) -> Vec<Trial> {
        let failing = &failure.attempt.values;
        let mut inputs = Vec::new();
        if let Origin::Shape(shape, seed) = failure.generated.origin
            && failure.attempt.verdict == Verdict::TimeLimit
            && failing.len() > QUICK_N
        {
            let shorter = |fraction| Case::generated(shape, failing.len() / fraction, seed).values;
            inputs.extend(FRACTIONS_FOR_SLOWNESS.map(shorter));
        }
        inputs.extend([failing.clone(), failure.first.values.clone()]);
        inputs.dedup();
        let trial = |values| Trial::new(problem, values);
        inputs.into_iter().map(trial).collect()
    }

    pub fn is_quick(&self) -> bool {
        self.values.len() <= QUICK_N
    }

    pub fn closeness(&self, problem: &'static dyn Problem, run: &Run) -> Closeness {
        match run.exit {
            Exit::OutOfTime => LATE,
            Exit::Success if check::output_equals(problem, &self.answer, &run.stdout) => RIGHT,
            Exit::Success => {
                let has_lines = problem.facts().has_lines;
                let answer = format::answer(&self.answer);
                let answer = words(answer.as_bytes(), has_lines);
                let output = words(&run.stdout, has_lines);
                let shared = 2 * common_subsequence(&answer, &output) as Closeness;
                let all = (answer.len() + output.len()) as Closeness;
                WRONG.start() + (WRONG.end() - WRONG.start()) * shared / all
            }
            _ => CRASHED,
        }
    }
}

/// The verdict on a run that came this near.
pub fn verdict_of(closeness: Closeness) -> Verdict {
    match closeness {
        RIGHT => Verdict::Accepted,
        LATE => Verdict::TimeLimit,
        CRASHED => Verdict::RuntimeError,
        _ => Verdict::WrongAnswer,
    }
}

/// The first numbers, other marks and line breaks of an output, so that `[1, 2]` is like `1 2`.
fn words(output: &[u8], has_lines: bool) -> Vec<&[u8]> {
    let goes_on = |a: &u8, b: &u8| a.is_ascii_alphanumeric() && b.is_ascii_alphanumeric();
    let counts = |word: &&[u8]| !word[0].is_ascii_whitespace() || has_lines && word[0] == b'\n';
    let words = output.trim_ascii_end().chunk_by(goes_on).filter(counts);
    words.take(COMPARED_WORDS).collect()
}

/// The length of the longest common subsequence.
fn common_subsequence(first: &[&[u8]], second: &[&[u8]]) -> usize {
    // For each start of `second`, the length that it shares with the part of `first` read so far.
    let mut lengths = vec![0; second.len() + 1];
    for word in first {
        let mut diagonal = 0;
        for (index, other) in second.iter().enumerate() {
            let longest = match word == other {
                true => diagonal + 1,
                false => lengths[index].max(lengths[index + 1]),
            };
            diagonal = std::mem::replace(&mut lengths[index + 1], longest);
        }
    }
    lengths[second.len()]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_with_fewer_faults_comes_nearer() {
        let problem = crate::problems::ALL[0];
        let trial = Trial::new(problem, vec![5, 3, 1, 4]);
        let outputs = ["", "5 3", "[5]\n[3, 4]\n[1]", "5\n3 4\n", "5 \n3 4 \n1 \n"];
        let closeness = outputs.map(|output| {
            let run = Run {
                stdout: output.into(),
                ..Run::default()
            };
            trial.closeness(problem, &run)
        });
        assert!(closeness.is_sorted_by(|a, b| a < b), "{closeness:?}");
        assert_eq!((closeness[0], closeness[4]), (*WRONG.start(), RIGHT));
    }
}
