//! The numbers of one chunk, as the vector kernels or the lexer read them.

use super::lexer::{LexError, Lexer};
use crate::reader::sink::Values;
use std::ops::Range;
use upruns_kernels::decimal::parse::parse;
use upruns_kernels::decimal::parse_long::parse_long;
use upruns_kernels::decimal::scan::Scan;
use upruns_kernels::isa::Isa;

/// Bytes that are searched for a line end at once: a loop without an exit becomes vector code.
const SEARCH_BYTES: usize = 1024;

/// The numbers of a chunk. Its memory is reused for the next.
#[derive(Default)]
pub struct Numbers {
    /// Whether the kernels read the chunk. If so, `scan` has the numbers' ends.
    pub is_plain: bool,
    /// How many bytes a plain chunk is known to start with that hold no line end.
    pub within_line: usize,
    scan: Scan,
    /// The chunk with spaces for its commas and semicolons, if it has any.
    spaced: Vec<u8>,
    /// Where the numbers end that the lexer read.
    ends: Vec<u32>,
    /// The values, if all fit in 32 bits.
    narrow: Vec<i32>,
    /// The values otherwise.
    wide: Vec<i64>,
}

impl Numbers {
    /// Tries the kernels. This needs nothing from earlier chunks, so any thread can do it.
    pub fn read_plain(&mut self, isa: Isa, text: &[u8]) {
        let mut text = text;
        self.narrow.clear();
        self.wide.clear();
        self.is_plain = self.scan.scan(isa, text);
        if !self.is_plain {
            // The kernels know only white space, which keeps them short.
            let separator_to_space = |&byte: &u8| {
                if byte == b',' || byte == b';' {
                    b' '
                } else {
                    byte
                }
            };
            self.spaced.clear();
            self.spaced.extend(text.iter().map(separator_to_space));
            text = &self.spaced;
            self.is_plain = self.scan.scan(isa, text);
        }
        // Every ASCII line end is a control character, and those sort below the space.
        let is_in_line = |part: &&[u8]| part.iter().copied().fold(u8::MAX, u8::min) >= b' ';
        let in_line = text.chunks(SEARCH_BYTES).take_while(is_in_line);
        self.within_line = in_line.map(<[u8]>::len).sum();
        if self.is_plain && self.scan.has_long {
            self.is_plain = parse_long(isa, text, &self.scan, &mut self.wide);
            self.narrow_if_possible();
        } else if self.is_plain {
            parse(isa, text, self.scan.ends(), &mut self.narrow);
        }
    }

    /// Reads the chunk with the lexer, up to its first error.
    pub fn read_any(&mut self, lexer: &mut Lexer, text: &str) -> Result<(), LexError> {
        self.is_plain = false;
        self.within_line = 0;
        self.ends.clear();
        self.wide.clear();
        let result = lexer.read(text, |value, end| {
            self.wide.push(value);
            self.ends.push(end as u32);
        });
        self.narrow_if_possible();
        result
    }

    /// Moves the values from `wide` to `narrow` if all fit.
    fn narrow_if_possible(&mut self) {
        self.narrow.clear();
        if self.wide.iter().all(|&value| i32::try_from(value).is_ok()) {
            let values = self.wide.drain(..);
            self.narrow.extend(values.map(|value| value as i32));
        }
    }

    pub fn len(&self) -> usize {
        self.narrow.len() + self.wide.len()
    }

    pub fn values(&self, range: Range<usize>) -> Values<'_> {
        if self.wide.is_empty() {
            Values::Narrow(&self.narrow[range])
        } else {
            Values::Wide(&self.wide[range])
        }
    }

    pub fn first(&self) -> Option<i64> {
        match self.narrow.first() {
            Some(&value) => Some(value.into()),
            None => self.wide.first().copied(),
        }
    }

    /// The offset just past a number's word.
    pub fn end(&self, index: usize) -> usize {
        if self.is_plain {
            self.scan.ends()[index] as usize
        } else {
            self.ends[index] as usize
        }
    }
}
