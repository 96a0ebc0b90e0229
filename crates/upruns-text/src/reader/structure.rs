//! Decides what a title, a header and a table are, for lists and for columns alike.
//!
//! Nothing in a text says which of its lines are values, so all of these are guesses. The callers
//! turn each into a note or a refusal.

use super::chars::{ends_word, is_binary, is_blank, is_line_end, is_sign, is_wrapping};
use super::chars::{is_closing_bracket, is_opening_bracket, is_separator, CELL_SEPARATORS};
use super::error::Clue;
use super::input::MAX_TITLE_LINES;
use super::note::Note;
use super::place::{shown, Place, Position};
use super::words::{integer, is_digits, is_fence, is_integer, is_missing_value};
use super::words::{trimmed, GroupSeparator};
use std::ops::RangeInclusive;

/// Numbers that are common as the names of columns.
pub const YEARS: RangeInclusive<i64> = 1000..=2999;
/// Lines that show what a text is: the most titles, and some rows below them.
const FIRST_LINES: usize = MAX_TITLE_LINES + 10;

// Titles

/// What a line at the top of a list is.
#[derive(Clone, Copy, PartialEq)]
pub enum LineKind {
    Title,
    Data,
    /// A title, or the list's start gone wrong: `2026 qualifier` or `4 5 3 one 4`.
    Either,
}

/// Judges a line at the top of a list by its own text, which must not start with a blank.
pub fn line_kind(line: &str, counted: bool) -> LineKind {
    let is_punctuation = |c| ends_word(c) || is_wrapping(c);
    let content = line.trim_start_matches(|c| is_punctuation(c) || is_sign(c) || c == '.');
    let first_word = content.split(is_punctuation).next().unwrap_or_default();
    // With a count, a missing first value shows as a count that does not match.
    if line.contains(is_binary) || (!counted && is_missing_value(first_word)) {
        return LineKind::Data;
    }
    if line.starts_with('#') {
        return LineKind::Title;
    }
    if !line.contains(char::is_numeric) {
        let opens_list = line.contains(is_opening_bracket) && line.chars().all(is_punctuation);
        return if opens_list {
            LineKind::Data
        } else {
            LineKind::Title
        };
    }
    if !counted {
        return LineKind::Data;
    }
    let starts_with_number = content.starts_with(char::is_numeric);
    match (starts_with_number, has_letters(line)) {
        (true, false) => LineKind::Data,
        (false, true) => LineKind::Title,
        _ => LineKind::Either,
    }
}

/// Whether a row at the top of a table is a title: a comment, or a single cell of text. A row that
/// could hold a value in `column` is none, so that a bad first value is refused and not skipped.
pub fn is_title(row: &[String], column: usize) -> bool {
    if looks_like_value(cell(row, column)) {
        return false;
    }
    let is_comment = cell(row, 0).starts_with('#');
    is_comment || (filled_cells(row) == 1 && integer_cells(row) == 0)
}

// Counts

/// Whether `text` has a count on a line of its own and then a row of several values, or `None` if
/// it ends before that shows. Only in such a list is it plain which number is the count.
pub fn is_clear_list(text: &str) -> Option<bool> {
    let mut widths = text
        .split(is_line_end)
        .map(|line| line.trim_start_matches(is_blank))
        .filter(|line| line_kind(line, true) == LineKind::Data)
        .map(|line| line.split(ends_word).filter(|it| !it.is_empty()).count());
    Some(widths.next()? == 1 && widths.next()? > 1)
}

/// Whether the first line of `list` is a single integer, as the first row of no table is.
pub fn starts_with_lone_number(list: &str) -> bool {
    list.split(is_line_end).next().is_some_and(is_digits)
}

