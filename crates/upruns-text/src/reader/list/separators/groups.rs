//! Finds consecutive numbers that could be the parts of one, as in `1,000`, `1 000` or `12,5`.
//!
//! Once a mark has stood where no number could have it, as in `1,2,3` or `5 3`, it is the list's
//! separator, and joins no numbers anywhere.

use super::gap::{Gap, Mark};
use crate::reader::number::{is_grouped, is_grouped_in_lakhs, MOST_GROUPS};
use crate::reader::place::{Cursor, Place};

/// Takes a list's numbers in order.
#[derive(Default)]
pub struct Groups {
    by_mark: [Joined; Mark::ALL.len()],
}

/// The numbers that one mark joins.
#[derive(Default)]
struct Joined {
    is_separator: bool,
    /// The latest numbers with only the mark between each two, how many they are, and their start.
    text: String,
    count: usize,
    start: Cursor,
    /// The first such numbers that could be one.
    first: Option<Place>,
}

impl Groups {
    /// Whether `mark` has proved to be a separator.
    pub fn is_separator(&self, mark: Mark) -> bool {
        self.by_mark[mark as usize].is_separator
    }

    /// Takes the next number, and the gap before it.
    pub fn add(&mut self, gap: Gap, number: &str, start: Cursor) {
        self.by_mark[Mark::Space as usize].is_separator |= gap == Gap::Spaces;
        for (mark, joined) in Mark::ALL.into_iter().zip(&mut self.by_mark) {
            if joined.is_separator {
                continue;
            }
            if gap == Gap::Mark(mark) {
                joined.text.push(mark.char());
            } else {
                joined.end(mark);
                joined.start = start;
            }
            joined.text.push_str(number);
            joined.count += 1;
            joined.is_separator |= joined.count > MOST_GROUPS;
        }
    }

    /// The first numbers that could be one. `3,5` and `5 120` are lists like any other, so they
    /// count only if the list `is_mixed`: something else parts or encloses its values too.
    pub fn finish(&mut self, is_mixed: bool) -> Option<Place> {
        let mut by_mark = Mark::ALL.into_iter().zip(&mut self.by_mark);
        by_mark.find_map(|(mark, joined)| {
            joined.end(mark);
            let first = joined.first.take().filter(|_| !joined.is_separator)?;
            let has_thousands = mark != Mark::Space && is_grouped(&first.text, mark.char());
            (is_mixed || has_thousands).then_some(first)
        })
    }
}

impl Joined {
    fn end(&mut self, mark: Mark) {
        if self.count > 1 {
            let has_decimals = mark == Mark::Comma && self.count == 2;
            let text = &self.text;
            if has_decimals || is_grouped(text, mark.char()) || is_grouped_in_lakhs(text) {
                self.first.get_or_insert_with(|| self.start.place(text));
            } else {
                self.is_separator = true;
            }
        }
        self.text.clear();
        self.count = 0;
    }
}
