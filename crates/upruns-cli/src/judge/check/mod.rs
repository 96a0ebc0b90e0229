//! Judging an output, and saying why a wrong one is wrong.

mod dictator;
mod meow;
#[cfg(test)]
mod tests;
mod words;

use super::Problem;
use serde::Serialize;
use std::fmt;
use words::Word;

/// The most bytes of output that are read for `n` values: room for any integers, generous
/// spacing, and the 8 MiB that judges commonly allow.
pub fn output_limit(n: usize) -> usize {
    n.saturating_mul(32).saturating_add(8 << 20)
}

/// Where an output first differs from the answer, and what is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Mismatch {
    #[serde(flatten)]
    pub difference: Difference,
    pub reason: Reason,
    /// The reason as a sentence, with the values concerned.
    pub message: String,
}

/// Lines and positions count from 1. All of a `meow` output counts as line 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    pub line: usize,
    pub position: usize,
    /// Nothing, if the answer's line has ended.
    pub expected: Option<i64>,
    /// Nothing, if the output's line has ended. Clipped, and safe to print.
    pub found: Option<String>,
}

/// The names are part of the JSON forms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NotANumber,
    ValueInvented,
    ValueLost,
    EmptyLine,
    NotIncreasing,
    KeptTooLate,
    KeptTooEarly,
    NotAPermutation,
    ImpossibleQueue,
    BeatenQueue,
}

/// Judges `output` as an answer to `values`, which for `meow` must be a permutation.
pub fn check(problem: Problem, values: &[i64], output: &[u8]) -> Result<(), Mismatch> {
    let answer = problem.answer(values);
    let text = words::decode(output);
    let words = words::split(problem, &text, values.len());
    let Some(difference) = first_difference(&answer, &words) else {
        return Ok(());
    };
    let (reason, message) = match (words::numbers(&words), problem) {
        (Err(word), _) => (
            Reason::NotANumber,
            format!("`{}` is not a plain integer", word.shown()),
        ),
        (Ok(numbers), Problem::Dictator) => dictator::why(&answer, &numbers, difference.line),
        (Ok(numbers), Problem::Meow) => {
            let queue: Vec<i64> = numbers.iter().map(|number| number.value).collect();
            meow::why(values, &queue)
        }
    };
    Err(Mismatch {
        difference,
        reason,
        message,
    })
}

/// Whether `output` holds just these lines, as leniently as [`check`] reads it.
pub fn says(problem: Problem, lines: &[Vec<i64>], output: &[u8]) -> bool {
    let text = words::decode(output);
    let words = words::split(problem, &text, lines.iter().map(Vec::len).sum());
    first_difference(lines, &words).is_none()
}

fn first_difference(answer: &[Vec<i64>], mut words: &[Word]) -> Option<Difference> {
    let nothing = Vec::new();
    let lines = (1..).zip(answer);
    for (line, expected) in lines.chain([(answer.len() + 1, &nothing)]) {
        // Past the answer's end, any word is a difference, however many blank lines come first.
        let line = match words.first() {
            Some(word) if line > answer.len() => word.line,
            _ => line,
        };
        let found;
        (found, words) = words.split_at(words.iter().take_while(|w| w.line == line).count());
        let pairs = expected.iter().zip(found);
        let same = pairs.take_while(|&(&value, word)| word.value() == Some(value));
        let same = same.count();
        if same < expected.len().max(found.len()) {
            return Some(Difference {
                line,
                position: same + 1,
                expected: expected.get(same).copied(),
                found: found.get(same).map(Word::shown),
            });
        }
    }
    None
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let expected = self.expected.map(|value| value.to_string());
        let [expected, found] = [&expected, &self.found].map(|word| word.as_deref());
        write!(
            f,
            "line {}, value {}: expected {}, found {}",
            self.line,
            self.position,
            expected.unwrap_or("nothing more"),
            found.unwrap_or("nothing")
        )
    }
}
