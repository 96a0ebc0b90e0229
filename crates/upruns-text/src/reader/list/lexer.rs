//! Reads any chunk, one token at a time. A token is a word or one other character.

use crate::reader::chars::{ends_word, is_binary, is_fence, is_quote, is_wrapping, role, Role};
use crate::reader::error::Cause;
use crate::reader::input::MAX_WORD_BYTES;
use crate::reader::number;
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
    /// The bytes to blame.
    pub range: Range<usize>,
}

impl Lexer {
    pub fn new(counted: bool) -> Lexer {
        Lexer {
            counted,
            ..Lexer::default()
        }
    }

    /// Moves past a text of this many bare numbers that was read by other means, or returns false
    /// if no such text may come here.
    pub fn skip(&mut self, numbers: usize) -> bool {
        let may_come = self.after_end.is_none() && self.brackets != Brackets::Closed;
        if may_come {
            self.numbers += numbers;
        }
        may_come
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
            let end = start + len;
            let value = self.take(role, &rest[..len]).map_err(|cause| LexError {
                cause,
                range: start..end,
            })?;
            if let Some(value) = value {
                self.numbers += 1;
                emit(value, end);
            }
            start = end;
        }
        Ok(())
    }

    /// Checks that the input may end here.
    pub fn finish(&self) -> Result<(), Cause> {
        match self.brackets {
            Brackets::Until(close) => Err(Cause::Unclosed(close)),
            _ if self.quoted => Err(Cause::Unclosed('"')),
            _ => Ok(()),
        }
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
            (Role::Close, Brackets::Until(close)) if token.starts_with(close) => Brackets::Closed,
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
        let rest = word.trim_start_matches(is_wrapping);
        let opening_quotes = word[..word.len() - rest.len()].matches(is_quote).count();
        if rest.is_empty() {
            self.quoted ^= opening_quotes % 2 == 1;
            return Ok(None);
        }
        let bare = rest.trim_end_matches(is_wrapping);
        let closing_quotes = rest[bare.len()..].matches(is_quote).count();
        let value = number::parse(bare)?;

        let depth = usize::from(self.quoted) + opening_quotes;
        if depth > 1 || closing_quotes > depth {
            return Err(Cause::StrayQuote);
        }
        if self.brackets == Brackets::Closed {
            return Err(Cause::AfterBrackets);
        }
        self.quoted = depth > closing_quotes;
        Ok(Some(value))
    }
}
