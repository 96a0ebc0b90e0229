//! Finds consecutive numbers that could be the parts of one, as in `1,000` or `"3,5"`.

use crate::reader::chars::{is_invisible, is_quote, Role};
use crate::reader::words::{GroupSeparator, MOST_GROUPS};

/// The latest numbers that have nothing but one separator between each two, such as `5,120,7`.
#[derive(Clone, Default)]
pub struct JoinedNumbers {
    separator: GroupSeparator,
    /// Their text. It stops growing once it is too long to be one number.
    text: String,
    numbers: usize,
    ends_in_separator: bool,
    ends_in_quote: bool,
    /// Whether they start a spreadsheet's cell.
    starts_cell: bool,
}

impl JoinedNumbers {
    pub fn new(separator: GroupSeparator) -> JoinedNumbers {
        JoinedNumbers {
            separator,
            ..JoinedNumbers::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.numbers == 0
    }

    /// Takes a number, with its quotes.
    pub fn push_number(&mut self, word: &str, starts_cell: bool, ends_in_quote: bool) {
        if self.is_empty() {
            self.starts_cell = starts_cell;
        }
        self.push(word);
        self.numbers += 1;
        self.ends_in_separator = false;
        self.ends_in_quote = ends_in_quote;
    }

    /// Looks at the next token, before any `push_number` of it. If the numbers end there and
    /// could be a single one, returns their text.
    pub fn advance(&mut self, role: Role, token: &str) -> Option<String> {
        if self.is_empty() {
            return None;
        }
        if self.ends_in_separator {
            let visible = token.trim_start_matches(is_invisible);
            if role == Role::Word && visible.starts_with(|c| !is_quote(c)) {
                return None;
            }
        } else if !self.ends_in_quote && token.starts_with(|c| self.separator.matches(c)) {
            self.push(token);
            self.ends_in_separator = true;
            return None;
        }
        let is_cell = self.starts_cell || (role == Role::CellEnd && !self.ends_in_separator);
        let could_be_one = (2..=MOST_GROUPS).contains(&self.numbers)
            && self.separator.could_join(&self.text, is_cell);
        let text = could_be_one.then(|| self.text.clone());
        self.text.clear();
        self.numbers = 0;
        text
    }

    fn push(&mut self, token: &str) {
        if self.numbers <= MOST_GROUPS {
            self.text.push_str(token);
        }
    }
}
