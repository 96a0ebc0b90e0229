//! Tells when commas or no-break spaces may be part of a number rather than stand between two.

use super::chars::{is_invisible, is_quote, is_sign, is_wrapping, role, Role};

/// The most groups of thousands that a 64-bit number has.
const MOST_GROUPS: usize = 7;

/// What spreadsheets put between the groups of a number's digits.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Link {
    #[default]
    Comma,
    /// Also the thin space, which typesetters use for the same job.
    NoBreakSpace,
}

impl Link {
    fn is(self, c: char) -> bool {
        match self {
            Link::Comma => role(c) == Role::Comma,
            Link::NoBreakSpace => matches!(c, '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}'),
        }
    }
}

/// Numbers that only single links part, such as `5,120,7`.
#[derive(Default)]
pub struct Chain {
    link: Link,
    /// Kept only while it is short enough to be one number.
    text: String,
    words: usize,
    wants_word: bool,
    /// Whether its last word ended a quoted cell.
    closed: bool,
    quoted: bool,
    starts_cell: bool,
}

impl Chain {
    pub fn new(link: Link) -> Chain {
        Chain {
            link,
            ..Chain::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.words == 0
    }

    /// Whether `piece`, a word or one other character, comes after the chain's end.
    pub fn ends_before(&self, role: Role, piece: &str) -> bool {
        if self.wants_word {
            let visible = piece.trim_start_matches(is_invisible);
            role != Role::Word || visible.chars().next().map_or(true, is_quote)
        } else {
            !self.is_empty() && (self.closed || !piece.starts_with(|c| self.link.is(c)))
        }
    }

    pub fn push_word(&mut self, word: &str, quoted: bool, closed: bool, starts_cell: bool) {
        if self.is_empty() {
            (self.quoted, self.starts_cell) = (quoted, starts_cell);
        }
        self.push(word);
        self.words += 1;
        (self.wants_word, self.closed) = (false, closed);
    }

    /// Takes a separator that the chain does not end before.
    pub fn push_link(&mut self, link: &str) {
        if !self.is_empty() {
            self.push(link);
            self.wants_word = true;
        }
    }

    fn push(&mut self, piece: &str) {
        if self.words <= MOST_GROUPS {
            self.text.push_str(piece);
        }
    }

    /// Starts a new chain, and returns the old one's text if that could be a single number.
    pub fn end(&mut self, bracketed: bool, ends_cell: bool) -> Option<String> {
        let is_cell = self.quoted || self.starts_cell || ends_cell && !self.wants_word;
        let could_be_one = (2..=MOST_GROUPS).contains(&self.words)
            && (self.quoted || !bracketed)
            && self.is_one_number(is_cell);
        let doubt = could_be_one.then(|| self.text.clone());
        self.text.clear();
        (self.words, self.wants_word) = (0, false);
        doubt
    }

    fn is_one_number(&self, is_cell: bool) -> bool {
        let groups = self.text.split(|c| self.link.is(c)).take(self.words);
        let groups: Vec<&str> = groups.map(|word| word.trim_matches(is_wrapping)).collect();
        let (first, later) = (groups[0].trim_start_matches(is_sign), &groups[1..]);
        let (middle, last) = (&later[..later.len() - 1], later[later.len() - 1]);
        let is_grouped_by = |digits| {
            first.len() <= digits
                && !first.starts_with('0')
                && middle.iter().all(|group| group.len() == digits)
                && last.len() == 3
        };
        // Fractions and India's `1,00,000` look too much like lists to be doubted outside a cell.
        let fills_cell = self.link == Link::Comma && (middle.is_empty() || is_grouped_by(2));
        (is_grouped_by(3) || is_cell && fills_cell)
            && !later.iter().any(|group| group.starts_with(is_sign))
    }
}
