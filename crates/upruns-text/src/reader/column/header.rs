//! Finds a column, and the row in which its values start, in a table's first rows.

use super::row::Row;
use crate::excerpt::clipped;
use crate::reader::chars::{is_markup, trimmed};
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{Column, MAX_TITLE_LINES};
use crate::reader::note::Note;
use crate::reader::number::{self, is_grouped, is_missing, starts_like_number};
use crate::reader::place::{lossy, shown};
use std::ops::RangeInclusive;

/// How many rows `find` wants: the titles, the header and a row of values.
pub const ROWS_NEEDED: usize = MAX_TITLE_LINES + 2;
/// Numbers that are common in titles, and as the names of columns.
const YEARS: RangeInclusive<i64> = 1900..=2100;
/// From here on, a number that no column has is tried as a name.
const LEAST_NUMBER_AS_NAME: usize = 1000;
/// Characters shown of a header's names: a few lines of a terminal.
const NAMES_SHOWN: usize = 400;

/// Where a table's values are.
pub struct Header {
    /// The column, from 0.
    pub index: usize,
    /// How many rows stand above the values.
    pub rows_above: usize,
    /// How many cells the header has, or else the first row of values.
    pub width: usize,
    /// What was skipped.
    pub notes: Vec<Note>,
}

/// Finds `column` in a table's first `rows`.
pub fn find(rows: &[Row], column: &Column) -> Result<Header, ReadError> {
    if rows.is_empty() {
        return Err(Cause::Empty.at(None));
    }
    let texts = rows.iter().map(Row::texts).collect();
    let top = FirstRows { rows, texts };
    let number = match column {
        Column::Name(name) => return top.find_name(name),
        Column::Number(number) => number.get(),
    };
    if rows.iter().any(|row| row.width() >= number) {
        top.find_index(number - 1)
    } else if number >= LEAST_NUMBER_AS_NAME {
        top.find_name(&number.to_string())
    } else {
        Err(top.no_such_column(&number.to_string()))
    }
}

/// A table's first rows, of which there is at least one.
struct FirstRows<'a> {
    rows: &'a [Row],
    /// The text of each of their cells.
    texts: Vec<Vec<String>>,
}

