//! Decodes a text in UTF-8, UTF-16 or UTF-32 to UTF-8.

use std::collections::VecDeque;
use std::io::{self, ErrorKind, Read};

/// The text of `bytes`, without a byte order mark. Whatever is no character becomes U+FFFD.
pub fn decode(bytes: &[u8]) -> String {
    let (encoding, mark) = Encoding::detect(bytes);
    let mut text = Vec::new();
    encoding.decode(&bytes[mark..], true, &mut text);
    String::from_utf8(text).unwrap_or_else(|error| String::from_utf8_lossy(error.as_bytes()).into())
}

/// [`decode`] for a stream, except that UTF-8 passes through unchecked.
pub struct Decoder<R> {
    input: R,
    /// `None` until the first bytes are seen.
    encoding: Option<Encoding>,
    undecoded: Vec<u8>,
    decoded: VecDeque<u8>,
    /// Whether the input has ended. A terminal would wait again if it were read after that.
    at_end: bool,
}

impl<R> Decoder<R> {
    pub fn new(input: R) -> Self {
        Decoder {
            input,
            encoding: None,
            undecoded: Vec::new(),
            decoded: VecDeque::new(),
            at_end: false,
        }
    }
}

impl<R: Read> Read for Decoder<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while self.decoded.is_empty() && !self.at_end && !buffer.is_empty() {
            let len = match self.input.read(buffer) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.at_end = len == 0;
            if let Some(Encoding { width: 1, .. }) = self.encoding {
                return Ok(len);
            }
            self.undecoded.extend(&buffer[..len]);
            if self.encoding.is_none() && (self.at_end || Encoding::is_detectable(&self.undecoded))
            {
                let (encoding, mark) = Encoding::detect(&self.undecoded);
                self.encoding = Some(encoding);
                self.undecoded.drain(..mark);
            }
            if let Some(encoding) = self.encoding {
                let mut text = Vec::new();
                let used = encoding.decode(&self.undecoded, self.at_end, &mut text);
                self.undecoded.drain(..used);
                self.decoded = text.into();
            }
        }
        self.decoded.read(buffer)
    }
}

/// UTF-8, UTF-16 or UTF-32, told apart by the size of their code units.
#[derive(Clone, Copy)]
struct Encoding {
    /// The bytes in a code unit.
    width: usize,
    big_endian: bool,
}

impl Encoding {
    /// Whether more bytes could not change what [`Encoding::detect`] finds.
    fn is_detectable(start: &[u8]) -> bool {
        match start {
            // These bytes may begin a mark of three or four.
            [0 | 0xef | 0xff, ..] => start.len() >= 4,
            _ => start.len() >= 2,
        }
    }

    /// The encoding of a text that begins with `start`, and the length of its byte order mark.
    fn detect(start: &[u8]) -> (Encoding, usize) {
        let (width, big_endian, mark) = match start {
            [0xef, 0xbb, 0xbf, ..] => (1, false, 3),
            [0xff, 0xfe, 0, 0, ..] => (4, false, 4),
            [0, 0, 0xfe, 0xff, ..] => (4, true, 4),
            [0xff, 0xfe, ..] => (2, false, 2),
            [0xfe, 0xff, ..] => (2, true, 2),
            // Without a mark, an ASCII character beside a zero byte gives UTF-16 away.
            [1..=0x7f, 0, ..] => (2, false, 0),
            [0, 1..=0x7f, ..] => (2, true, 0),
            _ => (1, false, 0),
        };
        (Encoding { width, big_endian }, mark)
    }

    /// Appends `bytes` to `text` as UTF-8, and returns how many it used. A last character that is
    /// cut short is left for later, unless the input ends there.
    fn decode(self, bytes: &[u8], at_end: bool, text: &mut Vec<u8>) -> usize {
        if self.width == 1 {
            text.extend(bytes);
            return bytes.len();
        }
        let mut rest = bytes;
        while !rest.is_empty() {
            let (c, width) = match self.first_char(rest) {
                Some(found) => found,
                None if at_end => (char::REPLACEMENT_CHARACTER, rest.len()),
                None => break,
            };
            text.extend(c.encode_utf8(&mut [0; 4]).bytes());
            rest = &rest[width..];
        }
        bytes.len() - rest.len()
    }

    /// The first character and its width in bytes, unless it is cut short.
    fn first_char(self, bytes: &[u8]) -> Option<(char, usize)> {
        let first = self.code_unit(bytes, 0)?;
        let is_high_surrogate = self.width == 2 && (0xd800..0xdc00).contains(&first);
        if is_high_surrogate {
            let second = self.code_unit(bytes, 1)?;
            if let Some(Ok(c)) = char::decode_utf16([first as u16, second as u16]).next() {
                return Some((c, 4));
            }
        }
        let c = char::from_u32(first).unwrap_or(char::REPLACEMENT_CHARACTER);
        Some((c, self.width))
    }

    /// The code unit at `index`, unless `bytes` end before it does.
    fn code_unit(self, bytes: &[u8], index: usize) -> Option<u32> {
        let unit = bytes.get(index * self.width..(index + 1) * self.width)?;
        let append = |unit: u32, &byte: &u8| (unit << 8) | u32::from(byte);
        if self.big_endian {
            Some(unit.iter().fold(0, append))
        } else {
            Some(unit.iter().rfold(0, append))
        }
    }
}
