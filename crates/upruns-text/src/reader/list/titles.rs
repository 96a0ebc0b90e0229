//! Skips the title and comment lines above a list.

use super::chunks::{Chunk, Chunks, SMALL};
use super::start::{has_count_above_row, Start, Title};
use crate::reader::chars::{ends_word, is_binary, is_blank, is_line_end, is_opening_bracket};
use crate::reader::chars::{is_wrapping, role, trimmed, Role};
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{Origin, MAX_TITLE_BYTES, MAX_TITLE_LINES};
use crate::reader::number::{self, is_missing, starts_like_number};
use crate::reader::place::lossy;
use std::io::Read;

/// Bytes that are looked at to tell a title from the list: the longest title, and as many below.
const LOOKAHEAD_BYTES: usize = 2 * MAX_TITLE_BYTES;
/// The search for a byte order mark makes the first read this short. A refusal within it would know
/// too little of the text to give the right advice.
const FIRST_READ_BYTES: usize = 3;

/// What a line at the top of a list is.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    Blank,
    Title,
    List,
    /// A title, or the list's start gone wrong: `2026 qualifier` or `4 5 3 one 4`. It is a title if
    /// a count and a row of values follow.
    Either,
}

/// Reads up to the first line of the list, and gives as much of the list as was read.
pub fn skip(
    chunks: &mut Chunks<impl Read>,
    counted: bool,
    origin: Origin,
    start: &mut Start,
) -> Result<String, ReadError> {
    let mut text = String::new();
    // How much of `text` was skipped.
    let mut offset = 0;
    let mut chunk = Chunk::default();
    let mut at_end = false;
    loop {
        let ahead = lookahead(&text[offset..]);
        let line = ahead.split(is_line_end).next().unwrap_or(ahead);
        let kind = classify(line, counted);

        // Read no further than the decision needs, since a pipe or a typist may keep us waiting.
        let looks_below = kind == Line::Either && origin != Origin::Terminal;
        let needed = if looks_below { ahead } else { line };
        let is_too_short = text.len() <= FIRST_READ_BYTES && origin != Origin::Terminal;
        if (is_too_short || offset + needed.len() == text.len()) && !at_end {
            text.drain(..offset);
            offset = 0;
            at_end = !chunks.next(&mut chunk, SMALL)?;
            if !at_end {
                text += &lossy(chunk.text());
            }
            continue;
        }

        if ahead.chars().next().is_none_or(|c| role(c) == Role::CtrlZ) {
            return match start.titles.first() {
                Some(title) => Err(Cause::OnlyTitles.at(title.place.clone())),
                None => Ok(text.split_off(offset)),
            };
        }
        match kind {
            Line::Blank => {}
            Line::Title => add_title(line, start)?,
            Line::Either if has_list_below(&ahead[line.len()..]) => add_title(line, start)?,
            Line::Either | Line::List => return Ok(text.split_off(offset)),
        }
        let line_ends = &ahead[line.len()..];
        let skipped = ahead.len() - line_ends.trim_start_matches(is_line_end).len();
        start.position.advance(&ahead[..skipped]);
        offset += skipped;
    }
}

fn classify(line: &str, counted: bool) -> Line {
    let line = line.trim_start_matches(is_blank);
    if line.is_empty() {
        return Line::Blank;
    }
    let mut words = line.split(ends_word).filter(|word| !word.is_empty());
    let first_word = trimmed(words.next().unwrap_or_default());
    let is_punctuation = line.chars().all(|c| ends_word(c) || is_wrapping(c));
    let is_number = |word| !matches!(number::parse(trimmed(word)), Err(Cause::NotInteger(_)));
    // With a count, a missing first value shows as a count that does not match.
    let has_missing_value = !counted && is_missing(first_word) && !line.starts_with("--");

    if line.contains(is_binary) || has_missing_value {
        Line::List
    } else if line.starts_with('#') {
        Line::Title
    } else if is_punctuation && line.contains(is_opening_bracket) {
        Line::List
    } else if !line.contains(char::is_numeric) {
        Line::Title
    } else if !counted {
        Line::List
    } else if !starts_like_number(line) {
        Line::Title
    } else if is_number(first_word) && !line.contains(char::is_alphabetic) {
        Line::List
    } else {
        Line::Either
    }
}

/// Whether `text` has a count above a row of values, after any further titles.
fn has_list_below(text: &str) -> bool {
    let lines = text.split(is_line_end);
    has_count_above_row(lines.filter(|line| classify(line, true) == Line::List))
}

fn add_title(line: &str, start: &mut Start) -> Result<(), ReadError> {
    let indent = line.len() - line.trim_start_matches(is_blank).len();
    let place = start.position.place(line, indent..line.len());
    let earlier_bytes: usize = start.titles.iter().map(|title| title.text.len()).sum();
    if start.titles.len() == MAX_TITLE_LINES || earlier_bytes + line.len() > MAX_TITLE_BYTES {
        return Err(Cause::TooManyTitles.at(place));
    }
    let text = line.into();
    start.titles.push(Title { text, place });
    Ok(())
}

/// As much of the start of `text` as decides where a list starts.
fn lookahead(text: &str) -> &str {
    let mut end = text.len().min(LOOKAHEAD_BYTES);
    while !text.is_char_boundary(end) {
        end -= 1;
    }
    &text[..end]
}
