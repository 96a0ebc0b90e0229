//! Looks at a text's first lines for signs that it is a table and not a list.

use super::chunks::HEAD_BYTES;
use super::groups::Joiner;
use super::lexer::Lexer;
use super::titles::{classify, Line};
use crate::reader::chars::{ends_word, is_blank, is_line_end, is_wrapping, role, Role};
use crate::reader::error::{Cause, Clue};
use crate::reader::limits::MAX_TITLE_LINES;
use crate::reader::place::{shown, Place, Position};
use crate::reader::words::{count_up_from, integer, is_digits, is_fence};

/// What programs put between a table's cells.
const SEPARATORS: [char; 3] = [',', ';', '\t'];
/// Lines that are looked at after a refusal. The reader may have stopped in the middle of a later
/// one.
const LINES_AFTER_REFUSAL: usize = MAX_TITLE_LINES + 10;

/// What makes a text that reads as a list look like a table, and its first row.
pub fn find_table(head: &[u8]) -> Option<(Clue, Place)> {
    let text = String::from_utf8_lossy(head);
    let mut lines = lines(&text);
    if head.len() == HEAD_BYTES {
        // It may be cut short.
        lines.pop();
    }
    let (titles, rows) = split_titles(&lines);
    let clue = table_clue(titles, rows)?;
    let start = rows[0].as_ptr().addr() - text.as_ptr().addr();
    let place = Position::default().place(&text, start..start + rows[0].len());
    Some((clue, place))
}

/// What a refused text may have been meant as. This only picks a hint, so weak signs will do.
pub fn explain_refusal(head: &[u8]) -> Option<Clue> {
    let text = String::from_utf8_lossy(head);
    let lines = lines(&text);
    let first_lines = &lines[..lines.len().min(LINES_AFTER_REFUSAL)];
    let (titles, rows) = split_titles(first_lines);
    // A count may stand above a table, and a footer below.
    let below_count = rows
        .split_first()
        .filter(|(count, _)| words(count).len() == 1);
    let without_count = || table_clue(titles, below_count?.1);
    let first_three = || table_clue(titles, rows.get(..3)?);
    // Rows that start with text pass for titles, so try any two lines.
    let any_two_rows = || {
        let is_equal = |pair: &[&str]| !ends_in_separator(pair[0]) && are_equally_wide(pair);
        (first_lines.windows(2).any(is_equal) && !is_bracketed(rows)).then_some(Clue::EqualRows)
    };
    let in_any_row = || (lines[titles.len()..].iter()).find_map(|row| digit_groups(row));
    table_clue(titles, rows)
        .or_else(without_count)
        .or_else(first_three)
        .or_else(any_two_rows)
        .or_else(|| column_name(titles, rows))
        .or_else(in_any_row)
}

/// The rules, from the surest to the weakest.
fn table_clue(titles: &[&str], rows: &[&str]) -> Option<Clue> {
    let (_, all_but_last) = rows.split_last()?;
    if all_but_last.is_empty() || is_bracketed(rows) {
        return None;
    }
    let (has_header, numbered) = (has_header(titles, rows), are_numbered(rows));
    // That is how programs wrap a list, but a table's last column may also be empty.
    let is_wrapped = all_but_last.iter().all(|row| ends_in_separator(row));
    if has_header && (numbered || !is_wrapped) || has_pandas_header(rows) {
        return Some(Clue::Header);
    }
    let is_doubtful = has_header || has_word_per_column(titles, rows);
    match is_wrapped {
        true => is_doubtful.then_some(Clue::EqualRows),
        false if numbered => Some(Clue::NumberedRows),
        false => number_per_row(rows)
            .or_else(|| (is_doubtful || are_equally_wide(rows)).then_some(Clue::EqualRows)),
    }
}

/// Whether a title has several names, and as many cells as each of the first two rows.
fn has_header(titles: &[&str], rows: &[&str]) -> bool {
    let heads = |title: &str, separator| {
        let names = cells(title, separator);
        // pandas leaves the first name out.
        let has_names = names[1..].iter().any(|name| !name.is_empty());
        let is_prose = title.starts_with('#') && names[1..].concat().contains(' ');
        let fits = |row: &&str| cells(row, separator).len() == names.len();
        has_names && !is_prose && rows[..2].iter().all(fits)
    };
    (titles.iter()).any(|title| SEPARATORS.iter().any(|&separator| heads(title, separator)))
}

/// Whether the last title has as many words as every row, like the header of a printed table.
fn has_word_per_column(titles: &[&str], rows: &[&str]) -> bool {
    let title = titles.last().filter(|title| !title.starts_with('#'));
    let width = title.map_or(0, |title| words(title).len());
    width >= 2 && rows.iter().all(|row| words(row).len() == width)
}

