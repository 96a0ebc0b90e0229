//! Reads any chunk, one token at a time. A token is a word or one other character.

use super::groups::JoinedNumbers;
use crate::reader::chars::{ends_word, is_binary, is_invisible, is_quote, is_wrapping, role, Role};
use crate::reader::error::Cause;
use crate::reader::input::MAX_WORD_BYTES;
use crate::reader::words::{integer, is_fence, GroupSeparator};
use std::ops::Range;

/// The lexer's state, which carries over from one chunk to the next.
#[derive(Clone, Default)]
pub struct Lexer {
    /// Whether the list starts with its count.
    counted: bool,
    /// How many numbers came so far, the count among them.
    numbers: usize,
    brackets: Brackets,
    /// Whether a quote is open.
    quoted: bool,
    /// Once Ctrl-Z or a Markdown fence has ended the list: what is wrong with any more text.
    after_end: Option<Cause>,
    /// The latest numbers that are joined by commas, by no-break spaces and by plain spaces.
    joined: [JoinedNumbers; 3],
    /// Whether only spaces came since a semicolon or tab.
    starts_cell: bool,
}

/// The state of the list's brackets. One pair may hold all the values. Any other use is refused,
/// since it could mean something else, as `(5)` does for -5.
#[derive(Clone, Copy, Default, PartialEq)]
enum Brackets {
    #[default]
    None,
    /// Open until this character.
    Until(char),
    Closed,
}

/// Why a text is refused.
pub struct LexError {
    pub cause: Cause,
    /// The bytes to blame. An ambiguous number may have begun in an earlier text, so for
    /// [`Cause::Ambiguous`] this is the empty range at its end. The cause then has all of the
    /// number, not yet made fit to print.
    pub range: Range<usize>,
}

impl LexError {
    fn new(cause: Cause, range: Range<usize>) -> LexError {
        LexError { cause, range }
    }
}

impl Lexer {
    pub fn new(counted: bool) -> Lexer {
        use GroupSeparator::{Comma, NoBreakSpace, Space};
        Lexer {
            counted,
            joined: [Comma, NoBreakSpace, Space].map(JoinedNumbers::new),
            ..Lexer::default()
        }
    }

    /// Whether a text of bare numbers and ASCII separators, coming next, means just those numbers.
    pub fn can_skip(&self, has_commas: bool) -> bool {
        let is_unambiguous = self.is_settled(self.quoted) || (!has_commas && !self.quoted);
        is_unambiguous
            && self.joined.iter().all(JoinedNumbers::is_empty)
            && self.after_end.is_none()
            && self.brackets != Brackets::Closed
    }

    /// Moves past text that was read by other means and held this many numbers.
    pub fn skip(&mut self, mut text: impl DoubleEndedIterator<Item = char>, numbers: usize) {
        self.numbers += numbers;
        if let Some(last) = text.rfind(|&c| c != ' ' && !is_invisible(c)) {
            self.starts_cell = role(last) == Role::CellEnd;
        }
    }

    /// Whether a bracket or quote is open.
    pub fn is_open(&self) -> bool {
        self.quoted || matches!(self.brackets, Brackets::Until(_))
    }

    /// Gives `emit` each number and the end of its word, up to the first error.
    pub fn read(&mut self, text: &str, mut emit: impl FnMut(i64, usize)) -> Result<(), LexError> {
        let mut start = 0;
        while let Some(c) = text[start..].chars().next() {
            let role = role(c);
            let rest = &text[start..];
            let len = match role {
                Role::Word => rest.find(ends_word).unwrap_or(rest.len()),
                _ => c.len_utf8(),
            };
            let token = &rest[..len];
            let end = start + len;
            self.check_joined(role, token)
                .map_err(|cause| LexError::new(cause, start..start))?;
            let value = self
                .take(role, token)
                .map_err(|cause| LexError::new(cause, start..end))?;
            self.skip(token.chars(), usize::from(value.is_some()));
            if let Some(value) = value {
                emit(value, end);
            }
            start = end;
        }
        Ok(())
    }

