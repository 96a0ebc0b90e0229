//! The numbers of one chunk, by the fast route or the careful one.

use super::fault::Fault;
use super::lexer::Lexer;
use super::Values;
use std::ops::Range;
use upruns_kernels::decimal::parse::parse;
use upruns_kernels::decimal::parse_long::parse_long;
use upruns_kernels::decimal::scan::Scan;
use upruns_kernels::isa::Isa;

/// Bytes that are searched for a line end at once: a loop without an exit becomes vectors.
const STRETCH: usize = 1024;

/// Reused from chunk to chunk.
#[derive(Default)]
pub struct Numbers {
    /// Whether the kernels could read the chunk. If so, `scan` has the numbers' ends.
    pub is_plain: bool,
    /// How many bytes a plain chunk is known to start with that hold no line end.
    pub within_line: usize,
    scan: Scan,
    /// Where the lexer's numbers end.
    ends: Vec<u32>,
    /// The values, if all fit.
    narrow: Vec<i32>,
    /// The values otherwise.
    wide: Vec<i64>,
}

impl Numbers {
    /// Tries the kernels. This needs nothing from earlier chunks, so any thread can do it.
    pub fn read_plain(&mut self, isa: Isa, text: &[u8]) {
        self.narrow.clear();
        self.wide.clear();
        self.is_plain = self.scan.scan(isa, text);
        if self.is_plain && self.scan.has_long {
            self.is_plain = parse_long(isa, text, &self.scan, &mut self.wide);
            self.narrow_if_possible();
        } else if self.is_plain {
            parse(isa, text, self.scan.ends(), &mut self.narrow);
        }
        let is_in_line = |part: &&[u8]| part.iter().copied().fold(u8::MAX, u8::min) >= b' ';
        self.within_line = text
            .chunks(STRETCH)
            .take_while(is_in_line)
            .map(<[u8]>::len)
            .sum();
    }

    /// Reads the chunk with the lexer, up to its first fault.
    pub fn read_any(&mut self, lexer: &mut Lexer, text: &str) -> Result<(), (Range<usize>, Fault)> {
        self.is_plain = false;
        self.ends.clear();
        self.wide.clear();
        let result = lexer.read(text, |value, end| {
            self.wide.push(value);
            self.ends.push(end as u32);
        });
        self.narrow_if_possible();
        result
    }

    fn narrow_if_possible(&mut self) {
        self.narrow.clear();
        if self.wide.iter().all(|&value| i32::try_from(value).is_ok()) {
            self.narrow
                .extend(self.wide.drain(..).map(|value| value as i32));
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

    pub fn value(&self, index: usize) -> i64 {
        self.wide
            .get(index)
            .copied()
            .unwrap_or_else(|| self.narrow[index].into())
    }

    /// The offset just past a number's word.
    pub fn end(&self, index: usize) -> usize {
        let ends = if self.is_plain {
            self.scan.ends()
        } else {
            &self.ends
        };
        ends[index] as usize
    }
}