/// Whether the first number of `list` is written as one of the values. Bare numbers with white
/// space between them are the contest's own format, so they raise no doubt.
pub fn count_looks_like_value(list: &str, has_titles: bool) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    let Some((before, rest)) = list.split_once(is_digit) else {
        return false;
    };
    let rest = rest.trim_start_matches(is_digit);
    let first_value = rest.find(is_digit);
    let after = &rest[..first_value.unwrap_or(rest.len())];

    if after.contains(is_opening_bracket) {
        false
    } else if before.contains(is_opening_bracket) {
        let has_own_brackets = after.contains(is_closing_bracket) && first_value.is_some();
        !has_own_brackets
    } else {
        (has_titles || after.contains(is_separator)) && is_clear_list(list) != Some(true)
    }
}

// Headers

/// Whether `row` is the header of the rows `below`, judged for the values in `column`.
pub fn is_header(row: &[String], below: &[Vec<String>], column: usize) -> bool {
    if is_row_of_names(row, column) {
        return true;
    }
    if row.len() < 2 || below.len() < 2 || is_integer(&row[0]) {
        return false;
    }
    is_pandas_header(row) || are_row_numbers(below.iter().map(|row| cell(row, 0)))
}

/// Whether a row that [`is_header`] declines could be one all the same, as `name,2026` could, or
/// the `0,1` that pandas writes for columns without names.
pub fn could_be_header(row: &[String]) -> bool {
    filled_cells(row) > integer_cells(row) || cell(row, 0).is_empty() || count_up_from(0, row)
}

/// Whether a row is a header by its own cells. It may have numbers beside the name of `column` if
/// those look like names too, as in `Month,Day,1978,1979`.
fn is_row_of_names(row: &[String], column: usize) -> bool {
    let name = cell(row, column);
    if looks_like_value(name) || filled_cells(row) == 0 {
        return false;
    }
    let numbers: Vec<i64> = row.iter().flat_map(|cell| integer(cell)).collect();
    if numbers.is_empty() {
        return true;
    }
    let are_years = numbers.iter().all(|number| YEARS.contains(number));
    let are_rising = numbers.len() >= 2 && numbers.is_sorted_by(|left, right| left < right);
    has_letters(name) && !is_integer(&row[0]) && (are_years || are_rising)
}

/// Whether a row is the header that pandas writes for nameless columns, such as `,0,1`: a gap above
/// the rows' labels, and then numbers from 0.
fn is_pandas_header(row: &[impl AsRef<str>]) -> bool {
    match row {
        [corner, names @ ..] => corner.as_ref().is_empty() && count_up_from(0, names),
        [] => false,
    }
}

/// The index of the row that is most likely the header, to list its names in a refusal: the first
/// with the most text, and best just above numbers.
pub fn likeliest_header(rows: &[Vec<String>]) -> usize {
    let likelihood = |&index: &usize| {
        let filled = filled_cells(&rows[index]);
        let texts = filled - integer_cells(&rows[index]);
        let is_above_numbers = rows.get(index + 1).is_some_and(|it| integer_cells(it) > 0);
        (texts, filled, is_above_numbers)
    };
    // `max_by_key` keeps the last of equals.
    (0..rows.len()).rev().max_by_key(likelihood).unwrap_or(0)
}

// Tables

/// The separator of a table's cells: the one that a first line such as `sep=;` names, or else the
/// one that the most lines have outside quotes.
pub fn cell_separator(text: &str) -> char {
    if let Some(rest) = text.trim_start_matches('"').strip_prefix("sep=") {
        if let Some(named) = CELL_SEPARATORS.into_iter().find(|&c| rest.starts_with(c)) {
            return named;
        }
    }
    let unquoted: String = text.split('"').step_by(2).collect();
    let lines_with = |&separator: &char| {
        let lines = unquoted.split(['\r', '\n']);
        lines.filter(|line| line.contains(separator)).count()
    };
    // The last wins a tie, since it is the least likely to stand inside a cell.
    let best = CELL_SEPARATORS.into_iter().max_by_key(lines_with);
    best.unwrap_or(',')
}

