//! An output as words on numbered lines, whatever its spacing and line ends.

use crate::judge::problem::{Number, Problem};
use upruns_text::clipped;

/// Enough of a word to recognise it, and all of any 64-bit integer.
const SHOWN_CHARS: usize = 24;

pub struct Word<'a> {
    pub line: usize,
    text: &'a str,
}

/// The words, up to one more than are `due`: that one is enough to show what is wrong.
pub fn split<'a>(problem: &dyn Problem, text: &'a str, due: usize) -> Vec<Word<'a>> {
    let lines = text.split(|c| c == '\n' && problem.facts().has_lines);
    let words = (1..).zip(lines).flat_map(|(line, words)| {
        (words.split_ascii_whitespace()).map(move |text| Word { line, text })
    });
    words.take(due + 1).collect()
}

/// The words as numbers, or the first that is none.
pub fn numbers<'a>(words: &'a [Word]) -> Result<Vec<Number>, &'a Word<'a>> {
    let number = |word: &'a Word| {
        let (line, value) = (word.line, word.value().ok_or(word)?);
        Ok(Number { line, value })
    };
    words.iter().map(number).collect()
}

impl Word<'_> {
    /// Judges compare text, so `+5`, `05` and `-0` are not numbers here.
    pub fn value(&self) -> Option<i64> {
        match self.text.as_bytes() {
            [b'+', ..] | [b'0', _, ..] | [b'-', b'0', ..] => None,
            _ => self.text.parse().ok(),
        }
    }

    /// Other spaces than ASCII's are part of a word, and must not look as if they parted two.
    pub fn shown(&self) -> String {
        let visible = |c: char| match c.is_whitespace() {
            true => c.escape_default().to_string(),
            false => c.to_string(),
        };
        clipped(self.text, SHOWN_CHARS)
            .chars()
            .map(visible)
            .collect()
    }
}
