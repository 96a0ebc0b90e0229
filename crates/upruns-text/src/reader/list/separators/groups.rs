//! Finds consecutive numbers that could be the parts of one, as in `1,000` or `"3,5"`.

use super::word::Word;
use crate::reader::chars::{is_no_break_space, role, Role};
use crate::reader::error::{Cause, ReadError};
use crate::reader::number::{is_grouped, is_grouped_in_lakhs, MOST_GROUPS};
use crate::reader::place::Cursor;

/// What may stand inside one number.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Comma,
    /// A no-break space, or in quotes any space.
    Space,
}

/// The latest numbers that have nothing but one [`Mark`] between each two, such as `5,120,7`.
pub struct Groups {
    mark: Mark,
    /// Their text. It stops growing once they are too many to be one number.
    text: String,
    count: usize,
    start: Cursor,
    /// Whether they are in quotes, or follow a number with no comma between.
    is_set_off: bool,
}

impl Groups {
    pub fn new(mark: Mark) -> Groups {
        Groups {
            mark,
            text: String::new(),
            count: 0,
            start: Cursor::default(),
            is_set_off: false,
        }
    }

    /// Takes the next number. If it does not join those before, they are judged.
    pub fn add(&mut self, word: &Word, is_quoted: bool) -> Result<(), ReadError> {
        let joins = word.gap.only.is_some_and(|c| match self.mark {
            Mark::Comma => role(c) == Role::Comma,
            Mark::Space => is_no_break_space(c) || (is_quoted && c == ' '),
        });
        if !joins || self.count == 0 {
            let is_set_off = !word.gap.is_first && !word.gap.has_comma;
            self.end(is_set_off)?;
            self.start = word.start;
            self.is_set_off = is_set_off || is_quoted;
        } else if self.count < MOST_GROUPS {
            self.text.push(self.mark_char());
        }
        if self.count < MOST_GROUPS {
            self.text.push_str(&word.text);
        }
        self.count += 1;
        Ok(())
    }

    /// Refuses the numbers so far if they could be one. `is_set_off` tells that another follows,
    /// with no comma between.
    pub fn end(&mut self, is_set_off: bool) -> Result<(), ReadError> {
        if (2..=MOST_GROUPS).contains(&self.count) {
            // `3,5` and `5,12,120` are lists like any other, unless something else parts the values.
            let is_one_value = self.mark == Mark::Comma && (self.is_set_off || is_set_off);
            let has_decimals_or_lakhs = self.count == 2 || is_grouped_in_lakhs(&self.text);
            if is_grouped(&self.text, self.mark_char()) || (is_one_value && has_decimals_or_lakhs) {
                let place = self.start.place(&self.text);
                return Err(Cause::OneOrSeveral(place.text.clone()).at(place));
            }
        }
        self.text.clear();
        self.count = 0;
        Ok(())
    }

    fn mark_char(&self) -> char {
        match self.mark {
            Mark::Comma => ',',
            Mark::Space => ' ',
        }
    }
}
