//! Cuts the input between words, so that no later step sees half a number or half a character.

use crate::reader::chars::ends_word;
use crate::reader::error::{Cause, ReadError};
use crate::reader::input::{MAX_GAP_BYTES, MAX_WORD_BYTES};
use std::io::{ErrorKind, Read};
use std::ops::Range;

/// Bytes a read at the start and at a terminal, where most inputs end.
pub const SMALL: usize = 8 << 10;
/// Bytes a read after that. A chunk and its numbers stay in the second-level cache.
pub const LARGE: usize = 64 << 10;
/// The most bytes that a character has.
const LONGEST_CHAR: usize = 4;
/// The most bytes that are kept from one read for the next chunk.
const MOST_KEPT: usize = MAX_WORD_BYTES + LONGEST_CHAR;
/// Reads go to the start of a cache line, with what was kept put before it. A few bytes off, the
/// kernel's copy was measured five times slower on AMD processors.
const CACHE_LINE: usize = 64;

/// Some whole words, in a buffer that is reused.
#[derive(Default)]
pub struct Chunk {
    buffer: Vec<u8>,
    text: Range<usize>,
}

impl Chunk {
    pub fn text(&self) -> &[u8] {
        &self.buffer[self.text.clone()]
    }
}

/// Reads an input chunk by chunk.
pub struct Chunks<R> {
    input: R,
    /// The start of a word that the last read cut short.
    kept: Vec<u8>,
    /// Bytes that were read past the last multiple of a cache line.
    misalignment: usize,
    /// Bytes since the last digit.
    gap: u64,
    /// Whether the input has ended. A terminal would wait again if it were read after that.
    at_end: bool,
}

impl<R: Read> Chunks<R> {
    pub fn new(input: R) -> Self {
        Chunks {
            input,
            kept: Vec::new(),
            misalignment: 0,
            gap: 0,
            at_end: false,
        }
    }

    /// Fills `chunk` from a read of up to `size` bytes, or returns false at the end. It waits for
    /// no more input than one word. A chunk ends with the character after a word, at the end of
    /// the input, or inside a word that is too long.
    pub fn next(&mut self, chunk: &mut Chunk, size: usize) -> Result<bool, ReadError> {
        if self.at_end {
            return Ok(false);
        }
        if chunk.buffer.len() < MOST_KEPT + CACHE_LINE + size {
            chunk.buffer = vec![0; MOST_KEPT + CACHE_LINE + size];
        }
        let address = chunk.buffer[MOST_KEPT..].as_ptr().addr();
        let line_start = MOST_KEPT + (address.next_multiple_of(CACHE_LINE) - address);
        let start = line_start - self.kept.len();
        // After a short read, such as that for the byte order mark, the next ends on a line again.
        let buffer = &mut chunk.buffer[start..line_start + size - self.misalignment];
        let mut len = self.kept.len();
        buffer[..len].copy_from_slice(&self.kept);
        let cut = loop {
            let old_len = len;
            len += match self.input.read(&mut buffer[len..]) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.at_end = len == old_len;
            match last_word_end(&buffer[..len], old_len) {
                Some(cut) if len - cut <= MOST_KEPT => break cut,
                _ if self.at_end => break len,
                // The word goes on, and may yet be short enough.
                None if len <= MOST_KEPT => {}
                // The lexer will refuse this word, so any whole character will do for an end.
                _ => break last_char_start(&buffer[..len]).unwrap_or(len),
            }
        };
        self.misalignment = (self.misalignment + len - self.kept.len()) % CACHE_LINE;
        self.kept.clear();
        self.kept.extend_from_slice(&buffer[cut..len]);
        chunk.text = start..start + cut;
        self.limit_gap(chunk.text())?;
        Ok(cut > 0)
    }

    /// Refuses an input that goes on for too long without a digit.
    fn limit_gap(&mut self, text: &[u8]) -> Result<(), ReadError> {
        let first_digit = text.iter().position(u8::is_ascii_digit);
        self.gap += first_digit.unwrap_or(text.len()) as u64;
        if self.gap > MAX_GAP_BYTES {
            return Err(Cause::LongGap.at(None));
        }
        if let Some(last_digit) = text.iter().rposition(u8::is_ascii_digit) {
            self.gap = (text.len() - last_digit - 1) as u64;
        }
        Ok(())
    }
}

/// The offset of the last byte that starts a UTF-8 character, if one is near the end.
fn last_char_start(text: &[u8]) -> Option<usize> {
    let is_start = |&start: &usize| text[start] & 0xc0 != 0x80;
    (text.len().saturating_sub(LONGEST_CHAR)..text.len()).rfind(is_start)
}

/// The end of the last character that ends a word, if that is past `searched`.
fn last_word_end(text: &[u8], searched: usize) -> Option<usize> {
    let ends_a_word = |&end: &usize| match last_char_start(&text[..end]) {
        Some(start) => str::from_utf8(&text[start..end]).is_ok_and(|it| it.starts_with(ends_word)),
        None => false,
    };
    (searched + 1..=text.len()).rfind(ends_a_word)
}
