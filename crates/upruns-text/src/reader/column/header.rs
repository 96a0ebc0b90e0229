//! Finds a column, and the row in which its values start, in a table's first rows.

use super::rows::Row;
use crate::excerpt::clipped;
use crate::reader::chars::is_sign;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{Column, Note};
use crate::reader::limits::MAX_TITLE_LINES;
use crate::reader::place::shown;
use crate::reader::words::{count_up_from, integer, is_missing_value};
use std::cmp::Reverse;

/// How many rows `find` wants: the titles, the header and a row of values.
pub const ROWS_NEEDED: usize = MAX_TITLE_LINES + 2;
/// From here on, a number that no column has is tried as a name, since years are common names.
const LEAST_YEAR: usize = 1000;
/// Characters shown of a header's names: a few lines of a terminal.
const NAMES_SHOWN: usize = 400;

pub struct Header {
    /// The column, from 0.
    pub index: usize,
    /// How many cells the header has, or else the first row of values.
    pub width: usize,
    /// How many rows stand above the values.
    pub rows_above: usize,
}

pub fn find(rows: &[Row], column: &Column, on_note: &dyn Fn(Note)) -> Result<Header, ReadError> {
    if rows.is_empty() {
        return Err(Cause::Empty.at(None));
    }
    let has_column = |number| rows.iter().any(|row| row.cells.len() >= number);
    let (header, titles) = match *column {
        Column::Name(ref name) => by_name(rows, name)?,
        Column::Number(number) => match number.get() {
            number if has_column(number) => by_number(rows, number - 1, on_note)?,
            year @ LEAST_YEAR.. => by_name(rows, &year.to_string())?,
            number => return Err(no_such_column(rows, &number.to_string())),
        },
    };
    if titles > 0 {
        let (lines, first) = (titles, rows[0].whole_place().text);
        on_note(Note::Titles { lines, first });
    }
    Ok(header)
}

/// Also returns how many rows were skipped as titles.
fn by_name(rows: &[Row], name: &str) -> Result<(Header, usize), ReadError> {
    let wanted = name.trim().to_lowercase();
    let matches = |row: &Row| -> Vec<usize> {
        let names = row.texts().enumerate();
        let matching = names.filter(|(_, text)| text.to_lowercase() == wanted);
        matching.map(|(index, _)| index).collect()
    };
    // A title may be the name too, so a row with other names beside it comes first.
    let with_name = (0..rows.len()).filter(|&at| !matches(&rows[at]).is_empty());
    let Some(at) = with_name.min_by_key(|&at| filled(&rows[at]) < 2) else {
        return Err(no_such_column(rows, name));
    };
    let indices = matches(&rows[at]);
    if let Some(&second) = indices.get(1) {
        let (wanted, names) = (shown(name), names(&rows[at]));
        return Err(Cause::DoubledName { wanted, names }.at(rows[at].place(second)));
    }
    let header = Header {
        index: indices[0],
        width: rows[at].cells.len(),
        rows_above: at + 1,
    };
    Ok((header, at))
}

/// Also returns how many rows were skipped, the header among them, since that is a guess here.
/// When in doubt a row counts as values, so that a bad first value is refused and not lost.
fn by_number(
    rows: &[Row],
    index: usize,
    on_note: &dyn Fn(Note),
) -> Result<(Header, usize), ReadError> {
    let could_be_values = |row: &Row| has_integer(row) || looks_like_value(&row.text(index));
    let is_title = |row: &&Row| match row.text(0).starts_with('#') {
        true => !looks_like_value(&row.text(index)),
        false => filled(row) == 1 && !could_be_values(row),
    };
    let titles = rows.iter().take_while(is_title).count();
    let (first, below) = rows[titles..].split_first().unwrap_or((&rows[0], &[]));
    let is_header = filled(first) > 0 && !could_be_values(first) || is_numeric_header(first, below);
    let rows_above = titles + usize::from(is_header);
    if rows_above >= rows.len() {
        return Err(Cause::OnlyTitles.at(rows[0].whole_place()));
    }
    let width = match rows[..rows_above].last() {
        Some(name) if index == 0 && could_name_one_number(name, first) => name.cells.len(),
        _ => first.cells.len(),
    };
    // Such as `name,2026`, or the `0,1` that pandas writes for columns without names.
    let could_be_names = filled(first) > integers(first)
        || first.text(0).is_empty()
        || count_up_from(0, first.texts());
    if !is_header && could_be_names {
        let line = first.line(0);
        on_note(Note::NoHeader { line });
    }
    let header = Header {
        index,
        width,
        rows_above,
    };
    Ok((header, rows_above))
}

/// Whether a row with numbers in it is a header all the same: the rows' own numbers start just
/// below it, or it is pandas' `,0,1` for columns without names.
fn is_numeric_header(row: &Row, below: &[Row]) -> bool {
    let (corner, labels) = (row.text(0), || below.iter().map(|row| row.text(0)));
    let is_numbered = count_up_from(0, labels()) || count_up_from(1, labels());
    let is_from_pandas = corner.is_empty() && count_up_from(0, row.texts().skip(1));
    let is_table = row.cells.len() >= 2 && below.len() >= 2;
    is_table && (is_numbered && integer(&corner).is_err() || is_from_pandas)
}

/// Whether two rows could be a single column, such as `price` above `12,50`. Its width is then the
/// name's, so that the row is refused as too wide and not read as 12.
fn could_name_one_number(name: &Row, below: &Row) -> bool {
    let is_name = !name.text(0).starts_with(['#', '`', '~']) && name.text(0) != "sep=";
    is_name && below.separator == ',' && integers(below) == below.cells.len()
}

/// Whether a cell was meant as a number, if only a wrong or missing one: `3.5`, `$5` or `NA`.
fn looks_like_value(text: &str) -> bool {
    let first_alphanumeric = text.chars().find(|c| c.is_alphanumeric());
    first_alphanumeric.is_some_and(char::is_numeric)
        || is_missing_value(text.trim_start_matches(is_sign))
}

fn no_such_column(rows: &[Row], wanted: &str) -> ReadError {
    // The header is likely the first row with the most text, and just above numbers.
    let likelihood = |&at: &usize| {
        let (row, next) = (&rows[at], rows.get(at + 1));
        let texts = filled(row) - integers(row);
        (
            texts,
            filled(row),
            next.is_some_and(has_integer),
            Reverse(at),
        )
    };
    let header = &rows[(0..rows.len()).max_by_key(likelihood).unwrap_or(0)];
    let (wanted, names) = (shown(wanted), names(header));
    Cause::NoSuchColumn { wanted, names }.at(None)
}

fn names(header: &Row) -> String {
    let names: Vec<String> = header.texts().map(|name| format!("`{name}`")).collect();
    clipped(&names.join(", "), NAMES_SHOWN)
}

/// How many of a row's cells are not empty.
fn filled(row: &Row) -> usize {
    row.texts().filter(|text| !text.is_empty()).count()
}

fn integers(row: &Row) -> usize {
    row.texts().filter(|text| integer(text).is_ok()).count()
}

fn has_integer(row: &Row) -> bool {
    integers(row) > 0
}
