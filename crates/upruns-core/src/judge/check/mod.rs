//! Judging an output, and saying why a wrong one is wrong.

#[cfg(test)]
mod tests;

use super::problem::{Diagnosis, Number, Problem};
use serde::Serialize;
use upruns_text::clipped;

/// How many characters of a word a message shows: enough to recognise it, and all of any 64-bit
/// integer.
const SHOWN_CHARS: usize = 24;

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
    /// The name of the fault, such as `value-lost`. It is part of the JSON forms.
    pub reason: &'static str,
    /// The reason as a clause or two, with the values concerned.
    pub message: String,
}

/// The first place at which an output is not the answer. Lines and positions count from 1. Where
/// line breaks do not matter, every value is on line 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Difference {
    pub line: usize,
    pub position: usize,
    /// The answer's value there, or `None` if its line has ended.
    pub expected: Option<i64>,
    /// The output's word there, clipped and safe to print, or `None` if its line has ended.
    pub found: Option<String>,
}

/// Judges `output` as an answer to `values`.
pub fn check(problem: &'static dyn Problem, values: &[i64], output: &[u8]) -> Result<(), Mismatch> {
    let answer = problem.answer(values);
    let text = String::from_utf8_lossy(output);
    let Some(difference) = first_difference(&answer, words(problem, &text)) else {
        return Ok(());
    };
    let (reason, message) = diagnose(problem, values, &text, difference.line);
    Err(Mismatch {
        difference,
        reason,
        message,
    })
}

/// Whether `output` holds just these lines, as leniently as [`check`] reads it.
pub fn output_equals(problem: &'static dyn Problem, lines: &[Vec<i64>], output: &[u8]) -> bool {
    let text = String::from_utf8_lossy(output);
    first_difference(lines, words(problem, &text)).is_none()
}

/// Compares the words of an output with `answer`, line by line.
fn first_difference<'a>(
    answer: &[Vec<i64>],
    words: impl Iterator<Item = Word<'a>>,
) -> Option<Difference> {
    let mut words = words.peekable();
    for (line, values) in (1..).zip(answer) {
        for (position, &value) in (1..).zip(values) {
            let word = words.next_if(|word| word.line == line);
            if word.and_then(Word::value) != Some(value) {
                return Some(Difference {
                    line,
                    position,
                    expected: Some(value),
                    found: word.map(Word::shown),
                });
            }
        }
        if let Some(extra) = words.next_if(|word| word.line == line) {
            return Some(Difference::extra_word(extra, values.len() + 1));
        }
    }
    // Past the answer's end, any word is a difference, however many blank lines come first.
    let extra = words.next()?;
    Some(Difference::extra_word(extra, 1))
}

/// Names the fault of the output `text`, which first differs from the answer on `line`.
fn diagnose(problem: &dyn Problem, values: &[i64], text: &str, line: usize) -> Diagnosis {
    let mut numbers = Vec::new();
    // One word more than the answer has is enough to show what is wrong with a longer output.
    for word in words(problem, text).take(values.len() + 1) {
        let Some(value) = word.value() else {
            let message = format!(
                "the output may hold only whole numbers, written plainly, and `{}` is not one",
                word.shown()
            );
            return ("not-a-number", message);
        };
        numbers.push(Number {
            line: word.line,
            value,
        });
    }
    problem.diagnose(values, &numbers, line)
}

/// A piece of an output between spaces or line breaks, with its line from 1.
#[derive(Clone, Copy)]
struct Word<'a> {
    line: usize,
    text: &'a str,
}

/// The words of an output. If the problem's answer has no lines, all are on line 1.
fn words<'a>(problem: &dyn Problem, text: &'a str) -> impl Iterator<Item = Word<'a>> + use<'a> {
    let most_lines = if problem.facts().has_lines {
        usize::MAX
    } else {
        1
    };
    let lines = (1..).zip(text.splitn(most_lines, '\n'));
    lines.flat_map(|(line, text)| {
        text.split_ascii_whitespace()
            .map(move |text| Word { line, text })
    })
}

impl Word<'_> {
    /// The integer that the word spells. Judges compare text, so `+5`, `05` and `-0` spell none.
    fn value(self) -> Option<i64> {
        match self.text.as_bytes() {
            [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..] => None,
            _ => self.text.parse().ok(),
        }
    }

    /// The word as a message shows it. A space outside ASCII is part of the word, so it is
    /// escaped: it must not look like the gap between two words.
    fn shown(self) -> String {
        let mut shown = String::new();
        for character in clipped(self.text, SHOWN_CHARS).chars() {
            if character.is_whitespace() {
                shown.extend(character.escape_default());
            } else {
                shown.push(character);
            }
        }
        shown
    }
}

impl Difference {
    /// The difference that a word makes where the answer has no more values.
    fn extra_word(word: Word, position: usize) -> Self {
        Difference {
            line: word.line,
            position,
            expected: None,
            found: Some(word.shown()),
        }
    }
}