/// The start of a text that was read as a list, seen as the table that it might be.
pub struct Table<'a> {
    text: &'a str,
    /// The lines with content above the first number, as slices of `text`.
    titles: Vec<&'a str>,
    /// The other lines with content, as slices of `text`.
    rows: Vec<&'a str>,
    separator: char,
}

impl<'a> Table<'a> {
    /// `is_cut` tells that the input goes on after `text`, so that the last line may be partial.
    pub fn new(text: &'a str, is_cut: bool) -> Table<'a> {
        let mut lines = lines_with_content(text);
        if is_cut {
            lines.pop();
        }
        Table::from_lines(text, lines)
    }

    /// The same for a refused text, of which only the first lines are sure to be whole.
    pub fn of_first_lines(text: &'a str) -> Table<'a> {
        let mut lines = lines_with_content(text);
        lines.truncate(FIRST_LINES);
        Table::from_lines(text, lines)
    }

    fn from_lines(text: &'a str, mut lines: Vec<&'a str>) -> Table<'a> {
        let separator = cell_separator(&first(&lines, FIRST_LINES).join("\n"));
        let is_title =
            |line: &str| line_kind(line.trim_start_matches(is_blank), true) == LineKind::Title;
        let titles = lines.iter().take_while(|line| is_title(line)).count();
        let rows = lines.split_off(titles);
        Table {
            text,
            titles: lines,
            rows,
            separator,
        }
    }

    pub fn rows(&self) -> &[&'a str] {
        &self.rows
    }

    /// Why the text is plainly no list, if so, and the place of its first row.
    pub fn sure_clue(&self) -> Option<(Clue, Place)> {
        let clue = self.clue_in(&self.rows)?;
        Some((clue, self.place(self.rows[0])))
    }

    /// The note for a text that could be a list or something else.
    pub fn note(&self) -> Option<Note> {
        if self.rows.is_empty() || is_bracketed(&self.rows) {
            return None;
        }
        if self.could_be_table(&self.rows) {
            let line = self.place(self.rows[0]).line;
            return Some(Note::RowsAsList { line });
        }
        let split = rows_of_one_split_number(&self.rows);
        if split.is_empty() || is_wrapped(&self.rows) {
            return None;
        }
        let line = self.place(split[0]).line;
        Some(Note::SplitNumber(line.into()))
    }

    /// What a refused text may have been meant as. This only picks a hint, so weak signs will do.
    pub fn weak_clue(&self) -> Option<Clue> {
        if is_bracketed(&self.rows) {
            return None;
        }
        // A count may stand above a table, and a footer below it.
        let body = match &self.rows[..] {
            [count, body @ ..] if words(count).len() == 1 => body,
            all => all,
        };
        for rows in [&self.rows, first(body, 3)] {
            if let Some(clue) = self.clue_in(rows) {
                return Some(clue);
            }
        }
        // Rows that start with text pass for titles, so any two lines will do.
        let lines = [&self.titles[..], &self.rows[..]].concat();
        let has_equal_lines = lines.windows(2).any(|two| self.has_equal_cells(two));
        if has_equal_lines || (body.len() >= 2 && self.could_be_table(body)) {
            return Some(Clue::EqualRows);
        }
        // A name such as `p99` above a single column is taken for data because of its digits.
        let name = trimmed(self.titles.last()?);
        let is_name = name.starts_with(char::is_alphabetic) && name.contains(char::is_numeric);
        let is_column = common_width(&self.rows, words) == Some(1);
        (is_name && is_column).then(|| Clue::ColumnName(shown(name)))
    }

    /// The sign that `rows` are a table and no list, if there is a sure one.
    fn clue_in(&self, rows: &[&str]) -> Option<Clue> {
        if rows.len() < 2 || is_bracketed(rows) {
            return None;
        }
        if starts_with_pandas_header(rows) {
            return Some(Clue::Header);
        }
        let has_header = self.has_header_for(&rows[..2]);
        let is_numbered = self.are_numbered(rows);
        if is_wrapped(rows) {
            // A table's last column may be empty, but it takes both signs to be sure of that.
            (has_header && is_numbered).then_some(Clue::Header)
        } else if has_header {
            Some(Clue::Header)
        } else if is_numbered {
            Some(Clue::NumberedRows)
        } else {
            number_per_row(rows)
        }
    }

    /// Whether `rows` look enough like a table to get a note. Without a title, rows with only
    /// spaces between their values do not: that is how any long list is wrapped.
    fn could_be_table(&self, rows: &[&str]) -> bool {
        let fits_header = |row: &&str| self.has_header_for(&[row]);
        if first(rows, FIRST_LINES).iter().any(fits_header) {
            return true;
        }
        let has_name = self.titles.last().is_some_and(|it| !it.starts_with('#'));
        rows.len() >= 2 && (self.has_equal_cells(rows) || (has_name && are_wide(rows, words)))
    }

    fn has_equal_cells(&self, rows: &[&str]) -> bool {
        !is_wrapped(rows) && are_wide(rows, |row| self.cells(row))
    }

    /// Whether some title is a row of several names, with as many cells as each of `rows`.
    fn has_header_for(&self, rows: &[&str]) -> bool {
        self.titles.iter().any(|title| {
            let names: Vec<String> = self.cells(title).into_iter().map(Into::into).collect();
            // pandas leaves the first name out, so only the later ones tell.
            let later_names = names[1..].concat();
            let is_prose = title.starts_with('#') && later_names.contains(' ');
            !later_names.is_empty()
                && !is_prose
                && is_row_of_names(&names, 0)
                && common_width(rows, |row| self.cells(row)) == Some(names.len())
        })
    }

    /// Whether there are three or more equally wide rows, each with its number in front.
    fn are_numbered(&self, rows: &[&str]) -> bool {
        let first_cells = rows.iter().map(|row| self.cells(row)[0]);
        let first_words = rows.iter().map(|row| cell(&words(row), 0).to_owned());
        rows.len() >= 3
            && ((are_wide(rows, words) && are_row_numbers(first_words))
                || (are_wide(rows, |row| self.cells(row)) && are_row_numbers(first_cells)))
    }

    /// A line's cells, with the empty ones. A separator in quotes parts nothing.
    fn cells<'line>(&self, line: &'line str) -> Vec<&'line str> {
        let mut is_quoted = false;
        let ends_cell = |c| {
            is_quoted ^= c == '"';
            c == self.separator && !is_quoted
        };
        line.split(ends_cell).map(trimmed).collect()
    }

    fn place(&self, row: &str) -> Place {
        let start = row.as_ptr().addr() - self.text.as_ptr().addr();
        Position::default().place(self.text, start..start + row.len())
    }
}

