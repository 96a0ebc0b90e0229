//! Where in the input something stands, and what is around it.

use super::chars::is_line_end;
use crate::excerpt::{clipped, escaped};
use std::borrow::Cow;
use std::ops::Range;

/// Characters shown on each side of a spot.
const CONTEXT_CHARS: usize = 24;
/// Characters shown of the spot itself: any 64-bit number, and a little more.
const SHOWN_CHARS: usize = 32;
/// Characters kept of the line so far: the context, and one to show that there is more.
const KEPT_CHARS: usize = CONTEXT_CHARS + 1;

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

/// The line and column of the next character, both from 1.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub line: u64,
    pub column: u64,
    /// Whether the last character was a CR, so that an LF would end no further line.
    after_cr: bool,
}

impl Default for Cursor {
    fn default() -> Cursor {
        Cursor {
            line: 1,
            column: 1,
            after_cr: false,
        }
    }
}

impl Cursor {
    /// Moves past one character.
    pub fn step(&mut self, c: char) {
        if is_line_end(c) {
            self.line += u64::from(!(self.after_cr && c == '\n'));
            self.column = 1;
        } else {
            self.column += 1;
        }
        self.after_cr = c == '\r';
    }

    /// The place of `spot`, which starts here, without the rest of its line.
    pub fn place(self, spot: &str) -> Place {
        Place::new(self.line, self.column, "", spot, "")
    }
}

/// How far the input has been read.
#[derive(Clone, Default)]
pub struct Position {
    pub cursor: Cursor,
    /// The last characters of the line so far.
    recent: String,
}

impl Position {
    /// Moves past `text`.
    pub fn advance(&mut self, text: &str) {
        let mut line = text;
        if let Some((_, last)) = text.rsplit_once(is_line_end) {
            let completes_crlf = self.cursor.after_cr && text.starts_with('\n');
            self.cursor.line += count_line_ends(text) - u64::from(completes_crlf);
            self.cursor.column = 1;
            self.recent.clear();
            line = last;
        }
        self.cursor.column += line.chars().count() as u64;
        self.recent.push_str(suffix(line, KEPT_CHARS));
        let surplus = self.recent.len() - suffix(&self.recent, KEPT_CHARS).len();
        self.recent.drain(..surplus);
        if !text.is_empty() {
            self.cursor.after_cr = text.ends_with('\r');
        }
    }

    /// Moves past `text`, whose first `in_line` bytes are known to be ASCII with no line end. It
    /// looks only at the last of those.
    pub fn advance_past(&mut self, text: &[u8], in_line: usize) {
        let skipped = in_line.min(text.len()).saturating_sub(KEPT_CHARS);
        if skipped > 0 {
            self.cursor.column += skipped as u64;
            self.cursor.after_cr = false;
        }
        self.advance(&lossy(&text[skipped..]));
    }

    /// The place of `range` in `text`, which starts here.
    pub fn place(&self, text: &str, range: Range<usize>) -> Place {
        let mut start = self.clone();
        start.advance(&text[..range.start]);
        let after = text[range.end..].split(is_line_end).next();
        let Cursor { line, column, .. } = start.cursor;
        let after = after.unwrap_or_default();
        Place::new(line, column, &start.recent, &text[range], after)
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
