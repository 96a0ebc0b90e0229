//! Skips the title and comment lines above a list.

use super::chars::{ends_word, is_binary, is_invisible, is_line_end, is_sign, is_wrapping};
use super::chars::{prefix, role, Role};
use super::chunks::{Chunk, Chunks, SMALL};
use super::fault::{Fault, ReadError};
use super::lexer::Lexer;
use super::place::{clipped, Position};
use super::Origin;
use std::io::Read;

/// More than this is taken for a file of some other kind.
pub const MOST_LINES: usize = 20;
pub const MOST_BYTES: usize = 4 << 10;

/// What programs and spreadsheets write where a number is missing, in lower case.
const GAPS: &str = "nan inf infinity null n/a #n/a #div/0! #value! #ref! #num! #name? #null!";

/// What was read of the list itself, and where that starts.
pub struct Opening {
    pub text: String,
    pub lexer: Lexer,
    pub position: Position,
}

#[derive(PartialEq)]
enum Line {
    Title,
    Data,
    /// A title, or the list's start gone wrong: `2026 qualifier`, `4 5 3 one 4` or `n = 4`.
    Either,
}

/// Reads up to the first line of the list, and tells `on_titles` what it skipped.
pub fn skip(
    chunks: &mut Chunks<impl Read>,
    counted: bool,
    origin: Origin,
    on_titles: &dyn Fn(usize, &str),
) -> Result<Opening, ReadError> {
    let mut opening = Opening {
        text: String::new(),
        lexer: Lexer::new(counted),
        position: Position::default(),
    };
    let (mut chunk, mut at_end) = (Chunk::default(), false);
    let (mut lines, mut bytes, mut first) = (0, 0, None);
    loop {
        opening.pass(opening.text.len() - opening.text.trim_start_matches(is_blank).len());
        let text = &opening.text;
        let head = prefix(text, 2 * MOST_BYTES);
        let line = head.split(is_line_end).next().unwrap_or(head);
        let kind = classify(line, counted);
        let sees_enough = match kind {
            Line::Either if origin != Origin::Terminal => head.len() < text.len(),
            _ => line.len() < text.len(),
        };
        if !sees_enough && !at_end {
            at_end = !chunks.next(&mut chunk, SMALL)?;
            opening.text += &String::from_utf8_lossy(chunk.text());
            continue;
        }
        let is_over = text.chars().next().map_or(true, |c| role(c) == Role::End);
        if is_over && first.is_some() {
            return Err(Fault::OnlyTitles.at(first.map(|(place, _)| place)));
        }
        if is_over || kind == Line::Data || kind == Line::Either && !list_follows(head) {
            break;
        }
        let place = opening.position.place(text, 0..line.len());
        (lines, bytes) = (lines + 1, bytes + line.len());
        if lines > MOST_LINES || bytes > MOST_BYTES {
            return Err(Fault::TooManyTitles.at(Some(place)));
        }
        first.get_or_insert((place, clipped(line)));
        opening.pass(line.len());
    }
    if let Some((_, title)) = first {
        on_titles(lines, &title);
    }
    Ok(opening)
}

impl Opening {
    fn pass(&mut self, bytes: usize) {
        self.lexer.pass(self.text[..bytes].chars(), 0);
        self.position.advance(&self.text[..bytes]);
        self.text.drain(..bytes);
    }
}

fn is_blank(c: char) -> bool {
    matches!(role(c), Role::Space | Role::Comma | Role::Wall) || is_invisible(c)
}

fn is_layout(c: char) -> bool {
    ends_word(c) || is_wrapping(c)
}

fn classify(line: &str, counted: bool) -> Line {
    let content = line.trim_start_matches(|c| is_layout(c) || is_sign(c) || c == '.');
    // Without a count, nothing else would show that the first value was lost.
    if line.contains(is_binary) || !counted && starts_with_gap(content) {
        Line::Data
    } else if line.starts_with('#') {
        Line::Title
    } else if !line.contains(char::is_numeric) {
        let has_bracket = line.contains(|c| matches!(role(c), Role::Open(_)));
        if has_bracket && line.chars().all(is_layout) {
            Line::Data
        } else {
            Line::Title
        }
    } else if !counted {
        Line::Data
    } else {
        // Text in an unknown encoding has letters too.
        let has_letters = line.contains(|c: char| c.is_alphabetic() || c == '\u{fffd}');
        match (content.starts_with(char::is_numeric), has_letters) {
            (true, false) => Line::Data,
            (false, true) if !is_labelled_number(line) => Line::Title,
            _ => Line::Either,
        }
    }
}

fn starts_with_gap(content: &str) -> bool {
    let word = content.split(is_layout).next().unwrap_or_default();
    GAPS.split(' ').any(|gap| gap.eq_ignore_ascii_case(word))
}

/// Whether the line is like `n = 4` or `Input: 4`. Were that skipped, a first value of 3 would pass
/// for the count.
fn is_labelled_number(line: &str) -> bool {
    let (label, rest) = line.split_at(line.find(char::is_numeric).unwrap_or(0));
    label.trim_end_matches(is_blank).ends_with(['=', ':', '：'])
        && rest
            .trim_end_matches(is_blank)
            .chars()
            .all(char::is_numeric)
}

/// Whether a count on a line of its own and a row of values come after the first line. Only then
/// is that line surely no part of the list.
fn list_follows(text: &str) -> bool {
    let lines = text
        .split(is_line_end)
        .map(|line| line.trim_start_matches(is_blank));
    let mut widths = lines
        .filter(|line| classify(line, true) == Line::Data)
        .map(|line| {
            line.split(ends_word)
                .filter(|word| !word.is_empty())
                .count()
        });
    widths.next() == Some(1) && widths.next() > Some(1)
}
