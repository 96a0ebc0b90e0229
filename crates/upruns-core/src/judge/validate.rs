//! Checks that a file is in the contest's exact input format, and within its limits.

use super::problem::Problem;
use std::io::{self, BufRead, BufReader, Read};

/// The first place at which a file is not a valid input. Lines and columns count from 1.
#[derive(Debug)]
pub struct Violation {
    pub line: usize,
    pub column: usize,
    pub message: String,
}

/// Why a file gave no values.
pub enum ValidationError {
    /// The file is not a valid input.
    Invalid(Violation),
    /// The file could not be read, so there is no verdict.
    Unreadable(io::Error),
}

/// The values of a valid input. Reading stops at the first violation.
pub fn validate(
    problem: &'static dyn Problem,
    max_n: usize,
    file: impl Read,
) -> Result<Vec<i64>, ValidationError> {
    let mut cursor = Cursor {
        file: BufReader::new(file),
        line: 1,
        column: 1,
    };
    let n = cursor.integer("N", max_n as i64)? as usize;
    cursor.expect(Some(b'\n'), "a line break after N")?;

    let allowed = problem.facts().values;
    let most = allowed.largest(n);
    // The list grows with what is read, so a false count reserves no memory.
    let mut values = Vec::new();
    let mut seen = (!allowed.can_tie()).then(|| BitSet::new(most as usize));
    let mut is_repeat = |value: i64| match &mut seen {
        Some(seen) => !seen.insert(value as usize),
        None => false,
    };
    loop {
        // Nearly all values are read here. The last one and any faulty one are left to the code
        // below, which can say what is wrong.
        cursor.read_buffered_values(most, |value| {
            let is_taken = values.len() + 1 < n && !is_repeat(value);
            if is_taken {
                values.push(value);
            }
            is_taken
        });

        let number = values.len() + 1;
        let column = cursor.column;
        let value = cursor.integer(&format!("value {number} of {n}"), most)?;
        if is_repeat(value) {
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
        cursor.expect(Some(b' '), &format!("a space and value {next} of {n}"))?;
    }
    cursor.expect(Some(b'\n'), &format!("a line break after value {n} of {n}"))?;
    cursor.expect(None, "the end of the file")?;
    Ok(values)
}

/// A set of small integers. At a bit each, millions of them stay in the cache.
struct BitSet(Vec<u64>);

impl BitSet {
    fn new(largest: usize) -> BitSet {
        BitSet(vec![0; largest / 64 + 1])
    }

    /// Adds `value`, and returns whether it is new.
    fn insert(&mut self, value: usize) -> bool {
        let word = &mut self.0[value / 64];
        let bit = 1 << (value % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

/// A file that is being read, with the place of its next byte.
struct Cursor<R> {
    file: BufReader<R>,
    line: usize,
    column: usize,
}

impl<R: Read> Cursor<R> {
    /// Quickly reads the buffered values that are in `1..=most` and have a space after them, for
    /// as long as `take` accepts them. It leaves the first other value unread.
    fn read_buffered_values(&mut self, most: i64, mut take: impl FnMut(i64) -> bool) {
        let mut value = 0;
        let mut bytes_taken = 0;
        for (index, &byte) in self.file.buffer().iter().enumerate() {
            if byte.is_ascii_digit() {
                value = value * 10 + i64::from(byte - b'0');
                if !(1..=most).contains(&value) {
                    break;
                }
            } else if byte == b' ' && value > 0 && take(value) {
                value = 0;
                bytes_taken = index + 1;
            } else {
                break;
            }
        }
        self.advance(bytes_taken);
    }

    /// Reads one of `1..=most`, in digits with no sign or leading zero. Messages call it `name`.
    fn integer(&mut self, name: &str, most: i64) -> Result<i64, ValidationError> {
        let start = self.column;
        let mut value = 0;
        while let Some(digit @ b'0'..=b'9') = self.peek()? {
            self.advance(1);
            value = value * 10 + i64::from(digit - b'0');
            let fault = match value {
                0 if matches!(self.peek()?, Some(b'0'..=b'9')) => "has a leading zero".into(),
                0 => "is 0, but must be at least 1".into(),
                _ if value > most => format!("is above {most}"),
                _ => continue,
            };
            return Err(self.violation(start, format!("{name} {fault}")));
        }
        if value == 0 {
            let found = self.peek()?;
            return Err(self.unexpected(name, found));
        }
        Ok(value)
    }

    /// Reads this byte, or for `None` finds the end of the file. Messages call it `name`.
    fn expect(&mut self, byte: Option<u8>, name: &str) -> Result<(), ValidationError> {
        let found = self.peek()?;
        if found != byte {
            return Err(self.unexpected(name, found));
        }
        if found.is_some() {
            self.advance(1);
        }
        if found == Some(b'\n') {
            self.line += 1;
            self.column = 1;
        }
        Ok(())
    }

    /// The violation of finding this byte, or the end of the file, in place of what is `expected`.
    fn unexpected(&self, expected: &str, found: Option<u8>) -> ValidationError {
        let is_at_start = self.line == 1 && self.column == 1;
        let found = match found {
            None => "the end of the file".into(),
            Some(b' ') => "a space".into(),
            Some(b'\t') => "a tab".into(),
            Some(b'\n') => "a line break".into(),
            Some(b'\r') => "a carriage return (lines must end in \\n alone)".into(),
            Some(byte @ (0xef | 0xfe | 0xff)) if is_at_start => {
                format!("the byte {byte:#04x}, as in a byte order mark")
            }
            Some(byte) if byte.is_ascii_graphic() => format!("`{}`", byte as char),
            Some(byte) => format!("the byte {byte:#04x}"),
        };
        self.violation(self.column, format!("expected {expected}, found {found}"))
    }

    fn violation(&self, column: usize, message: String) -> ValidationError {
        ValidationError::Invalid(Violation {
            line: self.line,
            column,
            message,
        })
    }

    /// The next byte, which stays unread, or `None` at the end of the file.
    fn peek(&mut self) -> Result<Option<u8>, ValidationError> {
        loop {
            match self.file.fill_buf() {
                Ok(bytes) => return Ok(bytes.first().copied()),
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(ValidationError::Unreadable(error)),
            }
        }
    }

    fn advance(&mut self, bytes: usize) {
        self.file.consume(bytes);
        self.column += bytes;
    }
}
