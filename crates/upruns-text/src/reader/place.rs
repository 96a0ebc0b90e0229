//! Where in the input something stands, and what is around it.

use super::chars::is_line_end;
use crate::excerpt::{clipped, escaped};
use std::ops::Range;

/// Characters shown on each side of a spot.
const CONTEXT: usize = 24;
/// Characters shown of the spot itself: any 64-bit number, and a little more.
const LONGEST_SHOWN: usize = 32;
/// Characters kept of the line so far: the context, and a spot that began in an earlier chunk.
/// The longest such spot is a number in groups, with its quotes and marks.
const KEPT: usize = CONTEXT + 72;

/// A spot in the input, with an excerpt that is short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub line: u64,
    /// From 1: in characters, or in cells if a table's column is read.
    pub column: u64,
    /// The text of the line before the spot.
    pub before: String,
    /// The text at the spot. It may be empty.
    pub text: String,
    /// The text of the line after that.
    pub after: String,
}

impl Place {
    pub(crate) fn new(line: u64, column: u64, before: &str, spot: &str, after: &str) -> Place {
        let context = suffix(before, CONTEXT);
        let cut = if context.len() < before.len() {
            "..."
        } else {
            ""
        };
        let is_whole = spot.chars().nth(LONGEST_SHOWN).is_none();
        Place {
            line,
            column,
            before: cut.to_owned() + &escaped(context),
            text: shown(spot),
            after: clipped(if is_whole { after } else { "" }, CONTEXT),
        }
    }
}

/// How far the input has been read.
#[derive(Clone, Default)]
pub struct Position {
    lines: u64,
    columns: u64,
    /// The last characters of the line so far.
    recent: String,
    after_cr: bool,
}

impl Position {
    /// Moves past `text`.
    pub fn advance(&mut self, text: &str) {
        let mut line = text;
        if let Some((_, last)) = text.rsplit_once(is_line_end) {
            self.lines += line_ends(text) - u64::from(self.after_cr && text.starts_with('\n'));
            self.columns = 0;
            self.recent.clear();
            line = last;
        }
        self.columns += line.chars().count() as u64;
        self.recent.push_str(suffix(line, KEPT));
        self.recent
            .drain(..self.recent.len() - suffix(&self.recent, KEPT).len());
        self.after_cr = text.ends_with('\r') || self.after_cr && text.is_empty();
    }

    /// Moves past ASCII with no line end, looking only at the last of it.
    pub fn advance_in_line(&mut self, ascii: &[u8]) {
        let (skipped, last) = ascii.split_at(ascii.len().saturating_sub(KEPT));
        self.columns += skipped.len() as u64;
        self.advance(&String::from_utf8_lossy(last));
    }

    /// The place of `range` in `text`, which starts here.
    pub fn place(&self, text: &str, range: Range<usize>) -> Place {
        let mut start = self.clone();
        start.advance(&text[..range.start]);
        start.place_here(&text[range.clone()], &text[range.end..])
    }

    /// The place of `spot`, which ends at the offset `end` of `text` and may start before `text`.
    pub fn place_ending(&self, text: &str, end: usize, spot: &str) -> Place {
        let mut start = self.clone();
        start.advance(&text[..end]);
        for _ in spot.chars() {
            start.recent.pop();
            start.columns -= 1;
        }
        start.place_here(spot, &text[end..])
    }

    fn place_here(&self, spot: &str, after: &str) -> Place {
        let after = after.split(is_line_end).next().unwrap_or(after);
        Place::new(self.lines + 1, self.columns + 1, &self.recent, spot, after)
    }
}

/// As much of `text` as a message shows, safe to print.
pub fn shown(text: &str) -> String {
    clipped(text, LONGEST_SHOWN)
}

/// The last `chars` characters.
fn suffix(text: &str, chars: usize) -> &str {
    text.char_indices()
        .nth_back(chars - 1)
        .map_or(text, |(start, _)| &text[start..])
}

/// How many line ends `text` has, with CRLF as one.
fn line_ends(text: &str) -> u64 {
    let bytes = text.as_bytes();
    let mut count = u64::from(text.starts_with(['\r', '\n']));
    // Sums that fit a byte let the compiler use vectors.
    for (before, bytes) in bytes.chunks(128).zip(bytes[1..].chunks(128)) {
        let is_end =
            |(&before, &byte)| u8::from((byte == b'\r') | (byte == b'\n') & (before != b'\r'));
        count += u64::from(
            before
                .iter()
                .zip(bytes)
                .map(is_end)
                .fold(0, u8::wrapping_add),
        );
    }
    if !text.is_ascii() {
        count += text
            .matches(|c: char| !c.is_ascii() && is_line_end(c))
            .count() as u64;
    }
    count
}
