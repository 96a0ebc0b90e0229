//! Skips the title and comment lines above a list.

use super::chars::{ends_word, is_binary, is_invisible, is_line_end, is_sign, is_wrapping};
use super::chars::{prefix, role, Role};
use super::chunks::{Chunk, Chunks, SMALL};
use super::fault::{Fault, ReadError};
use super::lexer::{integer, Lexer};
use super::place::{Place, Position};
use super::Origin;
use std::io::Read;

/// More than this is taken for a file of some other kind.
pub const MOST_LINES: usize = 20;
pub const MOST_BYTES: usize = 4 << 10;

/// What programs and spreadsheets write where a number is missing, in lower case.
const GAPS: &str =
    "nan inf infinity null none na n/a #n/a #div/0! #value! #ref! #num! #name? #null!";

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
    /// A title, or the list's start gone wrong: `2026 qualifier` or `4 5 3 one 4`.
    Either,
}

struct Title {
    place: Place,
    /// Those in it that could be meant as the count, as in `n = 4`. The parts of a date are not.
    numbers: Vec<i64>,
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
    let (mut titles, mut bytes) = (Vec::<Title>::new(), 0);
    loop {
        opening.pass(opening.text.len() - opening.text.trim_start_matches(is_blank).len());
        let text = &opening.text;
        let head = prefix(text, 2 * MOST_BYTES);
        let line = head.split(is_line_end).next().unwrap_or(head);
        let kind = classify(line, counted);
        let rival = rival_count(&titles, head).filter(|_| kind == Line::Data);
        let looks_ahead = match kind {
            Line::Title => false,
            _ if origin == Origin::Terminal => rival.is_some() && is_clear_list(head).is_none(),
            Line::Data => titles.iter().any(|title| !title.numbers.is_empty()),
            Line::Either => true,
        };
        let needed = if looks_ahead { head } else { line };
        if needed.len() == text.len() && !at_end {
            at_end = !chunks.next(&mut chunk, SMALL)?;
            opening.text += &String::from_utf8_lossy(chunk.text());
            continue;
        }

        let is_over = text.chars().next().map_or(true, |c| role(c) == Role::End);
        let is_clear = || is_clear_list(head) == Some(true);
        match (titles.first(), rival) {
            (Some(first), _) if is_over => return Err(first.refuse(Fault::OnlyTitles)),
            (_, Some((title, count))) if !is_clear() => {
                return Err(title.refuse(Fault::CountInTitle(count)));
            }
            _ if is_over || kind == Line::Data || kind == Line::Either && !is_clear() => break,
            _ => {}
        }
        let title = Title::new(line, opening.position.place(text, 0..line.len()));
        bytes += line.len();
        if titles.len() == MOST_LINES || bytes > MOST_BYTES {
            return Err(title.refuse(Fault::TooManyTitles));
        }
        titles.push(title);
        opening.pass(line.len());
    }
    if let Some(first) = titles.first() {
        on_titles(titles.len(), &first.place.text);
    }
    Ok(opening)
}

impl Title {
    fn new(line: &str, place: Place) -> Title {
        let text = if line.starts_with('#') { "" } else { line };
        let number = |word: &str| word.trim_matches(|c: char| !c.is_ascii_digit()).parse();
        let numbers = text.split(ends_word).flat_map(number).collect();
        Title { place, numbers }
    }

    fn refuse(&self, fault: Fault) -> ReadError {
        fault.at(Some(self.place.clone()))
    }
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
            (false, true) => Line::Title,
            _ => Line::Either,
        }
    }
}

fn starts_with_gap(content: &str) -> bool {
    let word = content.split(is_layout).next().unwrap_or_default();
    GAPS.split(' ').any(|gap| gap.eq_ignore_ascii_case(word))
}

/// A title with a number that counts the list just as well as the list's first number does: under
/// `n = 4`, the text `3 5 1 4` is four values as well as three.
fn rival_count<'a>(titles: &'a [Title], list: &str) -> Option<(&'a Title, i64)> {
    let mut words = list
        .split(ends_word)
        .map(|word| word.trim_matches(is_wrapping));
    let first = integer(words.find(|word| !word.is_empty())?).ok()?;
    let count = first.checked_add(1)?;
    let title = titles
        .iter()
        .rfind(|title| title.numbers.contains(&count))?;
    Some((title, count))
}

/// Whether the list in `text` starts with a count on a line of its own and a row of values, if
/// that shows yet. Only then is what stands above surely no part of it.
fn is_clear_list(text: &str) -> Option<bool> {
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
    Some(widths.next()? == 1 && widths.next()? > 1)
}
