//! Refuses a row that could be a total: by its label, or by being the sum of the values above.

use super::row::Row;
use crate::reader::error::{Cause, ReadError};
use crate::reader::number;

/// How many values other than 0 must stand above a last row for their sum to be suspected without
/// a label. With fewer, it happens by chance too often, as in 1, 2, 3.
const LEAST_SUMMED: usize = 3;
/// What people and spreadsheets call a row that sums up the others. Letter case counts only outside
/// ASCII. `Points Possible` is the row of a Canvas gradebook.
#[rustfmt::skip]
const LABELS: &[&str] = &[
    "total", "totals", "subtotal", "sub-total", "grand total", "total score", "total points",
    "sum", "all", "overall", "average", "avg", "mean", "median", "maximum", "minimum",
    "points possible",
    "totalt", "totale", "totaal", "summa", "summe", "suma", "somme", "gesamt", "gesamtergebnis",
    "razem", "celkem", "toplam", "medel", "mittelwert", "durchschnitt", "moyenne", "promedio",
    "Итого", "ИТОГО", "Всего", "合计", "总计", "总分", "合計", "總計", "平均", "平均分", "합계",
];

/// Takes a column's rows in order.
#[derive(Default)]
pub struct Totals {
    /// The column, from 0.
    index: usize,
    /// How many rows came so far.
    count: i64,
    /// The latest value, and the sum of those above it, wrapped around.
    value: i64,
    sum_above: i64,
    /// How many of those above are not 0.
    summed: usize,
    /// The refusal for the first row with a label. It holds once some row has none, since in a table
    /// of nothing but totals they are the values.
    labelled: Option<ReadError>,
    has_unlabelled: bool,
    first_has_label_word: bool,
}

impl Totals {
    pub fn new(index: usize) -> Totals {
        Totals {
            index,
            ..Totals::default()
        }
    }

    /// Takes the next row and its value.
    #[inline]
    pub fn add(&mut self, row: &Row, value: i64) -> Result<(), ReadError> {
        self.sum_above = self.sum_above.wrapping_add(self.value);
        self.summed += usize::from(self.value != 0);
        self.value = value;
        self.count += 1;

        let label = self.label(row);
        self.first_has_label_word |= self.count == 1 && has_label_word(label);
        let is_labelled = is_label(label) || (self.is_sum(2) && has_label_word(label));
        self.has_unlabelled |= !is_labelled;
        if is_labelled && self.labelled.is_none() {
            self.labelled = Some(self.refusal(row));
        }
        match self.labelled.take_if(|_| self.has_unlabelled) {
            Some(refusal) => Err(refusal),
            None => Ok(()),
        }
    }

    /// Checks the `last` row, for which less is enough: one word of a label, or the sum alone. A row
    /// that starts with its own number is one like the others.
    pub fn finish(&self, last: &Row) -> Result<(), ReadError> {
        let first_cell = number::parse(&last.text(0));
        let own_numbers = [Ok(self.count - 1), Ok(self.count)];
        if !self.has_unlabelled || (self.index > 0 && own_numbers.contains(&first_cell)) {
            return Ok(());
        }
        let filled = last.texts().iter().filter(|it| !it.is_empty()).count();
        let is_blank = last.width() > 1 && filled == 1;
        let is_labelled = has_label_word(self.label(last)) && !self.first_has_label_word;
        if is_labelled || self.is_sum(if is_blank { 2 } else { LEAST_SUMMED }) {
            return Err(self.refusal(last));
        }
        Ok(())
    }

    /// Whether the latest value is the sum of those above, and at least this many are not 0.
    fn is_sum(&self, least_summed: usize) -> bool {
        self.value == self.sum_above && self.summed >= least_summed
    }

    #[cold]
    fn refusal(&self, row: &Row) -> ReadError {
        Cause::TotalOrValue(self.value).at(row.whole_place())
    }

    /// The row's first cell that starts with text, without what may decorate a label.
    #[inline]
    fn label<'a>(&self, row: &'a Row) -> &'a [u8] {
        let is_text = |byte: &u8| byte.is_ascii_alphabetic() || !byte.is_ascii();
        for index in (0..row.width()).filter(|&index| index != self.index) {
            let cell = row.bytes(index);
            if cell.first().is_some_and(u8::is_ascii_digit) {
                continue;
            }
            if let Some(start) = cell.iter().position(is_text) {
                let last = cell.iter().rposition(is_text).unwrap_or(start);
                return &cell[start..=last];
            }
        }
        &[]
    }
}

#[inline]
fn is_label(text: &[u8]) -> bool {
    // Short codes are spared the search.
    let is_same = |label: &&str| label.as_bytes().eq_ignore_ascii_case(text);
    text.len() >= 3 && LABELS.iter().any(is_same)
}

/// Whether `text` is like `Red Total` or `Sum of scores`, and not a name like `Total Recall`.
fn has_label_word(text: &[u8]) -> bool {
    let words: Vec<&[u8]> = text.split(|&byte| byte == b' ').collect();
    match words[..] {
        [.., last] if is_label(last) => true,
        [first, second, ..] => {
            is_label(first) && !second.first().is_some_and(u8::is_ascii_uppercase)
        }
        _ => false,
    }
}
