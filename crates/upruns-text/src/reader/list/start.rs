//! A list's titles and first lines. They show whether its count could be a value, and whether it
//! could be a table.

use crate::reader::chars::{ends_word, is_blank, is_fence, is_line_end, is_markup};
use crate::reader::chars::{is_opening_bracket, is_separator, trimmed};
use crate::reader::error::{Cause, ReadError};
use crate::reader::number::{self, starts_like_number};
use crate::reader::place::{lossy, Place, Position};

/// Bytes that are kept of the list: enough rows to tell a table by.
const HEAD_BYTES: usize = 64 << 10;
/// The fewest rows whose first values are taken for row numbers. Two are so by chance too often.
const LEAST_NUMBERED_ROWS: usize = 3;

/// A line above the list.
pub struct Title {
    pub text: String,
    pub place: Place,
}

/// The start of a text that is read as a list.
#[derive(Default)]
pub struct Start {
    pub titles: Vec<Title>,
    /// Where the list starts, once the titles are skipped.
    pub position: Position,
    /// The list's first [`HEAD_BYTES`].
    head: Vec<u8>,
}

impl Start {
    /// Takes the list's next bytes.
    pub fn extend(&mut self, text: &[u8]) {
        let room = HEAD_BYTES - self.head.len();
        self.head.extend_from_slice(&text[..text.len().min(room)]);
    }

    /// Whether the first number is written as a count, and not as one of the values. Bare numbers
    /// with white space between them are the contest's own format. Otherwise the count must stand
    /// before the brackets, or alone above a row of values.
    pub fn sets_count_apart(&self) -> bool {
        let is_digit = |c: char| c.is_ascii_digit();
        let head = lossy(&self.head);
        let (before, rest) = head.split_once(is_digit).unwrap_or_default();
        let rest = rest.trim_start_matches(|c| !ends_word(c));
        let after = rest.split(is_digit).next().unwrap_or_default();

        if before.contains(is_opening_bracket) {
            return false;
        }
        let is_bare = !after.contains(is_separator) && self.header_above(1).is_none();
        is_bare || after.contains(is_opening_bracket) || has_count_above_row(rows(&head))
    }

    /// Refuses a list without a count that could be a table, or could have lost its first value to
    /// the titles. If it `ends_in_comma`, that may be an empty column's.
    pub fn check_without_count(&self, ends_in_comma: bool) -> Result<(), ReadError> {
        let head = self.whole_lines();
        let Some(first_row) = rows(&head).next() else {
            return Ok(());
        };
        if first_row.contains(is_opening_bracket) {
            return Ok(());
        }
        let has_empty_column = ends_in_comma && are_equally_wide(&Vec::from_iter(rows(&head)));
        if has_empty_column || self.is_table(&head) {
            let offset = head.find(first_row).unwrap_or(0);
            let place = self.position.place(&head, offset..offset + first_row.len());
            return Err(Cause::ListOrTable.at(place));
        }
        // A column has one name, so a second word between that and the values may be `absent`.
        if let [.., name, word] = &self.titles[..] {
            let line = word.place.line;
            let adjoins = name.place.line + 1 == line && line + 1 == self.position.cursor.line;
            if adjoins && name.is_text() && word.is_text() && width(first_row) == 1 {
                return Err(Cause::TitleOrValue(word.place.text.clone()).at(word.place.clone()));
            }
        }
        Ok(())
    }

    /// Whether a refused text was likely meant as a table. This only picks the advice.
    pub fn looks_like_table(&self) -> bool {
        let head = self.whole_lines();
        let titles = self.titles.iter().map(|title| title.text.as_str());
        let lines: Vec<&str> = titles.chain(rows(&head)).collect();
        if lines.iter().any(|line| line.contains(is_opening_bracket)) {
            return false;
        }
        let cells = |line: &str| line.trim_end_matches(is_blank).split(is_separator).count();
        let are_rows = |pair: &[&str]| {
            let is_wrapped = pair[0].trim_end().ends_with(',');
            !is_wrapped && cells(pair[0]) > 1 && cells(pair[0]) == cells(pair[1])
        };
        // A name such as `p99` keeps a single column from being read as a list without a count.
        let is_name_with_digit = |line: &&str| {
            width(line) == 1 && line.contains(char::is_numeric) && !starts_like_number(line)
        };
        self.is_table(&head)
            || lines.windows(2).any(are_rows)
            || lines.first().is_some_and(is_name_with_digit)
    }

