//! Tells when numbers could be the parts of one, as in `1,000` or `"3,5"`.

use crate::reader::chars::{is_invisible, is_quote, is_sign, is_wrapping, role, Role};
use crate::reader::words::is_digits;

/// The most groups of thousands that a 64-bit number has.
const MOST_GROUPS: usize = 7;

/// What spreadsheets put between the groups of a number's digits.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Joiner {
    #[default]
    Comma,
    /// Also the thin space, which typesetters use for the same job.
    NoBreakSpace,
    Space,
}

impl Joiner {
    fn is(self, c: char) -> bool {
        match self {
            Joiner::Comma => role(c) == Role::Comma,
            Joiner::NoBreakSpace => matches!(c, '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}'),
            Joiner::Space => c == ' ',
        }
    }

    /// Whether `text` is several numbers with this between them, and could also be one. A decimal
    /// comma and India's `1,00,000` look so much like lists that they count only if `is_cell`.
    pub fn could_join(self, text: &str, is_cell: bool) -> bool {
        let groups = text.split_terminator(|c| self.is(c)).take(MOST_GROUPS + 1);
        let mut groups: Vec<&str> = groups.map(|word| word.trim_matches(is_wrapping)).collect();
        if !(2..=MOST_GROUPS).contains(&groups.len()) {
            return false;
        }
        groups[0] = groups[0].trim_start_matches(is_sign);
        let (first, last) = (groups[0], groups[groups.len() - 1]);
        let middle = &groups[1..groups.len() - 1];
        let is_grouped_by = |digits| {
            first.len() <= digits
                && !first.starts_with('0')
                && middle.iter().all(|group| group.len() == digits)
                && last.len() == 3
        };
        let fits_a_cell = self == Joiner::Comma && (middle.is_empty() || is_grouped_by(2));
        (is_grouped_by(3) || is_cell && fits_a_cell) && groups.into_iter().all(is_digits)
    }
}

/// The latest numbers that have nothing but one joiner between each two, such as `5,120,7`.
#[derive(Default)]
pub struct JoinedNumbers {
    joiner: Joiner,
    /// Stops growing once it is too long to be one number.
    text: String,
    numbers: usize,
    ends_in_joiner: bool,
    ends_in_quote: bool,
    /// Whether they start a spreadsheet's cell.
    starts_cell: bool,
}

impl JoinedNumbers {
    pub fn new(joiner: Joiner) -> JoinedNumbers {
        JoinedNumbers {
            joiner,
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
        (self.ends_in_joiner, self.ends_in_quote) = (false, ends_in_quote);
    }

    /// Looks at the next token, before any `push_number` of it. If the numbers end there and
    /// could be a single one, returns their text.
    pub fn advance(&mut self, role: Role, token: &str) -> Option<String> {
        if self.is_empty() {
            return None;
        }
        if self.ends_in_joiner {
            let visible = token.trim_start_matches(is_invisible);
            if role == Role::Word && visible.starts_with(|c| !is_quote(c)) {
                return None;
            }
        } else if !self.ends_in_quote && token.starts_with(|c| self.joiner.is(c)) {
            self.push(token);
            self.ends_in_joiner = true;
            return None;
        }
        let is_cell = self.starts_cell || role == Role::CellEnd && !self.ends_in_joiner;
        let could_be_one = (2..=MOST_GROUPS).contains(&self.numbers)
            && self.joiner.could_join(&self.text, is_cell);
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
