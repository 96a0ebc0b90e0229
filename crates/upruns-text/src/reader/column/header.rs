//! Finds a column, and the row in which its values start, in a table's first rows.

use super::rows::Row;
use crate::excerpt::clipped;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{Column, MAX_TITLE_LINES};
use crate::reader::note::Note;
use crate::reader::place::shown;
use crate::reader::structure::{self, cell, filled_cells, integer_cells};
use crate::reader::words::{is_integer, trimmed, GroupSeparator};

/// How many rows `find` wants: the titles, the header and a row of values.
pub const ROWS_NEEDED: usize = MAX_TITLE_LINES + 2;
/// From here on, a number that no column has is tried as a name, since years are common names.
const LEAST_NUMBER_AS_NAME: usize = 1000;
/// Characters shown of a header's names: a few lines of a terminal.
const NAMES_SHOWN: usize = 400;

/// Where a table's values are, and how wide its rows should be.
#[derive(Clone, Copy)]
pub struct Header {
    /// The column, from 0.
    pub index: usize,
    /// How many rows stand above the values.
    pub rows_above: usize,
    /// How many cells the header has, or else the first row of values. Any more must be empty.
    pub width: usize,
    /// How many cells most rows have. They may leave out the header's nameless last cells, or end
    /// in a separator that it lacks.
    pub usual_width: usize,
    /// Whether the table has a header at all.
    has_names: bool,
}

impl Header {
    /// Whether a row of this many cells needs no note.
    pub fn expects_width(&self, cells: usize) -> bool {
        cells == self.usual_width || (self.has_names && cells == self.width)
    }
}