impl FirstRows<'_> {
    /// The column whose header has this name.
    fn find_name(&self, name: &str) -> Result<Header, ReadError> {
        let wanted = name.trim().to_lowercase();
        let is_name = |text: &str| text.to_lowercase() == wanted;
        // numpy writes its header as a comment: `# score,time`.
        let is_commented = |text: &str| text.starts_with('#') && is_name(trimmed(&text[1..]));
        let Some((at, columns)) = self.search(is_name).or_else(|| self.search(is_commented)) else {
            return Err(self.no_such_column(name));
        };
        if let Some(&second) = columns.get(1) {
            let cause = Cause::DoubledName {
                wanted: shown(name),
                names: self.names(at),
            };
            return Err(cause.at(self.rows[at].place(second)));
        }
        // Sorting a table can move its header down among the values.
        let index = columns[0];
        if at > 0 && !self.rows[at].follows_empty_row && !self.is_comment(at - 1) {
            let above = &self.rows[at - 1];
            let has_value = number::parse(&above.text(index)).is_ok_and(|it| !YEARS.contains(&it));
            if has_value && above.width() == self.rows[at].width() {
                let place = above.whole_place();
                return Err(Cause::TitleOrValue(place.text.clone()).at(place));
            }
        }
        Ok(self.header(index, at, true))
    }

    /// The first row with a cell that `matches`, and the columns of all such cells in it. A title
    /// may be the name too, so a row with other names beside it comes first.
    fn search(&self, matches: impl Fn(&str) -> bool) -> Option<(usize, Vec<usize>)> {
        let mut alone = None;
        for (at, row) in self.texts.iter().enumerate() {
            let columns: Vec<usize> = (0..row.len()).filter(|&it| matches(&row[it])).collect();
            if columns.is_empty() {
                continue;
            }
            if filled(row).count() > 1 {
                return Some((at, columns));
            }
            alone.get_or_insert((at, columns));
        }
        alone
    }

    /// The column at `index`, below any titles and any header.
    fn find_index(&self, index: usize) -> Result<Header, ReadError> {
        let at = self.count_titles(index);
        let only_titles = || Cause::OnlyTitles.at(self.rows[0].whole_place());
        let row = self.rows.get(at).ok_or_else(only_titles)?;
        if self.is_header(at, index)? {
            self.rows.get(at + 1).ok_or_else(only_titles)?;
            let mut header = self.header(index, at, true);
            header.notes.push(Note::Header(row.place(index)));
            return Ok(header);
        }
        let is_one_number = |row: &Row| is_grouped(trimmed(&lossy(row.whole())), ',');
        let names_separator = self.rows[0].whole().starts_with(b"sep=");
        if index == 0 && !names_separator && self.rows[at..].iter().all(is_one_number) {
            let place = row.whole_place();
            return Err(Cause::OneOrSeveral(place.text.clone()).at(place));
        }
        Ok(self.header(index, at, false))
    }

    /// How many rows at the top are titles: comments, and single cells of text that are no row of
    /// the table with its other cells missing. They are none if they stand above a header, or above
    /// an empty row, or lack the separators to reach the column.
    fn count_titles(&self, index: usize) -> usize {
        let is_lone_text = |at: usize| {
            let row = &self.texts[at];
            filled(row).count() == 1 && numbers(row).is_empty() && !could_be_value(cell(row, index))
        };
        let is_comment = |at| self.is_comment(at) && !could_be_value(cell(&self.texts[at], index));
        let candidates = (0..self.rows.len()).take_while(|&at| is_comment(at) || is_lone_text(at));
        let end = candidates.count();
        if end < self.rows.len() && self.is_header(end, index).unwrap_or(false) {
            return end;
        }
        let is_sure = |&at: &usize| {
            let is_above_gap = self.rows.get(at + 1).is_some_and(|it| it.follows_empty_row);
            is_comment(at) || is_above_gap || self.rows[at].width() <= index
        };
        (0..end).take_while(is_sure).count()
    }

    /// Whether the row `at` is the header: it has no numbers, or only such as name columns.
    fn is_header(&self, at: usize, index: usize) -> Result<bool, ReadError> {
        let (row, below) = (&self.texts[at], &self.texts[at + 1..]);
        let own = numbers(row);
        let starts_with_number = |row: &Vec<String>| number::parse(&row[0]).is_ok();
        // pandas numbers nameless columns from 0, and people their rounds or tasks from 1.
        let counts_up = are_consecutive(&own) && matches!(own[..], [0, ..] | [1, _, ..]);
        let could_be_names = are_years(&own) || counts_up;
        let name = cell(row, index);
        if !name.is_empty() && !could_be_value(name) {
            return Ok(own.is_empty() || (could_be_names && !starts_with_number(row)));
        }
        if number::parse(name).is_err() || below.is_empty() {
            // pandas leaves the name of its first column empty.
            let has_other_names = own.is_empty() && filled(row).next().is_some();
            return Ok(index == 0 && name.is_empty() && has_other_names);
        }

        // The column starts with a number, so only the other cells can show a header.
        let names_first_column = !starts_with_number(row) && below.iter().all(starts_with_number);
        let has_years_below = below.iter().any(|it| are_years(&numbers(it)));
        let alone_has_years = row.len() > 1 && are_years(&own) && !has_years_below;
        let has_years_in_turn = alone_has_years && own.len() > 1 && are_consecutive(&own);
        if has_years_in_turn || (names_first_column && could_be_names) {
            return Ok(true);
        }
        let numbers_columns = match own[..] {
            [0, _, ..] => counts_up && own.len() == row.len(),
            [1, _, _, ..] => counts_up && !starts_with_number(row),
            _ => false,
        };
        if names_first_column || alone_has_years || numbers_columns {
            return Err(Cause::HeaderOrValues.at(self.rows[at].whole_place()));
        }
        Ok(false)
    }

    fn is_comment(&self, at: usize) -> bool {
        let first = &self.texts[at][0];
        first.starts_with('#') || is_markup(first)
    }

    /// The column `index` of a table that starts with the row `at`.
    fn header(&self, index: usize, at: usize, has_names: bool) -> Header {
        let mut notes = Vec::new();
        if at > 0 {
            let titles = self.rows[..at].iter().map(Row::whole_place);
            notes.push(Note::Titles(titles.collect()));
        }
        Header {
            index,
            rows_above: at + usize::from(has_names),
            width: self.rows[at].width(),
            notes,
        }
    }

    /// The refusal for a column that was not found, with the names of the first row that has the
    /// most.
    fn no_such_column(&self, wanted: &str) -> ReadError {
        let names = |&at: &usize| filled(&self.texts[at]).count() - numbers(&self.texts[at]).len();
        // `max_by_key` keeps the last of equals.
        let at = (0..self.rows.len()).rev().max_by_key(names).unwrap_or(0);
        let is_utf8 = |row: &Row| str::from_utf8(row.whole()).is_ok();
        let cause = if !wanted.is_ascii() && !self.rows[..=at].iter().all(is_utf8) {
            let wanted = shown(wanted);
            Cause::NamesNotUtf8 { wanted }
        } else {
            let (wanted, names) = (shown(wanted), self.names(at));
            Cause::NoSuchColumn { wanted, names }
        };
        cause.at(None)
    }

    /// The cells of the row `at`, as a message lists them.
    fn names(&self, at: usize) -> String {
        let names: Vec<String> = self.texts[at].iter().map(|it| format!("`{it}`")).collect();
        clipped(&names.join(", "), NAMES_SHOWN)
    }
}

/// A row's cell, which is empty past the row's end.
fn cell(row: &[String], index: usize) -> &str {
    row.get(index).map_or("", String::as_str)
}

fn filled(row: &[String]) -> impl Iterator<Item = &String> {
    row.iter().filter(|cell| !cell.is_empty())
}

fn numbers(row: &[String]) -> Vec<i64> {
    row.iter().flat_map(|cell| number::parse(cell)).collect()
}

/// Whether a cell was meant as a number, if only a wrong or missing one: `3.5`, `$5` or `NA`.
fn could_be_value(cell: &str) -> bool {
    starts_like_number(cell) || (!cell.is_empty() && is_missing(cell))
}

fn are_years(numbers: &[i64]) -> bool {
    !numbers.is_empty() && numbers.iter().all(|number| YEARS.contains(number))
}

fn are_consecutive(numbers: &[i64]) -> bool {
    let follows = |pair: &[i64]| pair[0].checked_add(1) == Some(pair[1]);
    numbers.windows(2).all(follows)
}
