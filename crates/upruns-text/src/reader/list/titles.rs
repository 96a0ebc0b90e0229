//! Skips the title and comment lines above a list.

use super::chunks::{Chunk, Chunks, SMALL};
use super::lexer::Lexer;
use crate::reader::chars::{ends_word, is_blank, is_line_end, is_wrapping, role, Role};
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{Origin, MAX_TITLE_BYTES, MAX_TITLE_LINES};
use crate::reader::note::Title;
use crate::reader::place::{lossy, Place, Position};
use crate::reader::structure::{is_clear_list, line_kind, LineKind};
use crate::reader::words::integer;
use std::io::Read;

/// Bytes that are looked at to tell a title from the list: the longest title, and as many below.
const LOOKAHEAD_BYTES: usize = 2 * MAX_TITLE_BYTES;

/// Where the list starts, and the state in which to go on from there.
pub struct ListStart {
    /// The lines above it.
    pub titles: Vec<Title>,
    /// As much of the list as was read.
    pub text: String,
    /// How many bytes of text stand before it.
    pub offset: usize,
    pub position: Position,
    pub lexer: Lexer,
}

impl ListStart {
    /// The first of the empty lines just above the list, if there are any.
    pub fn empty_line_above(&self) -> Option<u64> {
        let line = self.titles.last().map_or(1, |title| title.line + 1);
        (line < self.position.line()).then_some(line)
    }

    fn skip_bytes(&mut self, bytes: usize) {
        self.lexer.skip(self.text[..bytes].chars(), 0);
        self.position.advance(&self.text[..bytes]);
        self.text.drain(..bytes);
        self.offset += bytes;
    }

    fn skip_blanks(&mut self) {
        let rest = self.text.trim_start_matches(is_blank);
        self.skip_bytes(self.text.len() - rest.len());
    }
}

/// A line that was skipped as a title.
struct SkippedLine {
    place: Place,
    /// Its numbers that could be meant as the count, as in `n = 4`. The parts of a date are not.
    numbers: Vec<i64>,
}

impl SkippedLine {
    fn new(line: &str, place: Place) -> SkippedLine {
        let mut numbers = Vec::new();
        if !line.starts_with('#') {
            for word in line.split(ends_word) {
                let digits = word.trim_matches(|c: char| !c.is_ascii_digit());
                numbers.extend(digits.parse::<i64>());
            }
        }
        SkippedLine { place, numbers }
    }

    fn refusal(&self, cause: Cause) -> ReadError {
        cause.at(self.place.clone())
    }
}

/// Reads up to the first line of the list.
pub fn skip(
    chunks: &mut Chunks<impl Read>,
    counted: bool,
    origin: Origin,
) -> Result<ListStart, ReadError> {
    let mut start = ListStart {
        titles: Vec::new(),
        text: String::new(),
        offset: 0,
        position: Position::default(),
        lexer: Lexer::new(counted),
    };
    let mut chunk = Chunk::default();
    let mut at_end = false;
    let mut skipped: Vec<SkippedLine> = Vec::new();
    let mut skipped_bytes = 0;
    loop {
        start.skip_blanks();
        let ahead = lookahead(&start.text);
        let line = ahead.split(is_line_end).next().unwrap_or(ahead);
        let kind = line_kind(line, counted);

        // Read no further than the decision needs, since a pipe or a typist may keep us waiting.
        let needed = if needs_lines_below(kind, ahead, &skipped, origin) {
            ahead
        } else {
            line
        };
        if needed.len() == start.text.len() && !at_end {
            at_end = !chunks.next(&mut chunk, SMALL)?;
            start.text += &lossy(chunk.text());
            continue;
        }

        if !is_title(kind, ahead, &skipped)? {
            break;
        }
        let length = line.len();
        let title = SkippedLine::new(line, start.position.place(&start.text, 0..length));
        skipped_bytes += length;
        if skipped.len() == MAX_TITLE_LINES || skipped_bytes > MAX_TITLE_BYTES {
            return Err(title.refusal(Cause::TooManyTitles));
        }
        skipped.push(title);
        start.skip_bytes(length);
    }
    start.titles = skipped.into_iter().map(|it| it.place.into()).collect();
    Ok(start)
}

/// Whether [`is_title`] depends on more of `ahead` than its first line, which is of this `kind`.
fn needs_lines_below(kind: LineKind, ahead: &str, skipped: &[SkippedLine], origin: Origin) -> bool {
    match (kind, origin) {
        (LineKind::Title, _) | (LineKind::Either, Origin::Terminal) => false,
        (LineKind::Either, _) => true,
        (LineKind::Data, Origin::Terminal) => {
            count_in_titles(skipped, ahead).is_some() && is_clear_list(ahead).is_none()
        }
        (LineKind::Data, _) => skipped.iter().any(|title| !title.numbers.is_empty()),
    }
}

/// Whether the first line of `ahead`, which is of this `kind`, is one more title. If it is not,
/// this refuses titles that have no list below them, or that could hold its count.
fn is_title(kind: LineKind, ahead: &str, skipped: &[SkippedLine]) -> Result<bool, ReadError> {
    let is_over = ahead.chars().next().is_none_or(|c| role(c) == Role::CtrlZ);
    if is_over {
        return match skipped.first() {
            Some(title) => Err(title.refusal(Cause::OnlyTitles)),
            None => Ok(false),
        };
    }
    let is_clear = || is_clear_list(ahead) == Some(true);
    match kind {
        LineKind::Title => Ok(true),
        LineKind::Either => Ok(is_clear()),
        LineKind::Data => match count_in_titles(skipped, ahead) {
            Some((title, count)) if !is_clear() => Err(title.refusal(Cause::CountInTitle(count))),
            _ => Ok(false),
        },
    }
}

/// A title with a number that counts the list just as well as the list's first number does: under
/// `n = 4`, the text `3 5 1 4` is four values as well as three.
fn count_in_titles<'a>(titles: &'a [SkippedLine], list: &str) -> Option<(&'a SkippedLine, i64)> {
    let first_word = list
        .split(ends_word)
        .map(|word| word.trim_matches(is_wrapping))
        .find(|word| !word.is_empty())?;
    let count = integer(first_word).ok()?.checked_add(1)?;
    let title = titles.iter().rfind(|it| it.numbers.contains(&count))?;
    Some((title, count))
}

/// As much of the start of `text` as decides where a list starts.
pub fn lookahead(text: &str) -> &str {
    let mut end = text.len().min(LOOKAHEAD_BYTES);
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}
