//! Tells a table's total from its values, by the row's label and by the sum of the values above.

use super::rows::Row;
use crate::reader::error::{Cause, ReadError};
use crate::reader::note::{Lines, Note};

/// How many values must stand above an unlabelled row for it to be suspected as their sum. With
/// fewer, that happens by chance too often, as in 1, 2, 3.
const LEAST_SUMMED: usize = 3;
/// The words with which spreadsheets label a row that sums up the others, in lower case.
const LABEL_WORDS: [&str; 8] = [
    "total", "totals", "totalt", "totale", "subtotal", "sum", "average", "mean",
];

/// How plainly a row's text calls it a total, from the least to the most.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Label {
    /// No word does, as in `Totally Green` or `requests_total`.
    #[default]
    None,
    /// One word among others does, as in `Total points` or `Total Recall`.
    AmongWords,
    /// A cell says nothing else, as in `Grand total:`.
    Alone,
}

impl Label {
    fn of_row(row: &Row) -> Label {
        let labels = row.texts().map(|text| Label::of_cell(&text));
        labels.max().unwrap_or_default()
    }

    fn of_cell(text: &str) -> Label {
        let text = text.to_lowercase();
        let words: Vec<&str> = text
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !matches!(*word, "" | "grand"))
            .collect();
        if !words.iter().any(|word| LABEL_WORDS.contains(word)) {
            Label::None
        } else if words.len() == 1 {
            Label::Alone
        } else {
            Label::AmongWords
        }
    }
}

/// Watches a column for a row that is a total. To stay fast, it reads the labels only of the first
/// row, the last, and those that hold the sum so far.
#[derive(Default)]
pub struct Totals {
    count: usize,
    /// The sum of the values so far, wrapped around.
    sum: i64,
    /// Whether the latest value is the sum of those above it.
    last_is_sum: bool,
    first_line: u64,
    /// The first row's label. A later row with the same is not suspected, since all rows may have
    /// it.
    first_label: Label,
    /// The lines of rows that could be totals, and get a note.
    suspects: Lines,
}

impl Totals {
    /// How many values were added.
    pub fn count(&self) -> usize {
        self.count
    }

    /// Takes the next row and its value, and refuses it if it is plainly a total.
    #[inline]
    pub fn add(&mut self, row: &Row, value: i64) -> Result<(), ReadError> {
        self.last_is_sum = value == self.sum && value != 0;
        if self.count == 0 || self.last_is_sum {
            self.check_label(row)?;
        }
        self.count += 1;
        self.sum = self.sum.wrapping_add(value);
        Ok(())
    }

    #[cold]
    fn check_label(&mut self, row: &Row) -> Result<(), ReadError> {
        if self.count == 0 {
            self.first_line = row.line(0);
            self.first_label = Label::of_row(row);
            return Ok(());
        }
        match self.own_label(row) {
            Label::None => {}
            Label::AmongWords => self.suspects.add(row.line(0)),
            Label::Alone => return Err(Cause::TotalRow.at(row.whole_place())),
        }
        Ok(())
    }

    /// Judges the ends of the table, where a total is likeliest and weaker signs count.
    pub fn finish(mut self, last: &Row) -> Result<Option<Note>, ReadError> {
        if self.first_label == Label::Alone && Label::of_row(last) != Label::Alone {
            self.suspects.add(self.first_line);
        }
        let label = self.own_label(last);
        if self.last_is_sum && label != Label::None {
            return Err(Cause::TotalRow.at(last.whole_place()));
        }
        if label == Label::Alone || (self.last_is_sum && self.count > LEAST_SUMMED) {
            self.suspects.add(last.line(0));
        }
        Ok(self.suspects.note(Note::Total))
    }

    /// A row's label, if it is plainer than the first row's.
    fn own_label(&self, row: &Row) -> Label {
        match Label::of_row(row) {
            label if label > self.first_label => label,
            _ => Label::None,
        }
    }
}
