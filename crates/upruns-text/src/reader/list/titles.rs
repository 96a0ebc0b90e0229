//! Skips the title and comment lines above a list.

use super::chunks::{Chunk, Chunks, SMALL};
use super::lexer::Lexer;
use crate::reader::chars::{ends_word, is_binary, is_blank, is_line_end, is_sign, is_wrapping};
use crate::reader::chars::{role, Role};
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{Note, Origin};
use crate::reader::limits::{MAX_TITLE_BYTES, MAX_TITLE_LINES};
use crate::reader::place::{Place, Position};
use crate::reader::words::{integer, is_missing_value};
use std::io::Read;

/// Bytes that are looked at to tell a title from the list: the longest title, and as many below.
const LOOKAHEAD: usize = 2 * MAX_TITLE_BYTES;

/// What was read of the list itself, and the state in which to go on from its start.
pub struct ListStart {
    pub text: String,
    pub lexer: Lexer,
    pub position: Position,
}

impl ListStart {
    fn drop_front(&mut self, bytes: usize) {
        self.lexer.skip(self.text[..bytes].chars(), 0);
        self.position.advance(&self.text[..bytes]);
        self.text.drain(..bytes);
    }
}

#[derive(PartialEq)]
pub enum Line {
    Title,
    Data,
    /// A title, or the list's start gone wrong: `2026 qualifier` or `4 5 3 one 4`.
    Either,
}

struct Title {
    place: Place,
    /// Those in it that could be meant as the count, as in `n = 4`. The parts of a date are not.
    numbers: Vec<i64>,
}

impl Title {
    fn new(line: &str, place: Place) -> Title {
        let text = if line.starts_with('#') { "" } else { line };
        let number = |word: &str| word.trim_matches(|c: char| !c.is_ascii_digit()).parse();
        let numbers = text.split(ends_word).flat_map(number).collect();
        Title { place, numbers }
    }

    fn refusal(&self, cause: Cause) -> ReadError {
        cause.at(self.place.clone())
    }
}

/// Reads up to the first line of the list, and tells `on_note` what it skipped.
pub fn skip(
    chunks: &mut Chunks<impl Read>,
    counted: bool,
    origin: Origin,
    on_note: &dyn Fn(Note),
) -> Result<ListStart, ReadError> {
    let mut start = ListStart {
        text: String::new(),
        lexer: Lexer::new(counted),
        position: Position::default(),
    };
    let (mut chunk, mut at_end) = (Chunk::default(), false);
    let (mut titles, mut bytes) = (Vec::<Title>::new(), 0);
    loop {
        start.drop_front(start.text.len() - start.text.trim_start_matches(is_blank).len());
        let text = &start.text;
        let ahead = prefix(text, LOOKAHEAD);
        let line = ahead.split(is_line_end).next().unwrap_or(ahead);
        let kind = classify(line, counted);
        let second_count = count_in_titles(&titles, ahead).filter(|_| kind == Line::Data);

        // Read no further than the decision needs, since a pipe or a typist may keep us waiting.
        let needs_lines_below = match kind {
            Line::Title => false,
            _ if origin == Origin::Terminal => {
                second_count.is_some() && is_clear_list(ahead).is_none()
            }
            Line::Data => titles.iter().any(|title| !title.numbers.is_empty()),
            Line::Either => true,
        };
        let needed = if needs_lines_below { ahead } else { line };
        if needed.len() == text.len() && !at_end {
            at_end = !chunks.next(&mut chunk, SMALL)?;
            start.text += &String::from_utf8_lossy(chunk.text());
            continue;
        }

        let is_over = text.chars().next().is_none_or(|c| role(c) == Role::CtrlZ);
        let is_clear = || is_clear_list(ahead) == Some(true);
        match (titles.first(), second_count) {
            (Some(first), _) if is_over => return Err(first.refusal(Cause::OnlyTitles)),
            (_, Some((title, count))) if !is_clear() => {
                return Err(title.refusal(Cause::CountInTitle(count)));
            }
            _ if is_over || kind == Line::Data || kind == Line::Either && !is_clear() => break,
            _ => {}
        }
        let title = Title::new(line, start.position.place(text, 0..line.len()));
        bytes += line.len();
        if titles.len() == MAX_TITLE_LINES || bytes > MAX_TITLE_BYTES {
            return Err(title.refusal(Cause::TooManyTitles));
        }
        titles.push(title);
        start.drop_front(line.len());
    }
    if let Some(first) = titles.first() {
        let (lines, first) = (titles.len(), first.place.text.clone());
        on_note(Note::Titles { lines, first });
    }
    Ok(start)
}

/// What a line is, by its own text. It must not start with a blank.
pub fn classify(line: &str, counted: bool) -> Line {
    let is_punctuation = |c| ends_word(c) || is_wrapping(c);
    let content = line.trim_start_matches(|c| is_punctuation(c) || is_sign(c) || c == '.');
    let first_word = content.split(is_punctuation).next().unwrap_or_default();
    // Without a count, nothing else would show that a missing first value was skipped.
    if line.contains(is_binary) || !counted && is_missing_value(first_word) {
        Line::Data
    } else if line.starts_with('#') {
        Line::Title
    } else if !line.contains(char::is_numeric) {
        let has_bracket = line.contains(|c| matches!(role(c), Role::Open(_)));
        match has_bracket && line.chars().all(is_punctuation) {
            true => Line::Data,
            false => Line::Title,
        }
    } else if !counted {
        Line::Data
    } else {
        // Text in an unknown encoding has letters too.
        let has_letters = line.contains(|c: char| c.is_alphabetic() || c == '\u{fffd}');
        match (content.starts_with(char::is_numeric), has_letters) {
            (true, false) => Line::Data,
            (false, true) => Line::Title,
            _ => Line::Either,
        }
    }
}

/// A title with a number that counts the list just as well as the list's first number does: under
/// `n = 4`, the text `3 5 1 4` is four values as well as three.
fn count_in_titles<'a>(titles: &'a [Title], list: &str) -> Option<(&'a Title, i64)> {
    let words = list.split(ends_word);
    let mut words = words.map(|word| word.trim_matches(is_wrapping));
    let first = integer(words.find(|word| !word.is_empty())?).ok()?;
    let count = first.checked_add(1)?;
    let title = (titles.iter()).rfind(|title| title.numbers.contains(&count))?;
    Some((title, count))
}

/// Whether the list in `text` starts with a count on a line of its own and a row of values, if
/// that shows yet. Only then is what stands above surely no part of it.
fn is_clear_list(text: &str) -> Option<bool> {
    let width = |line: &str| {
        line.split(ends_word)
            .filter(|word| !word.is_empty())
            .count()
    };
    let mut widths = text
        .split(is_line_end)
        .map(|line| line.trim_start_matches(is_blank))
        .filter(|line| classify(line, true) == Line::Data)
        .map(width);
    Some(widths.next()? == 1 && widths.next()? > 1)
}

/// The longest start of `text` that has at most `bytes` bytes.
fn prefix(text: &str, bytes: usize) -> &str {
    let mut ends = (0..=bytes.min(text.len())).rev();
    ends.find_map(|end| text.get(..end)).unwrap_or_default()
}
