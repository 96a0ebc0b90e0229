//! Refuses a row that could be a total: by its label, or by being the sum of the values above.

use super::row::Row;
use crate::reader::error::{Cause, ReadError};
use crate::reader::number;

/// How many values other than 0 must stand above a last row for their sum to be suspected without
/// a label. With fewer, it happens by chance too often, as in 1, 2, 3.
const LEAST_SUMMED: usize = 3;
/// What people and spreadsheets call a row that sums up the others. Letter case counts only outside
/// ASCII.
#[rustfmt::skip]
const LABELS: &[&str] = &[
    "total", "totals", "subtotal", "grand total", "class total", "total score", "total points",
    "sum", "average", "class average", "avg", "mean", "median",
    "totalt", "totale", "totaal", "summa", "summe", "somme", "gesamt", "razem", "celkem", "toplam",
    "Итого", "ИТОГО", "Всего", "合计", "总计", "合計", "總計", "平均", "합계",
];

/// Takes a column's rows in order.
#[derive(Default)]
pub struct Totals {
    /// The column, from 0.
    index: usize,
    /// How many values came so far, how many of them are not 0, and their sum, wrapped around.
    count: i64,
    summed: usize,
    sum: i64,
    /// The refusal for the first row with a label. It holds once some row has none, since in a table
    /// of nothing but totals they are the values.
    labelled: Option<ReadError>,
    has_unlabelled: bool,
    /// The refusal for the latest row, which holds if that is the last.
    if_last: Option<ReadError>,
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
        let refusal = || Cause::TotalOrValue(value).at(row.whole_place());
        if is_label(self.label_cell(row)) {
            self.labelled.get_or_insert_with(refusal);
        } else {
            self.has_unlabelled = true;
        }
        if let Some(refusal) = self.labelled.take_if(|_| self.has_unlabelled) {
            return Err(refusal);
        }

        self.if_last = None;
        if value == self.sum && self.summed > 1 && self.has_unlabelled {
            if self.has_label_among_words(row) {
                return Err(refusal());
            }
            self.if_last = self.could_be_unlabelled_total(row).then(refusal);
        }
        self.count += 1;
        self.summed += usize::from(value != 0);
        self.sum = self.sum.wrapping_add(value);
        Ok(())
    }

    pub fn finish(self) -> Result<(), ReadError> {
        self.if_last.map_or(Ok(()), Err)
    }

    /// The row's first filled cell beside the value, without what may decorate a label.
    #[inline]
    fn label_cell<'a>(&self, row: &'a Row) -> &'a [u8] {
        let is_decoration = |byte| matches!(byte, b' ' | b'"' | b':' | b'*');
        for index in (0..row.width()).filter(|&index| index != self.index) {
            let cell = row.bytes(index);
            let start = cell.iter().position(|&byte| !is_decoration(byte));
            let last = cell.iter().rposition(|&byte| !is_decoration(byte));
            if let (Some(start), Some(last)) = (start, last) {
                return &cell[start..=last];
            }
        }
        &[]
    }

    /// Whether the row is labelled like `Red Total`, and not like `Totally Green`.
    fn has_label_among_words(&self, row: &Row) -> bool {
        let label = self.label_cell(row);
        label.split(|&byte| byte == b' ').any(is_label)
    }

    /// Whether a row that holds the sum could be a total in any language. One that starts with its
    /// own number is not.
    fn could_be_unlabelled_total(&self, row: &Row) -> bool {
        let first = number::parse(&row.text(0));
        let is_numbered =
            self.index > 0 && (first == Ok(self.count) || first == Ok(self.count + 1));
        let is_blank = row.width() > 1 && self.label_cell(row).is_empty();
        !is_numbered && (is_blank || self.summed >= LEAST_SUMMED)
    }
}

#[inline]
fn is_label(text: &[u8]) -> bool {
    // Most rows start with a number or a short code, and are spared the search.
    let could_be = text.len() >= 3 && !text[0].is_ascii_digit();
    could_be
        && LABELS
            .iter()
            .any(|it| it.as_bytes().eq_ignore_ascii_case(text))
}