/// The lines before any Ctrl-Z that hold more than separators, quotes or a Markdown fence.
fn lines_with_content(text: &str) -> Vec<&str> {
    let text = text.split('\x1a').next().unwrap_or(text);
    let has_content = |line: &&str| {
        let content = line.trim_matches(|c| is_blank(c) || is_wrapping(c));
        !content.is_empty() && !is_fence(content)
    };
    text.split(is_line_end).filter(has_content).collect()
}

fn is_bracketed(rows: &[&str]) -> bool {
    matches!(rows, [first, ..] if first.contains(is_opening_bracket))
}

/// Whether all rows but the last end in a separator, which is how programs wrap a long list.
fn is_wrapped(rows: &[&str]) -> bool {
    let ends_in_separator = |row: &&str| row.trim_end_matches(' ').ends_with(is_separator);
    rows.iter().rev().skip(1).all(ends_in_separator)
}

/// Whether the first row is [pandas' header](is_pandas_header), exported or printed.
fn starts_with_pandas_header(rows: &[&str]) -> bool {
    if rows.len() < 3 || !rows[0].starts_with([',', ';', '\t', ' ']) {
        return false;
    }
    let mut header = words(rows[0]);
    header.insert(0, "");
    is_pandas_header(&header) && common_width(&rows[1..], words) == Some(header.len())
}

