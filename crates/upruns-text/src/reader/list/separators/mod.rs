//! Checks what stands between the numbers of a list without a count. Only that can show that two
//! of them are one (`groups`), or that the text is a table or has lost a value (`lines`).
//!
//! The refusal waits for the list's end, so that a plain mistake further down comes first however
//! the text was cut into chunks.

mod groups;
mod lines;
mod word;

use self::groups::{Groups, Mark};
use self::lines::Lines;
use self::word::Word;
use super::numbers::Numbers;
use crate::reader::chars::{ends_word, is_invisible, is_opening_bracket, is_quote};
use crate::reader::error::{Cause, ReadError};
use crate::reader::place::{lossy, Cursor, Position};

/// Numbers that are always looked at on each side of a chunk, since what stands around them
/// continues its neighbours.
const EDGE_NUMBERS: usize = 2;

/// Takes the chunks of a list in order.
pub struct Separators {
    /// The first sign of a second reading, once there is one.
    verdict: Result<(), ReadError>,
    /// In brackets, only what is in quotes can have a second reading.
    is_bracketed: bool,
    /// Where the quote stands that is open, and whether a number has come since.
    quote: Option<(Cursor, bool)>,
    /// The number that is being read.
    word: Word,
    groups: [Groups; 2],
    lines: Lines,
}

impl Separators {
    pub fn new() -> Separators {
        Separators {
            verdict: Ok(()),
            is_bracketed: false,
            quote: None,
            word: Word::first(),
            groups: [Mark::Comma, Mark::Space].map(Groups::new),
            lines: Lines::default(),
        }
    }

    /// Takes the next chunk and its numbers, and moves `position` past it.
    pub fn add(&mut self, text: &[u8], numbers: &Numbers, position: &mut Position) {
        if !numbers.is_plain || numbers.len() <= 2 * EDGE_NUMBERS {
            self.scan(text, position.cursor);
            return position.advance_past(text, numbers.within_line);
        }
        let start = numbers.end(EDGE_NUMBERS);
        let end = numbers.end(numbers.len() - EDGE_NUMBERS);
        let between = numbers.len() - 2 * EDGE_NUMBERS;
        let cursor = self.scan(&text[..start], position.cursor);
        position.advance_past(&text[..end], numbers.within_line);

        let is_skipped = self.quote.is_none()
            && (self.is_bracketed
                || (!numbers.has_separators && self.lines.skip(text, start..end, between)));
        if !is_skipped {
            self.scan(&text[start..end], cursor);
        }
        self.scan(&text[end..], position.cursor);
        position.advance_past(&text[end..], 0);
    }

    /// Refuses the list if it has a second reading.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        std::mem::replace(&mut self.verdict, Ok(()))?;
        self.end_word()?;
        for groups in &mut self.groups {
            groups.end(false)?;
        }
        self.lines.finish(&self.word.gap)
    }

    /// Goes through `text`, which starts at `cursor`, and gives the cursor after it.
    fn scan(&mut self, text: &[u8], mut cursor: Cursor) -> Cursor {
        for c in lossy(text).chars() {
            if self.verdict.is_err() {
                break;
            }
            // The lexer has made sure that every word is a number, but for a closing fence.
            if ends_word(c) || is_quote(c) || matches!(c, '`' | '~') {
                if let Err(refusal) = self.add_to_gap(c, cursor) {
                    self.verdict = Err(refusal);
                }
            } else if !is_invisible(c) {
                self.word.push(c, cursor);
            }
            cursor.step(c);
        }
        cursor
    }

    fn add_to_gap(&mut self, c: char, cursor: Cursor) -> Result<(), ReadError> {
        self.end_word()?;
        self.word.gap.push(c, cursor);
        self.is_bracketed |= is_opening_bracket(c);
        if is_quote(c) {
            self.quote = match self.quote {
                None => Some((cursor, false)),
                Some((_, true)) => None,
                Some((opening, false)) => return Err(Cause::GapOrValue.at(opening.place("\"\""))),
            };
        }
        Ok(())
    }

    /// Takes the number that was being read, if there is one.
    fn end_word(&mut self) -> Result<(), ReadError> {
        if self.word.text.is_empty() {
            return Ok(());
        }
        if let Some((_, has_number)) = &mut self.quote {
            *has_number = true;
        }
        let is_quoted = self.quote.is_some();
        if is_quoted || !self.is_bracketed {
            for groups in &mut self.groups {
                groups.add(&self.word, is_quoted)?;
            }
        }
        if !self.is_bracketed {
            self.lines.add(&self.word)?;
        }
        self.word.clear();
        Ok(())
    }
}
