//! Judging an output, and saying why a wrong one is wrong.

#[cfg(test)]
mod tests;
mod words;

use super::problem::Problem;
use serde::Serialize;
use std::fmt;
use upruns_text::decode;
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
    /// Part of the JSON forms.
    pub reason: &'static str,
    /// The reason as a sentence, with the values concerned.
    pub message: String,
}

/// Lines and positions count from 1. Where line breaks do not matter, all is line 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    pub line: usize,
    pub position: usize,
    /// Nothing, if the answer's line has ended.
    pub expected: Option<i64>,
    /// Nothing, if the output's line has ended. Clipped, and safe to print.
    pub found: Option<String>,
}

/// Judges `output` as an answer to `values`.
pub fn check(problem: &'static dyn Problem, values: &[i64], output: &[u8]) -> Result<(), Mismatch> {
    let answer = problem.answer(values);
    let text = decode(output);
    let words = words::split(problem, &text, values.len());
    let Some(difference) = first_difference(&answer, &words) else {
        return Ok(());
    };
    let (reason, message) = match words::numbers(&words) {
        Ok(numbers) => problem.diagnose(values, &numbers, difference.line),
        Err(word) => (
            "not-a-number",
            format!("`{}` is not a plain integer", word.shown()),
        ),
    };
    Err(Mismatch {
        difference,
        reason,
        message,
    })
}

/// Whether `output` holds just these lines, as leniently as [`check`] reads it.
pub fn says(problem: &'static dyn Problem, lines: &[Vec<i64>], output: &[u8]) -> bool {
    let text = decode(output);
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