/// The clue for a column with several numbers such as `12,50` or `1 000`.
fn number_per_row(rows: &[&str]) -> Option<Clue> {
    let split = rows_of_one_split_number(rows);
    // Rows such as `500 300` are how a list of three-digit values is wrapped.
    let has_three_digits = |word: &str| matches!(integer(word), Ok(100..=999));
    let is_list = split.iter().all(|row| row.split(' ').all(has_three_digits));
    (split.len() >= 2 && !is_list).then(|| Clue::NumberPerRow(shown(split[0])))
}

/// The rows with a decimal comma or groups of digits, provided that all others are one integer.
fn rows_of_one_split_number<'a>(rows: &[&'a str]) -> Vec<&'a str> {
    let mut split = Vec::new();
    for row in rows.iter().map(|row| trimmed(row)) {
        if is_integer(row) {
            continue;
        }
        let whole_part = match row.split_once(',') {
            Some((whole_part, fraction)) if is_digits(fraction) => whole_part,
            _ => row,
        };
        if !GroupSeparator::Comma.could_join(row, true)
            && !GroupSeparator::Space.could_join(whole_part, true)
        {
            return Vec::new();
        }
        split.push(row);
    }
    split
}

// Rows and cells

/// A line's words, whatever parts them.
fn words(line: &str) -> Vec<&str> {
    let words = line.split(ends_word).map(trimmed);
    words.filter(|word| !word.is_empty()).collect()
}

/// How many parts `split` finds in each row, if that is the same for all.
fn common_width<'a>(rows: &[&'a str], split: impl Fn(&'a str) -> Vec<&'a str>) -> Option<usize> {
    let width = split(rows.first()?).len();
    let is_common = rows[1..].iter().all(|row| split(row).len() == width);
    is_common.then_some(width)
}

/// Whether `split` finds several parts in each row, and equally many.
fn are_wide<'a>(rows: &[&'a str], split: impl Fn(&'a str) -> Vec<&'a str>) -> bool {
    matches!(rows, [first, ..] if split(first).len() >= 2) && common_width(rows, split).is_some()
}

/// Whether `labels` count up from 0 or 1.
fn are_row_numbers(labels: impl Iterator<Item = impl AsRef<str>> + Clone) -> bool {
    count_up_from(0, labels.clone()) || count_up_from(1, labels)
}

/// Whether `words` are the consecutive integers from `first` on.
fn count_up_from(first: i64, words: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
    let mut numbered = words.into_iter().zip(first..);
    numbered.all(|(word, number)| integer(word.as_ref()) == Ok(number))
}

/// Whether a cell was meant as a number, if only a wrong or missing one: `3.5`, `$5` or `NA`.
fn looks_like_value(cell: &str) -> bool {
    let first_alphanumeric = cell.chars().find(|c| c.is_alphanumeric());
    first_alphanumeric.is_some_and(char::is_numeric)
        || is_missing_value(cell.trim_start_matches(is_sign))
}

/// Whether `text` has a letter. Text in an unknown encoding counts as letters.
fn has_letters(text: &str) -> bool {
    text.contains(|c: char| c.is_alphabetic() || c == char::REPLACEMENT_CHARACTER)
}

/// A row's cell, which is empty past the row's end.
pub fn cell(row: &[impl AsRef<str>], column: usize) -> &str {
    row.get(column).map_or("", AsRef::as_ref)
}

/// How many of a row's cells are not empty.
pub fn filled_cells(row: &[String]) -> usize {
    row.iter().filter(|cell| !cell.is_empty()).count()
}

/// How many of a row's cells are integers.
pub fn integer_cells(row: &[String]) -> usize {
    row.iter().filter(|cell| is_integer(cell)).count()
}

/// The first `count` items, or all if there are fewer.
fn first<T>(items: &[T], count: usize) -> &[T] {
    &items[..items.len().min(count)]
}