/// pandas numbers nameless columns from 0, and leaves a gap above the rows' labels.
fn has_pandas_header(rows: &[&str]) -> bool {
    let (names, below) = (words(rows[0]), &rows[1..]);
    let fits = |row: &&str| words(row).len() == names.len() + 1;
    rows[0].starts_with([',', ';', '\t', ' '])
        && below.len() >= 2
        && count_up_from(0, names.iter().copied())
        && below.iter().all(fits)
}

/// Whether three or more rows of several cells are equally wide, and count up from 0 or 1.
fn are_numbered(rows: &[&str]) -> bool {
    let numbered_by = |split: &dyn Fn(&str) -> Vec<&str>| {
        let width = split(rows[0]).len();
        let firsts = || rows.iter().map(|row| split(row)[0]);
        width >= 2
            && rows.iter().all(|row| split(row).len() == width)
            && (count_up_from(0, firsts()) || count_up_from(1, firsts()))
    };
    let by_separator = |&separator: &char| numbered_by(&|row| cells(row, separator));
    rows.len() >= 3 && (numbered_by(&words) || SEPARATORS.iter().any(by_separator))
}

/// Finds a column of numbers such as `12,50` or `1 000`, perhaps among plain ones.
fn number_per_row(rows: &[&str]) -> Option<Clue> {
    let is_split_number = |row: &str| {
        let fraction = row.split_once(',').filter(|(_, digits)| is_digits(digits));
        let whole = fraction.map_or(row, |(whole, _)| whole);
        Joiner::Comma.could_join(row, true) || Joiner::Space.could_join(whole, true)
    };
    let mut split_numbers = Vec::new();
    for row in rows.iter().map(|row| trimmed(row)) {
        match integer(row) {
            Ok(_) => {}
            Err(_) if is_split_number(row) => split_numbers.push(row),
            Err(_) => return None,
        }
    }
    (split_numbers.len() >= 2).then(|| Clue::NumberPerRow(shown(split_numbers[0])))
}

fn are_equally_wide(rows: &[&str]) -> bool {
    SEPARATORS.iter().any(|&separator| {
        let width = cells(rows[0], separator).len();
        width >= 2 && rows.iter().all(|row| cells(row, separator).len() == width)
    })
}

/// Finds a name such as `p99` above a single column. Its digits make it look like data.
fn column_name(titles: &[&str], rows: &[&str]) -> Option<Clue> {
    let name = trimmed(titles.last()?);
    let is_name = name.starts_with(char::is_alphabetic) && name.contains(char::is_numeric);
    let is_column = !rows.is_empty() && rows.iter().all(|row| words(row).len() == 1);
    (is_name && is_column).then(|| Clue::ColumnName(shown(name)))
}

/// Finds what a list without a count would be refused for, such as `1,000`.
fn digit_groups(row: &str) -> Option<Clue> {
    match Lexer::new(false).read(&format!("{row}\n"), |_, _| {}) {
        Err((_, Cause::Ambiguous(text))) => Some(Clue::DigitGroups(shown(&text))),
        _ => None,
    }
}

/// The lines that hold more than separators, quotes or a Markdown fence.
fn lines(text: &str) -> Vec<&str> {
    let text = text.split('\x1a').next().unwrap_or(text);
    let has_content = |line: &&str| {
        let content = line.trim_matches(|c| is_blank(c) || is_wrapping(c));
        !content.is_empty() && !is_fence(content)
    };
    text.split(is_line_end).filter(has_content).collect()
}

fn split_titles<'a>(lines: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let is_title = |line: &&&str| classify(line.trim_start_matches(is_blank), true) == Line::Title;
    lines.split_at(lines.iter().take_while(is_title).count())
}

fn is_bracketed(rows: &[&str]) -> bool {
    let has_bracket = |row: &&str| row.contains(|c| matches!(role(c), Role::Open(_)));
    rows.first().is_some_and(has_bracket)
}

fn ends_in_separator(row: &str) -> bool {
    let row = row.trim_end_matches(' ');
    row.ends_with(|c| matches!(role(c), Role::Comma | Role::CellEnd))
}

/// A row's cells, with the empty ones. A separator in quotes parts nothing.
fn cells(row: &str, separator: char) -> Vec<&str> {
    let mut quoted = false;
    let ends_cell = |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    };
    row.split(ends_cell).map(trimmed).collect()
}

/// A row's words, whatever parts them.
fn words(row: &str) -> Vec<&str> {
    let words = row.split(ends_word).map(trimmed);
    words.filter(|word| !word.is_empty()).collect()
}

fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_wrapping(c))
}
