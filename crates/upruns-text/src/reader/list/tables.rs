//! Tells a table from a list, by a text's first lines.

use super::chunks::HEAD_BYTES;
use super::groups::Joiner;
use super::lexer::Lexer;
use super::lines::{cells, lines, split_titles, trimmed, words};
use crate::reader::chars::{role, Role, CELL_SEPARATORS};
use crate::reader::error::{Cause, Clue};
use crate::reader::limits::MAX_TITLE_LINES;
use crate::reader::place::{shown, Place, Position};
use crate::reader::words::{count_up_from, integer, is_digits};

/// What a text looks like that was read as a list.
pub enum Look {
    List,
    /// It could as well be a table.
    Doubtful,
    /// It is plainly a table, and this is its first row.
    Table(Clue, Place),
}

/// Judges a text that was read to its end, by its first [`HEAD_BYTES`].
pub fn look(head: &[u8]) -> Look {
    let text = String::from_utf8_lossy(head);
    let mut lines = lines(&text);
    if head.len() == HEAD_BYTES {
        // It may be cut short.
        lines.pop();
    }
    let (titles, rows) = split_titles(&lines);
    if let Some(clue) = sure_clue(titles, rows) {
        let start = rows[0].as_ptr().addr() - text.as_ptr().addr();
        let first_row = Position::default().place(&text, start..start + rows[0].len());
        Look::Table(clue, first_row)
    } else if could_be_table(titles, rows) || rows.len() > 2 && split_numbers(rows).is_some() {
        Look::Doubtful
    } else {
        Look::List
    }
}

/// What a refused text may have been meant as. This only picks a hint, so weak signs will do.
pub fn clue_for_refusal(head: &[u8]) -> Option<Clue> {
    let text = String::from_utf8_lossy(head);
    let lines = lines(&text);
    // The reader may have stopped in the middle of a later line.
    let first_lines = &lines[..lines.len().min(MAX_TITLE_LINES + 10)];
    let (titles, rows) = split_titles(first_lines);
    // A count may stand above a table, and a footer below.
    let has_count = rows.first().is_some_and(|row| words(row).len() == 1);
    let body = &rows[usize::from(has_count)..];
    // Rows that start with text pass for titles, so try any two lines.
    let has_equal_rows = could_be_table(titles, body)
        || !is_bracketed(rows) && first_lines.windows(2).any(|two| could_be_table(&[], two));
    sure_clue(titles, rows)
        .or_else(|| sure_clue(titles, &body[..body.len().min(3)]))
        .or(has_equal_rows.then_some(Clue::EqualRows))
        .or_else(|| column_name(titles, rows))
        .or_else(|| (lines[titles.len()..].iter()).find_map(|row| digit_groups(row)))
}

/// The rules by which a text is refused.
fn sure_clue(titles: &[&str], rows: &[&str]) -> Option<Clue> {
    if rows.len() < 2 || is_bracketed(rows) {
        None
    } else if has_pandas_header(rows) {
        Some(Clue::Header)
    } else if is_wrapped(rows) {
        // A table's last column may be empty, but it takes both signs to be sure of that.
        (has_header(titles, rows) && are_numbered(rows)).then_some(Clue::Header)
    } else if has_header(titles, rows) {
        Some(Clue::Header)
    } else if are_numbered(rows) {
        Some(Clue::NumberedRows)
    } else {
        number_per_row(rows)
    }
}

/// The rules by which a text gets a note.
fn could_be_table(titles: &[&str], rows: &[&str]) -> bool {
    let are_equally_wide = |&separator: &char| width(rows, |row| cells(row, separator)).is_some();
    (rows.len() >= 2 && !is_bracketed(rows))
        && (has_header(titles, rows)
            || has_printed_header(titles, rows)
            || !is_wrapped(rows) && CELL_SEPARATORS.iter().any(are_equally_wide))
}

fn is_bracketed(rows: &[&str]) -> bool {
    let has_bracket = |row: &&str| row.contains(|c| matches!(role(c), Role::Open(_)));
    rows.first().is_some_and(has_bracket)
}