    /// Checks that the input may end here.
    pub fn finish(&mut self) -> Result<(), Cause> {
        self.check_joined(Role::Space, "\n")?;
        match self.brackets {
            Brackets::Until(close) => Err(Cause::Unclosed(close)),
            _ if self.quoted => Err(Cause::Unclosed('"')),
            _ => Ok(()),
        }
    }

    /// Whether a count or brackets show that `1,000` is two values.
    fn is_settled(&self, quoted: bool) -> bool {
        self.counted || (!quoted && matches!(self.brackets, Brackets::Until(_)))
    }

    /// Refuses the numbers that end at `token` if they could be a single one.
    fn check_joined(&mut self, role: Role, token: &str) -> Result<(), Cause> {
        for joined in &mut self.joined {
            if let Some(text) = joined.advance(role, token) {
                return Err(Cause::Ambiguous(text));
            }
        }
        Ok(())
    }

    /// Takes one token, and returns its value if it is a number.
    fn take(&mut self, role: Role, token: &str) -> Result<Option<i64>, Cause> {
        if role == Role::CtrlZ {
            self.after_end = Some(Cause::Binary);
            return Ok(None);
        }
        if let Some(cause) = &self.after_end {
            if !token.trim().is_empty() {
                return Err(cause.clone());
            }
        }
        let has_values = self.numbers > usize::from(self.counted);
        self.brackets = match (role, self.brackets) {
            (Role::Word, _) => return self.take_word(token),
            (Role::Open(close), Brackets::None) if !has_values => Brackets::Until(close),
            (Role::Close, Brackets::Until(close)) if token.starts_with(close) => {
                let held_the_count = self.counted && !has_values;
                if held_the_count {
                    Brackets::None
                } else {
                    Brackets::Closed
                }
            }
            (Role::Open(_) | Role::Close, _) => return Err(Cause::StrayBracket),
            (_, unchanged) => unchanged,
        };
        Ok(None)
    }

    /// Takes a word: a number with any quotes around it, quotes alone, or a Markdown fence.
    fn take_word(&mut self, word: &str) -> Result<Option<i64>, Cause> {
        if word.len() > MAX_WORD_BYTES {
            // How much of the word this chunk has depends on the reads, so judge by its start.
            let is_text = !word.chars().take(MAX_WORD_BYTES / 4).any(is_binary);
            return Err(if is_text {
                Cause::LongWord
            } else {
                Cause::Binary
            });
        }
        if is_fence(word) {
            self.after_end = Some(Cause::AfterFence);
            return Ok(None);
        }
        let number = word.trim_start_matches(is_wrapping);
        let opening_quotes = word[..word.len() - number.len()].matches(is_quote).count();
        if number.is_empty() {
            self.quoted ^= opening_quotes % 2 == 1;
            return Ok(None);
        }
        let bare = number.trim_end_matches(is_wrapping);
        let closing_quotes = number[bare.len()..].matches(is_quote).count();
        let value = integer(bare)?;

        let depth = usize::from(self.quoted) + opening_quotes;
        if depth > 1 || closing_quotes > depth {
            return Err(Cause::StrayQuote);
        }
        if self.brackets == Brackets::Closed {
            return Err(Cause::AfterBrackets);
        }
        let quoted = depth == 1;
        if !self.is_settled(quoted) {
            let starts_cell = quoted || self.starts_cell;
            let ends_in_quote = closing_quotes == 1;
            let [by_commas, by_no_break_spaces, by_spaces] = &mut self.joined;
            by_commas.push_number(word, starts_cell, ends_in_quote);
            by_no_break_spaces.push_number(word, starts_cell, ends_in_quote);
            // Outside quotes, a plain space always separates.
            if quoted {
                by_spaces.push_number(word, starts_cell, ends_in_quote);
            }
        }
        self.quoted = depth > closing_quotes;
        Ok(Some(value))
    }
}