    /// Whether the rows of `head` stand under a header or start with their numbers.
    fn is_table(&self, head: &str) -> bool {
        let rows: Vec<&str> = rows(head).collect();
        let [first, below @ ..] = &rows[..] else {
            return false;
        };
        let has_header = self.header_above(width(first)).is_some_and(|header| {
            let has_as_many_names = width(&header.text) == width(first);
            match below {
                [] => has_as_many_names && header.text.contains(is_separator),
                _ => has_as_many_names || are_equally_wide(&rows),
            }
        });
        // pandas prints nameless columns under their numbers, and beside the rows' labels.
        let has_numbers_for_header = counts_up(0, words(first))
            && are_equally_wide(below)
            && width(below[0]) == width(first) + 1;
        (has_header && width(first) > 1)
            || has_numbers_for_header
            || are_numbered(&rows)
            || are_numbered(below)
    }

    /// The last title, if it could be the header of this many `columns`. A comment could if it has
    /// a word for each, since numpy writes its header as one.
    fn header_above(&self, columns: usize) -> Option<&Title> {
        let title = self.titles.iter().rfind(|it| !is_markup(it.trimmed()))?;
        let comment = title.trimmed().strip_prefix('#');
        comment
            .is_none_or(|names| width(names) == columns)
            .then_some(title)
    }

    /// The head, less a last line that may be cut short.
    fn whole_lines(&self) -> String {
        let head = lossy(&self.head);
        match head.rsplit_once(is_line_end) {
            Some((whole, _)) if self.head.len() == HEAD_BYTES => whole.into(),
            _ => head.into(),
        }
    }
}

impl Title {
    fn trimmed(&self) -> &str {
        trimmed(&self.text)
    }

    /// Whether it is neither a comment nor markup.
    fn is_text(&self) -> bool {
        !self.trimmed().starts_with('#') && !is_markup(self.trimmed())
    }
}

/// Whether the first of `rows` has one number, and the second several.
pub fn has_count_above_row<'a>(rows: impl Iterator<Item = &'a str>) -> bool {
    let mut widths = rows.map(|row| words(row).take(2).count());
    widths.next() == Some(1) && widths.next() == Some(2)
}

/// The lines of `text` that have words.
fn rows(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_line_end)
        .filter(|line| words(line).next().is_some())
}

/// A line's words, whatever parts them, less a comment's `#` and a Markdown fence.
fn words(line: &str) -> impl Iterator<Item = &str> {
    let words = line.split(ends_word).map(trimmed);
    words.filter(|word| !matches!(*word, "" | "#") && !is_fence(word))
}

fn width(line: &str) -> usize {
    words(line).count()
}

/// Whether there are several rows, all with the same number of words and more than one.
fn are_equally_wide(rows: &[&str]) -> bool {
    let [first, _, ..] = rows else {
        return false;
    };
    let columns = width(first);
    columns > 1 && rows.iter().all(|row| width(row) == columns)
}

fn are_numbered(rows: &[&str]) -> bool {
    let labels = || rows.iter().flat_map(|row| words(row).next());
    rows.len() >= LEAST_NUMBERED_ROWS
        && (counts_up(0, labels()) || counts_up(1, labels()))
        && are_equally_wide(rows)
}

/// Whether `words` are the consecutive integers from `first` on.
fn counts_up<'a>(first: i64, words: impl Iterator<Item = &'a str>) -> bool {
    let mut numbered = words.zip(first..);
    numbered.all(|(word, number)| number::parse(word) == Ok(number))
}