/// Whether all rows but the last end in a separator, which is how programs wrap a long list.
fn is_wrapped(rows: &[&str]) -> bool {
    let is_separator = |c| matches!(role(c), Role::Comma | Role::CellEnd);
    (rows.iter().rev().skip(1)).all(|row| row.trim_end_matches(' ').ends_with(is_separator))
}

/// How many cells each row has, if all have equally many, and several.
fn width<'a>(rows: &[&'a str], split: impl Fn(&'a str) -> Vec<&'a str>) -> Option<usize> {
    let width = split(rows[0]).len();
    (width >= 2 && rows.iter().all(|row| split(row).len() == width)).then_some(width)
}

/// Whether a title has several names, and as many cells as each of the first two rows.
fn has_header(titles: &[&str], rows: &[&str]) -> bool {
    let is_header = |title: &str, separator| {
        let names = cells(title, separator);
        // pandas leaves the first name out.
        let has_names = names[1..].iter().any(|name| !name.is_empty());
        let is_prose = title.starts_with('#') && names[1..].concat().contains(' ');
        let cells_below = || width(&rows[..2], |row| cells(row, separator));
        has_names && !is_prose && cells_below() == Some(names.len())
    };
    (titles.iter()).any(|title| CELL_SEPARATORS.iter().any(|&c| is_header(title, c)))
}

/// Whether the last title has a word for each column, or for each but the rows' labels.
fn has_printed_header(titles: &[&str], rows: &[&str]) -> bool {
    let title = titles.last().filter(|title| !title.starts_with('#'));
    title.is_some_and(|title| {
        let names = words(title).len();
        width(rows, words).is_some_and(|width| width == names || width == names + 1)
    })
}

/// pandas numbers nameless columns from 0, and leaves a gap above the rows' labels: `,0,1`.
fn has_pandas_header(rows: &[&str]) -> bool {
    (rows.len() >= 3 && rows[0].starts_with([',', ';', '\t', ' ']))
        && count_up_from(0, words(rows[0]).into_iter())
        && width(&rows[1..], words) == Some(words(rows[0]).len() + 1)
}

/// Whether three or more rows of several cells are equally wide, and count up from 0 or 1.
fn are_numbered(rows: &[&str]) -> bool {
    let numbered_by = |split: &dyn Fn(&str) -> Vec<&str>| {
        let firsts = || rows.iter().map(|row| split(row)[0]);
        width(rows, split).is_some() && (count_up_from(0, firsts()) || count_up_from(1, firsts()))
    };
    let by_separator = |&separator: &char| numbered_by(&|row| cells(row, separator));
    rows.len() >= 3 && (numbered_by(&words) || CELL_SEPARATORS.iter().any(by_separator))
}

/// Finds a column with several numbers such as `12,50` or `1 000`.
fn number_per_row(rows: &[&str]) -> Option<Clue> {
    let split = split_numbers(rows)?;
    // Rows such as `500 300` are how a list of three-digit values is wrapped.
    let is_value = |word: &str| matches!(integer(word), Ok(100..=999));
    let is_list = split.iter().all(|row| row.split(' ').all(is_value));
    (split.len() >= 2 && !is_list).then(|| Clue::NumberPerRow(shown(split[0])))
}

/// The rows with a decimal comma or groups, if there are some and all others are one integer.
fn split_numbers<'a>(rows: &[&'a str]) -> Option<Vec<&'a str>> {
    let is_one_number = |row: &&str| {
        let fraction = row.split_once(',').filter(|(_, digits)| is_digits(digits));
        let whole = fraction.map_or(*row, |(whole, _)| whole);
        Joiner::Comma.could_join(row, true) || Joiner::Space.could_join(whole, true)
    };
    let rows = rows.iter().map(|row| trimmed(row));
    let split: Vec<&str> = rows.filter(|row| integer(row).is_err()).collect();
    (!split.is_empty() && split.iter().all(is_one_number)).then_some(split)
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
