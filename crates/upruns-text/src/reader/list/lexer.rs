//! Reads any chunk, one token at a time. A token is a word or one other character.

use super::groups::{JoinedNumbers, Joiner};
use crate::reader::chars::{ends_word, is_binary, is_invisible, is_quote, is_wrapping, role, Role};
use crate::reader::error::Cause;
use crate::reader::limits::MAX_WORD_BYTES;
use crate::reader::words::{integer, is_fence};
use std::ops::Range;

/// What carries over from one chunk to the next.
#[derive(Default)]
pub struct Lexer {
    counted: bool,
    /// How many numbers came so far, the count among them.
    numbers: usize,
    brackets: Brackets,
    quoted: bool,
    /// Once Ctrl-Z or a Markdown fence has ended the list: what is wrong with any more text.
    after_end: Option<Cause>,
    /// By commas, by no-break spaces and by plain spaces.
    joined: [JoinedNumbers; 3],
    /// Whether only spaces came since a semicolon or tab.
    starts_cell: bool,
}

/// One pair may hold all the values. Any other use could mean something else, as `(5)` for -5.
#[derive(Clone, Copy, Default, PartialEq)]
enum Brackets {
    #[default]
    None,
    /// Open until this character.
    Until(char),
    Closed,
}

/// Why a text is refused, and the bytes to blame. For [`Cause::Ambiguous`] they are the empty
/// range at its end, since it may have begun in an earlier text; the cause then has all of it,
/// not yet made fit to print.
pub type LexError = (Range<usize>, Cause);

impl Lexer {
    pub fn new(counted: bool) -> Lexer {
        Lexer {
            counted,
            joined: [Joiner::Comma, Joiner::NoBreakSpace, Joiner::Space].map(JoinedNumbers::new),
            ..Lexer::default()
        }
    }

    /// Whether a text of bare numbers and ASCII separators, coming next, means just those numbers.
    pub fn can_skip(&self, has_commas: bool) -> bool {
        let is_unambiguous = self.is_settled(self.quoted) || !has_commas && !self.quoted;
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
            let (role, rest) = (role(c), &text[start..]);
            let len = match role {
                Role::Word => rest.find(ends_word).unwrap_or(rest.len()),
                _ => c.len_utf8(),
            };
            let (token, end) = (&rest[..len], start + len);
            (self.check_joined(role, token)).map_err(|cause| (start..start, cause))?;
            let value = (self.take(role, token)).map_err(|cause| (start..end, cause))?;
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
        self.counted || !quoted && matches!(self.brackets, Brackets::Until(_))
    }

    fn check_joined(&mut self, role: Role, token: &str) -> Result<(), Cause> {
        let mut all = self.joined.iter_mut();
        let ambiguous = all.find_map(|joined| joined.advance(role, token));
        ambiguous.map_or(Ok(()), |text| Err(Cause::Ambiguous(text)))
    }

    fn take(&mut self, role: Role, token: &str) -> Result<Option<i64>, Cause> {
        if role == Role::CtrlZ {
            self.after_end = Some(Cause::Binary);
            return Ok(None);
        }
        if let Some(cause) = self.after_end.as_ref().filter(|_| !token.trim().is_empty()) {
            return Err(cause.clone());
        }
        let has_values = self.numbers > usize::from(self.counted);
        self.brackets = match (role, self.brackets) {
            (Role::Word, _) => return self.take_word(token),
            (Role::Open(close), Brackets::None) if !has_values => Brackets::Until(close),
            (Role::Close, Brackets::Until(close)) if token.starts_with(close) => {
                let held_the_count = self.counted && !has_values;
                match held_the_count {
                    true => Brackets::None,
                    false => Brackets::Closed,
                }
            }
            (Role::Open(_) | Role::Close, _) => return Err(Cause::StrayBracket),
            (_, unchanged) => unchanged,
        };
        Ok(None)
    }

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
        let opening = word[..word.len() - number.len()].matches(is_quote).count();
        if number.is_empty() {
            self.quoted ^= opening % 2 == 1;
            return Ok(None);
        }
        let bare = number.trim_end_matches(is_wrapping);
        let closing = number[bare.len()..].matches(is_quote).count();
        let value = integer(bare)?;

        let depth = usize::from(self.quoted) + opening;
        if depth > 1 || closing > depth {
            return Err(Cause::StrayQuote);
        }
        if self.brackets == Brackets::Closed {
            return Err(Cause::AfterBrackets);
        }
        let quoted = depth == 1;
        if !self.is_settled(quoted) {
            // Outside quotes, a plain space always separates.
            for joined in &mut self.joined[..if quoted { 3 } else { 2 }] {
                joined.push_number(word, quoted || self.starts_cell, closing == 1);
            }
        }
        self.quoted = depth > closing;
        Ok(Some(value))
    }
}
