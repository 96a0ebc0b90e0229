//! Where in the input something stands, and what is around it.

use super::chars::is_line_end;
use crate::excerpt::{clipped, escaped};
use std::borrow::Cow;
use std::ops::Range;

/// Characters shown on each side of a spot.
const CONTEXT_CHARS: usize = 24;
/// Characters shown of the spot itself: any 64-bit number, and a little more.
const SHOWN_CHARS: usize = 32;
/// Characters kept of the line so far: the context, and a spot that began in an earlier chunk.
/// The longest such spot is a number in groups, with its quotes and marks.
const KEPT_CHARS: usize = CONTEXT_CHARS + 72;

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
    /// Clips and escapes the three parts of the line.
    pub(crate) fn new(line: u64, column: u64, before: &str, spot: &str, after: &str) -> Place {
        let context = suffix(before, CONTEXT_CHARS);
        let cut = if context.len() < before.len() {
            "..."
        } else {
            ""
        };
        let is_whole = spot.chars().nth(SHOWN_CHARS).is_none();
        Place {
            line,
            column,
            before: cut.to_owned() + &escaped(context),
            text: shown(spot),
            after: clipped(if is_whole { after } else { "" }, CONTEXT_CHARS),
        }
    }
}

/// How far the input has been read.
#[derive(Clone, Default)]
pub struct Position {
    /// Line ends so far.
    lines: u64,
    /// Characters since the last of them.
    columns: u64,
    /// The last characters of the line so far.
    recent: String,
    /// Whether the last character was a CR, so that an LF would end no further line.
    after_cr: bool,
}

impl Position {
    /// The current line, from 1.
    pub fn line(&self) -> u64 {
        self.lines + 1
    }

    /// Moves past `text`.
    pub fn advance(&mut self, text: &str) {
        let mut line = text;
        if let Some((_, last)) = text.rsplit_once(is_line_end) {
            let completes_crlf = self.after_cr && text.starts_with('\n');
            self.lines += count_line_ends(text) - u64::from(completes_crlf);
            self.columns = 0;
            self.recent.clear();
            line = last;
        }
        self.columns += line.chars().count() as u64;
        self.recent.push_str(suffix(line, KEPT_CHARS));
        let surplus = self.recent.len() - suffix(&self.recent, KEPT_CHARS).len();
        self.recent.drain(..surplus);
        if !text.is_empty() {
            self.after_cr = text.ends_with('\r');
        }
    }

    /// Moves past ASCII with no line end, looking only at the last of it.
    pub fn advance_in_line(&mut self, ascii: &[u8]) {
        let (skipped, last) = ascii.split_at(ascii.len().saturating_sub(KEPT_CHARS));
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
        Place::new(self.line(), self.columns + 1, &self.recent, spot, after)
    }
}

/// As much of `text` as a message shows, safe to print.
pub fn shown(text: &str) -> String {
    clipped(text, SHOWN_CHARS)
}

/// `from_utf8_lossy`, but several times faster on valid text.
pub fn lossy(bytes: &[u8]) -> Cow<'_, str> {
    match str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => String::from_utf8_lossy(bytes),
    }
}

/// The last `chars` characters of `text`, or all if it has fewer.
fn suffix(text: &str, chars: usize) -> &str {
    match text.char_indices().nth_back(chars - 1) {
        Some((start, _)) => &text[start..],
        None => text,
    }
}

/// How many line ends `text` has, with CRLF as one. It must not be empty.
fn count_line_ends(text: &str) -> u64 {
    /// Bytes whose line ends are summed in a `u8`, which lets the compiler use vectors.
    const BLOCK: usize = 128;

    let bytes = text.as_bytes();
    let mut count = u64::from(text.starts_with(['\r', '\n']));
    for (previous_block, block) in bytes.chunks(BLOCK).zip(bytes[1..].chunks(BLOCK)) {
        let mut in_block: u8 = 0;
        for (&previous, &byte) in previous_block.iter().zip(block) {
            let is_end = (byte == b'\r') | ((byte == b'\n') & (previous != b'\r'));
            in_block = in_block.wrapping_add(u8::from(is_end));
        }
        count += u64::from(in_block);
    }
    if !text.is_ascii() {
        let others = text.matches(|c: char| !c.is_ascii() && is_line_end(c));
        count += others.count() as u64;
    }
    count
}
