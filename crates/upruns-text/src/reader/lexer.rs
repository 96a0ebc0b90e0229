//! The careful route: reads any chunk, one word at a time.

use super::chain::{Chain, Link};
use super::chars::{ends_word, is_binary, is_invisible, is_minus, is_quote, is_sign};
use super::chars::{is_wrapping, prefix, role, Role};
use super::chunks::LONGEST_WORD;
use super::fault::Fault;
use super::place::clipped;
use std::ops::Range;

/// What carries over from one chunk to the next.
#[derive(Default)]
pub struct Lexer {
    counted: bool,
    /// How many numbers came so far, the count among them.
    numbers: usize,
    brackets: Brackets,
    quoted: bool,
    /// Whether Ctrl-Z came.
    ended: bool,
    chains: [Chain; 2],
    /// Whether only spaces came since a wall.
    starts_cell: bool,
    /// The first text that was read as several numbers and could be one.
    pub doubt: Option<String>,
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

impl Lexer {
    pub fn new(counted: bool) -> Lexer {
        Lexer {
            counted,
            chains: [Link::Comma, Link::NoBreakSpace].map(Chain::new),
            ..Lexer::default()
        }
    }

    /// Whether a plain chunk means here what it would mean alone.
    pub fn is_neutral(&self) -> bool {
        self.chains.iter().all(Chain::is_empty) && !self.ended && self.brackets != Brackets::Closed
    }

    /// Takes note of text that was read by other means, and of how many numbers it held.
    pub fn pass(&mut self, mut text: impl DoubleEndedIterator<Item = char>, numbers: usize) {
        self.numbers += numbers;
        if let Some(last) = text.rfind(|&c| c != ' ' && !is_invisible(c)) {
            self.starts_cell = role(last) == Role::Wall;
        }
    }

    /// Whether a bracket or quote is open.
    pub fn is_open(&self) -> bool {
        self.quoted || matches!(self.brackets, Brackets::Until(_))
    }

    /// Gives `emit` each number and the end of its word, up to the first fault. An ambiguity is
    /// found where it ends, and its range is the empty one there.
    pub fn read(
        &mut self,
        text: &str,
        mut emit: impl FnMut(i64, usize),
    ) -> Result<(), (Range<usize>, Fault)> {
        let mut start = 0;
        while let Some(c) = text[start..].chars().next() {
            let role = role(c);
            let mut end = start + c.len_utf8();
            if role == Role::Word {
                end = text[start..]
                    .find(ends_word)
                    .map_or(text.len(), |len| start + len);
            }
            let piece = &text[start..end];
            self.end_chains(role, piece)
                .map_err(|fault| (start..start, fault))?;
            let value = self
                .take(role, piece)
                .map_err(|fault| (start..end, fault))?;
            self.pass(piece.chars(), usize::from(value.is_some()));
            if let Some(value) = value {
                emit(value, end);
            }
            start = end;
        }
        Ok(())
    }

    /// Checks that the input may end here.
    pub fn finish(&mut self) -> Result<(), Fault> {
        self.end_chains(Role::Space, "\n")?;
        match self.brackets {
            Brackets::Until(close) => Err(Fault::Unclosed(close)),
            _ if self.quoted => Err(Fault::Unclosed('"')),
            _ => Ok(()),
        }
    }

    /// Takes one word or one other character.
    fn take(&mut self, role: Role, piece: &str) -> Result<Option<i64>, Fault> {
        let has_values = self.numbers > usize::from(self.counted);
        match (role, self.brackets) {
            (Role::End, _) => self.ended = true,
            _ if self.ended && !piece.trim().is_empty() => return Err(Fault::Binary),
            (Role::Word, _) => return self.take_word(piece),
            (Role::Space | Role::Comma | Role::Wall, _) => {
                for chain in &mut self.chains {
                    chain.push_link(piece);
                }
            }
            (Role::Open(close), Brackets::None) if !has_values => {
                self.brackets = Brackets::Until(close);
            }
            (Role::Close, Brackets::Until(close)) if piece.starts_with(close) => {
                let held_the_count = self.counted && !has_values;
                self.brackets = if held_the_count {
                    Brackets::None
                } else {
                    Brackets::Closed
                };
            }
            (Role::Open(_) | Role::Close, _) => return Err(Fault::StrayBracket),
        }
        Ok(None)
    }

    fn take_word(&mut self, word: &str) -> Result<Option<i64>, Fault> {
        if word.len() > LONGEST_WORD {
            let is_text = !prefix(word, LONGEST_WORD).contains(is_binary);
            return Err(if is_text {
                Fault::EndlessWord
            } else {
                Fault::Binary
            });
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
            return Err(Fault::StrayQuote);
        }
        if self.brackets == Brackets::Closed {
            return Err(Fault::AfterBrackets);
        }
        for chain in &mut self.chains {
            chain.push_word(word, depth == 1, closing == 1, self.starts_cell);
        }
        self.quoted = depth > closing;
        Ok(Some(value))
    }

    /// Ends each chain that `piece` is no part of.
    fn end_chains(&mut self, role: Role, piece: &str) -> Result<(), Fault> {
        let bracketed = matches!(self.brackets, Brackets::Until(_));
        for chain in self
            .chains
            .iter_mut()
            .filter(|chain| chain.ends_before(role, piece))
        {
            match chain.end(bracketed, role == Role::Wall) {
                Some(text) if !self.counted => return Err(Fault::Ambiguous(text)),
                Some(text) => drop(self.doubt.get_or_insert(text)),
                None => {}
            }
        }
        Ok(())
    }
}

/// The value of an optional sign and digits.
pub fn integer(word: &str) -> Result<i64, Fault> {
    let digits = word.strip_prefix(is_sign).unwrap_or(word);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(if word.contains(is_binary) {
            Fault::Binary
        } else if word.contains(char::REPLACEMENT_CHARACTER) {
            Fault::Encoding
        } else {
            Fault::NotInteger(clipped(word))
        });
    }
    let sign = if word.starts_with(is_minus) { -1 } else { 1 };
    let push = |value: i64, digit: u8| {
        value
            .checked_mul(10)?
            .checked_add(sign * i64::from(digit - b'0'))
    };
    digits
        .bytes()
        .try_fold(0, push)
        .ok_or_else(|| Fault::Overflow(clipped(word)))
}
