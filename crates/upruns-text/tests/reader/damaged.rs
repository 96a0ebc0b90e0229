//! The reader's rule as a property: a table with one damaged row gives the true column, a refusal,
//! or a note that names the damaged line. An undamaged one gives the true column and no note.

use crate::compare::Route;
use crate::writer::pick;
use fastrand::Rng;
use upruns_text::{Column, Layout, Note};

const TABLES: u64 = 500;
const NAME: &str = "score";
/// What the other columns hold. The later texts need quotes.
const TEXTS: [&str; 10] = [
    "Ann",
    "Bo Ek",
    "17",
    "2026-01-05",
    "Totally Green",
    "requests_total",
    "",
    "Lee, Ann; Jr",
    "5\" disk",
    "two\nlines",
];
const MISSING: [&str; 8] = ["", "\"\"", "absent", "<NA>", "NA", "-", "?", "#N/A"];

/// A table as its cells are written, quotes and all.
#[derive(Clone)]
struct Table {
    header: Option<Vec<String>>,
    rows: Vec<Vec<String>>,
    values: Vec<i64>,
    column: usize,
    separator: &'static str,
    line_end: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Damage {
    /// A quote opens a cell and is not closed, as in `"Ann`.
    StrayQuote,
    /// This row and the next have a cell that is only a quote.
    DittoMarks,
    MissingValue,
    /// The value has a separator between thousands, and no quotes.
    SplitValue,
    /// A cell with a separator has a space before its quote.
    SpaceBeforeQuote,
    LostCell,
    EmptyRow,
}

const DAMAGES: [Damage; 7] = [
    Damage::StrayQuote,
    Damage::DittoMarks,
    Damage::MissingValue,
    Damage::SplitValue,
    Damage::SpaceBeforeQuote,
    Damage::LostCell,
    Damage::EmptyRow,
];

impl Table {
    fn random(rng: &mut Rng) -> Table {
        let width = rng.usize(1..=4);
        let column = rng.usize(..width);
        let length = pick(rng, &[3, 5, 8, 40]);
        let mut values: Vec<i64> = (0..length).map(|_| rng.i64(100..900)).collect();
        // With the largest first, no value is the sum of those above.
        values[0] = 900;
        let quotes_all = rng.u8(..4) == 0;

        let mut rows = Vec::new();
        for value in &values {
            let mut row: Vec<String> = (0..width).map(|_| pick(rng, &TEXTS).into()).collect();
            row[column] = value.to_string();
            rows.push(row.iter().map(|cell| written(cell, quotes_all)).collect());
        }
        let mut names: Vec<String> = ["a", "b", "c", "d"][..width]
            .iter()
            .map(|&it| it.into())
            .collect();
        names[column] = NAME.into();
        Table {
            header: (rng.u8(..3) > 0).then_some(names),
            rows,
            values,
            column,
            separator: pick(rng, &[",", ";", "\t"]),
            line_end: pick(rng, &["\n", "\r\n", "\r"]),
        }
    }

    /// The text of the header and the first `rows` rows, with LF for line ends.
    fn text_of(&self, rows: usize) -> String {
        let lines = self.header.iter().chain(&self.rows[..rows]);
        lines.map(|row| row.join(self.separator) + "\n").collect()
    }

    fn text(&self) -> String {
        self.text_of(self.rows.len()).replace('\n', self.line_end)
    }

    /// Damages a row above the last, and returns the lines that the damage stands on.
    fn damage(&mut self, damage: Damage, rng: &mut Rng) -> Vec<usize> {
        // The first row is the hardest, since it could be a title or a header.
        let at = if rng.bool() {
            0
        } else {
            rng.usize(..self.rows.len() - 1)
        };
        let any_cell = rng.usize(..self.rows[at].len());
        let separator = self.separator;
        let row = &mut self.rows[at];
        match damage {
            Damage::StrayQuote => row[any_cell] = format!("\"{}", rng.u8(..)),
            Damage::DittoMarks => {
                row[any_cell] = "\"".into();
                self.rows[at + 1][any_cell] = "\"".into();
            }
            Damage::MissingValue => row[self.column] = pick(rng, &MISSING).into(),
            Damage::SplitValue => row[self.column] = format!("1{separator}234"),
            Damage::SpaceBeforeQuote => row[any_cell] = format!(" \"7{separator} 8\""),
            Damage::LostCell => {
                row.remove(any_cell);
                // An empty line in a table of several columns is no row, and cannot be missed.
                if *row == [""] {
                    row[0] = "Ann".into();
                }
            }
            Damage::EmptyRow => row.fill(String::new()),
        }
        let lines_in = |rows| self.text_of(rows).matches('\n').count();
        let damaged_rows = if damage == Damage::DittoMarks { 2 } else { 1 };
        (lines_in(at) + 1..=lines_in(at + damaged_rows)).collect()
    }

    /// Each way to choose the column.
    fn columns(&self) -> Vec<Column> {
        let mut columns = vec![(self.column + 1).to_string().parse().unwrap()];
        if self.header.is_some() {
            columns.push(Column::Name(NAME.into()));
        }
        columns
    }
}

fn written(cell: &str, quotes_all: bool) -> String {
    if quotes_all || cell.contains([',', ';', '"', '\n']) {
        format!("\"{}\"", cell.replace('"', "\"\""))
    } else {
        cell.into()
    }
}

/// Whether the note's words have `line N`, with this very number.
fn names_line(note: &Note, line: usize) -> bool {
    let text = note.to_string();
    let mut numbers = text.split("line ").skip(1).map(|rest| {
        let digits = rest.split(|c: char| !c.is_ascii_digit()).next();
        digits.unwrap_or_default()
    });
    numbers.any(|number| number == line.to_string())
}

#[test]
fn a_clean_table_gives_its_column_and_by_name_no_note() {
    for seed in 0..TABLES {
        let table = Table::random(&mut Rng::with_seed(seed));
        let text = table.text();
        for column in table.columns() {
            let outcome = Route::direct().read(text.as_bytes(), Layout::Column(&column));
            let (values, notes) = outcome.expect(&text);
            assert_eq!(values, table.values, "{text:?}, {column:?}");
            // By number, it is always a guess whether the first row is a header.
            let is_about_header =
                |note: &Note| matches!(column, Column::Number(_)) && names_line(note, 1);
            assert!(notes.iter().all(is_about_header), "{text:?}: {notes:?}");
        }
    }
}

#[test]
fn a_damaged_table_gives_its_column_or_a_refusal_or_a_note_on_the_line() {
    let mut noted = 0;
    for seed in 0..TABLES {
        let rng = &mut Rng::with_seed(seed);
        let clean = Table::random(rng);
        for damage in DAMAGES {
            let mut table = clean.clone();
            let lines = table.damage(damage, rng);
            let text = table.text();

            let columns = table.columns();
            let mut layouts: Vec<Layout> = columns.iter().map(Layout::Column).collect();
            if clean.rows[0].len() == 1 {
                layouts.push(Layout::Uncounted);
            }
            for layout in layouts {
                let Ok((values, notes)) = Route::direct().read(text.as_bytes(), layout) else {
                    continue;
                };
                if values != table.values {
                    let is_named = |note| lines.iter().any(|&line| names_line(note, line));
                    assert!(
                        notes.iter().any(is_named),
                        "{damage:?} on lines {lines:?} of {text:?}, {layout:?}: {notes:?}"
                    );
                    noted += 1;
                }
            }
        }
    }
    assert!(noted > TABLES, "only {noted} damaged tables got a note");
}
