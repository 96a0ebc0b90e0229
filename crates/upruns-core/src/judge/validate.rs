//! The contest's exact input format and limits.

use super::problem::Problem;
use std::io::{self, BufRead, BufReader, Read};

/// The first place at which a file is not a valid input. Both count from 1.
#[derive(Debug)]
pub struct Violation {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

pub enum Stop {
    Invalid(Violation),
    Unreadable(io::Error),
}

/// The values of a valid input. Reading stops at the first violation.
pub fn validate(
    problem: &'static dyn Problem,
    max_n: usize,
    file: impl Read,
) -> Result<Vec<i64>, Stop> {
    let mut cursor = Cursor {
        file: BufReader::new(file),
        line: 1,
        column: 1,
    };
    let n = cursor.integer(|| "N".into(), max_n as i64)? as usize;
    cursor.expect(Some(b'\n'), || "a line break after N".into())?;

    let allowed = problem.facts().values;
    let most = allowed.largest(n);
    // This grows with what is read, so a false count reserves nothing.
    let mut values = Vec::new();
    let mut seen = (!allowed.can_tie()).then(|| BitSet::new(most as usize));
    let mut is_new = |value| (seen.as_mut()).is_none_or(|seen| seen.insert(value as usize));
    loop {
        cursor.skim(most, |value| {
            let is_taken = values.len() + 1 < n && is_new(value);
            if is_taken {
                values.push(value);
            }
            is_taken
        });
        let (number, column) = (values.len() + 1, cursor.column);
        let value = cursor.integer(|| format!("value {number} of {n}"), most)?;
        if !is_new(value) {
            let first = values.iter().take_while(|&&other| other != value).count() + 1;
            let message =
                format!("values {first} and {number} are both {value}, but all must differ");
            return Err(cursor.violation(column, message));
        }
        values.push(value);
        if number == n {
            break;
        }
        let next = number + 1;
        cursor.expect(Some(b' '), || format!("a space and value {next} of {n}"))?;
    }
    cursor.expect(Some(b'\n'), || {
        format!("a line break after value {n} of {n}")
    })?;
    cursor.expect(None, || "the end of the file".into())?;
    Ok(values)
}

/// A set of small integers. At a bit each, millions of them stay in the cache.
struct BitSet(Vec<u64>);

impl BitSet {
    fn new(largest: usize) -> BitSet {
        BitSet(vec![0; largest / 64 + 1])
    }

    /// Returns whether `value` is new.
    fn insert(&mut self, value: usize) -> bool {
        let (word, bit) = (&mut self.0[value / 64], 1 << (value % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

struct Cursor<R> {
    file: BufReader<R>,
    line: usize,
    column: usize,
}

impl<R: Read> Cursor<R> {
    /// Quickly passes the buffered values that are right and have a space after them, for as long
    /// as `take` returns true. Whatever stops it is left to the slower methods, which can say why.
    fn skim(&mut self, most: i64, mut take: impl FnMut(i64) -> bool) {
        let (mut value, mut passed) = (0, 0);
        for (index, &byte) in self.file.buffer().iter().enumerate() {
            if byte.is_ascii_digit() {
                value = value * 10 + i64::from(byte - b'0');
                if !(1..=most).contains(&value) {
                    break;
                }
            } else if byte == b' ' && value > 0 && take(value) {
                (value, passed) = (0, index + 1);
            } else {
                break;
            }
        }
        self.advance(passed);
    }

    /// One of `1..=most`, in digits with no sign or leading zero.
    fn integer(&mut self, name: impl Fn() -> String, most: i64) -> Result<i64, Stop> {
        let (start, mut value) = (self.column, 0);
        while let Some(digit @ b'0'..=b'9') = self.peek()? {
            self.advance(1);
            value = value * 10 + i64::from(digit - b'0');
            let fault = match value {
                0 if matches!(self.peek()?, Some(b'0'..=b'9')) => "has a leading zero".into(),
                0 => "is 0, but must be at least 1".into(),
                _ if value > most => format!("is above {most}"),
                _ => continue,
            };
            return Err(self.violation(start, format!("{} {fault}", name())));
        }
        if value == 0 {
            return Err(self.unexpected(name())?);
        }
        Ok(value)
    }

    fn expect(&mut self, byte: Option<u8>, name: impl Fn() -> String) -> Result<(), Stop> {
        if self.peek()? != byte {
            return Err(self.unexpected(name())?);
        }
        match byte {
            Some(b'\n') => (self.line, self.column) = (self.line + 1, 0),
            Some(_) => {}
            None => return Ok(()),
        }
        self.advance(1);
        Ok(())
    }

    fn unexpected(&mut self, expected: String) -> Result<Stop, Stop> {
        let found = match self.peek()? {
            None => "the end of the file".into(),
            Some(b' ') => "a space".into(),
            Some(b'\t') => "a tab".into(),
            Some(b'\n') => "a line break".into(),
            Some(b'\r') => "a carriage return (lines must end in \\n alone)".into(),
            Some(byte @ (0xef | 0xfe | 0xff)) if (self.line, self.column) == (1, 1) => {
                format!("the byte {byte:#04x}, as in a byte order mark")
            }
            Some(byte) if byte.is_ascii_graphic() => format!("`{}`", byte as char),
            Some(byte) => format!("the byte {byte:#04x}"),
        };
        Ok(self.violation(self.column, format!("expected {expected}, found {found}")))
    }

    fn violation(&self, column: usize, message: String) -> Stop {
        Stop::Invalid(Violation {
            line: self.line,
            column,
            message,
        })
    }

    fn peek(&mut self) -> Result<Option<u8>, Stop> {
        loop {
            match self.file.fill_buf() {
                Ok(bytes) => return Ok(bytes.first().copied()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Stop::Unreadable(error)),
            }
        }
    }

    fn advance(&mut self, bytes: usize) {
        self.file.consume(bytes);
        self.column += bytes;
    }
}