/// Finds `column` in a table's first `rows`, and tells `on_note` what it skipped or guessed.
pub fn find(rows: &[Row], column: &Column, on_note: &dyn Fn(Note)) -> Result<Header, ReadError> {
    if rows.is_empty() {
        return Err(Cause::Empty.at(None));
    }
    let top = FirstRows {
        rows,
        texts: rows.iter().map(|row| row.texts().collect()).collect(),
        on_note,
    };
    let number = match column {
        Column::Name(name) => return top.find_name(name),
        Column::Number(number) => number.get(),
    };
    if rows.iter().any(|row| row.cells.len() >= number) {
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
    on_note: &'a dyn Fn(Note),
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
        let row = &self.rows[at];
        if let Some(&second) = columns.get(1) {
            let cause = Cause::DoubledName {
                wanted: shown(name),
                names: self.names(at),
            };
            return Err(cause.at(row.place(second)));
        }
        let header = self.below_header(at, columns[0]);

        // A name that was split in two moves the later names away from their columns.
        if let Some(split) = row.first_late_quote() {
            let is_as_wide = |below: &Row| below.cells.len() == header.width;
            if split < header.index && !self.rows[at..].iter().all(is_as_wide) {
                return Err(Cause::SpaceBeforeQuote.at(row.place(split)));
            }
        }
        self.note_titles(at);
        Ok(header)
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
            if filled_cells(row) > 1 {
                return Some((at, columns));
            }
            alone.get_or_insert((at, columns));
        }
        alone
    }

    /// The column at `index`. Without a name to look for, where its values start is a guess.
    fn find_index(&self, index: usize) -> Result<Header, ReadError> {
        let only_titles = || Cause::OnlyTitles.at(self.rows[0].whole_place());
        let is_title = |row: &Vec<String>| structure::is_title(row, index);
        let Some(at) = self.texts.iter().position(|row| !is_title(row)) else {
            return Err(only_titles());
        };
        let row = &self.texts[at];
        let below = &self.texts[at + 1..];
        let line = self.rows[at].line(0);

        if structure::is_header(row, below, index) {
            if below.is_empty() {
                return Err(only_titles());
            }
            self.note_titles(at);
            let name = shown(cell(row, index));
            (self.on_note)(Note::Header { line, name });
            return Ok(self.below_header(at, index));
        }
        self.note_titles(at);
        if structure::could_be_header(row) {
            (self.on_note)(Note::NoHeader { line });
        }
        if index == 0 && at > 0 && self.could_name_one_number(at - 1) {
            return Ok(self.below_header(at - 1, index));
        }
        self.check_thousands(at)?;
        Ok(Header {
            index,
            rows_above: at,
            width: row.len(),
            usual_width: self.commonest_width(at).unwrap_or(row.len()),
            has_names: false,
        })
    }

    /// The column `index` of a table whose header is the row `at`.
    fn below_header(&self, at: usize, index: usize) -> Header {
        let names = &self.texts[at];
        let last_name = names.iter().rposition(|name| !name.is_empty());
        let named_width = last_name.map_or(0, |last| last + 1);
        let commonest_width = self.commonest_width(at + 1).unwrap_or(names.len());
        Header {
            index,
            rows_above: at + 1,
            width: names.len(),
            usual_width: commonest_width.max(named_width),
            has_names: true,
        }
    }

    /// The number of cells that the most rows have, from the row `start` on. The least wins a tie.
    fn commonest_width(&self, start: usize) -> Option<usize> {
        let mut widths: Vec<usize> = self.texts[start..].iter().map(Vec::len).collect();
        widths.sort_unstable();
        let equal_widths = widths.chunk_by(|left, right| left == right);
        let longest = equal_widths.rev().max_by_key(|equal| equal.len())?;
        Some(longest[0])
    }

    /// Whether the title `at` and the row below could be a single column, such as `price` above
    /// `12,50`. With that title as the header, the row is refused as too wide and not read as 12.
    fn could_name_one_number(&self, at: usize) -> bool {
        let title = cell(&self.texts[at], 0);
        let is_name = !title.starts_with(['#', '`', '~']) && title != "sep=";
        let below = &self.texts[at + 1];
        is_name && self.rows[at].separator == ',' && integer_cells(below) == below.len()
    }

    /// Checks whether the rows from `start` on could be a single column with commas between
    /// thousands. That is refused if some rows have no comma, and otherwise gets a note.
    fn check_thousands(&self, start: usize) -> Result<(), ReadError> {
        let rows = &self.rows[start..];
        let mut grouped = Vec::new();
        for row in rows {
            let text = row.joined_cells();
            if row.cells.len() > 1 && GroupSeparator::Comma.could_join(trimmed(&text), false) {
                grouped.push(row);
            } else if !is_integer(trimmed(&text)) {
                return Ok(());
            }
        }
        let Some(first) = grouped.first() else {
            return Ok(());
        };
        let place = first.whole_place();
        if grouped.len() < rows.len() {
            return Err(Cause::Ambiguous(place.text.clone()).at(place));
        }
        (self.on_note)(Note::SplitNumber(place.line.into()));
        Ok(())
    }

    /// Names the first `count` rows as skipped.
    fn note_titles(&self, count: usize) {
        if count > 0 {
            let titles = self.rows[..count].iter().map(|it| it.whole_place().into());
            (self.on_note)(Note::Titles(titles.collect()));
        }
    }

    /// The refusal for a column that was not found. It blames what hides the name, if anything does.
    fn no_such_column(&self, wanted: &str) -> ReadError {
        let at = structure::likeliest_header(&self.texts);
        let header = &self.rows[at];
        let is_utf8 = |row: &Row| row.cells.iter().all(|it| str::from_utf8(it).is_ok());
        if !wanted.is_ascii() && !self.rows[..=at].iter().all(is_utf8) {
            let wanted = shown(wanted);
            return Cause::NamesNotUtf8 { wanted }.at(None);
        }
        if let Some(split) = header.first_late_quote() {
            return Cause::SpaceBeforeQuote.at(header.place(split));
        }
        for row in &self.rows[..=at] {
            if let Some(joined) = row.first_multiline_cell() {
                let text = row.text(joined);
                let mut parts = text.split([row.separator, '\n']);
                if parts.any(|part| trimmed(part).eq_ignore_ascii_case(wanted)) {
                    (self.on_note)(Note::QuoteJoinsLines(row.line(joined).into()));
                }
            }
        }
        let cause = Cause::NoSuchColumn {
            wanted: shown(wanted),
            names: self.names(at),
        };
        cause.at(None)
    }

    /// The cells of the row `at`, as a message lists them.
    fn names(&self, at: usize) -> String {
        let names: Vec<String> = self.texts[at].iter().map(|it| format!("`{it}`")).collect();
        clipped(&names.join(", "), NAMES_SHOWN)
    }
}
