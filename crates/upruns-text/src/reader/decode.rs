//! Makes UTF-8 of a text in UTF-8, UTF-16 or UTF-32.

use std::io::{self, ErrorKind, Read};

/// Reads its input as UTF-8. A byte order mark is dropped; a broken unit becomes U+FFFD.
pub struct Decoder<R> {
    input: R,
    /// `None` until the first bytes are seen.
    encoding: Option<Encoding>,
    /// Bytes that were read and not yet decoded.
    raw: Vec<u8>,
    /// A terminal would wait again if it were read after its end.
    at_end: bool,
}

#[derive(Clone, Copy)]
struct Encoding {
    /// Bytes a code unit.
    width: usize,
    big_endian: bool,
}

impl<R: Read> Decoder<R> {
    pub fn new(input: R) -> Self {
        Decoder {
            input,
            encoding: None,
            raw: Vec::new(),
            at_end: false,
        }
    }

    /// Puts some text in `room`, which must take at least 16 bytes, and returns its length.
    /// That is 0 only at the end.
    pub fn read(&mut self, room: &mut [u8]) -> io::Result<usize> {
        loop {
            let len = match self.encoding {
                None => self.detect(),
                Some(Encoding { width: 1, .. }) if self.raw.is_empty() => {
                    return self.read_raw(room);
                }
                Some(encoding) => self.decode(encoding, room),
            };
            match len {
                Some(len) if len > 0 || self.at_end && self.raw.is_empty() => return Ok(len),
                Some(_) => {}
                None => {
                    // Text grows by at most half when it is decoded.
                    let half = room.len() / 2;
                    let len = self.read_raw(&mut room[..half])?;
                    self.raw.extend_from_slice(&room[..len]);
                }
            }
        }
    }

    fn read_raw(&mut self, room: &mut [u8]) -> io::Result<usize> {
        while !self.at_end {
            match self.input.read(room) {
                Ok(0) => self.at_end = true,
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                result => return result,
            }
        }
        Ok(0)
    }

    /// Settles the encoding, or returns `None` if that takes more bytes.
    fn detect(&mut self) -> Option<usize> {
        let undecided = match self.raw[..] {
            [] | [_] => true,
            [first, ..] => self.raw.len() < 4 && matches!(first, 0 | 0xef | 0xff),
        };
        if undecided && !self.at_end {
            return None;
        }
        let (width, big_endian, mark) = match self.raw[..] {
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
        self.raw.drain(..mark);
        self.encoding = Some(Encoding { width, big_endian });
        Some(0)
    }

    /// Moves whole characters from `raw` to `room`, or returns `None` if there is none yet.
    fn decode(&mut self, encoding: Encoding, room: &mut [u8]) -> Option<usize> {
        let (mut used, mut len) = (0, 0);
        if encoding.width == 1 {
            used = self.raw.len().min(room.len());
            len = used;
            room[..len].copy_from_slice(&self.raw[..len]);
        }
        while used < self.raw.len() && len + 4 <= room.len() {
            let rest = &self.raw[used..];
            let (c, width) = match encoding.first_char(rest) {
                Some(found) => found,
                None if self.at_end => (char::REPLACEMENT_CHARACTER, rest.len()),
                None => break,
            };
            len += c.encode_utf8(&mut room[len..]).len();
            used += width;
        }
        self.raw.drain(..used);
        (len > 0 || self.at_end).then_some(len)
    }
}

impl Encoding {
    /// The first character and its width in bytes, unless it is cut short.
    fn first_char(self, bytes: &[u8]) -> Option<(char, usize)> {
        let unit = |index: usize| {
            let unit = bytes
                .get(index * self.width..(index + 1) * self.width)?
                .iter();
            let push = |unit: u32, &byte: &u8| unit << 8 | u32::from(byte);
            Some(if self.big_endian {
                unit.fold(0, push)
            } else {
                unit.rfold(0, push)
            })
        };
        let first = unit(0)?;
        if self.width == 2 && (0xd800..0xdc00).contains(&first) {
            if let Some(Ok(c)) = char::decode_utf16([first as u16, unit(1)? as u16]).next() {
                return Some((c, 4));
            }
        }
        Some((
            char::from_u32(first).unwrap_or(char::REPLACEMENT_CHARACTER),
            self.width,
        ))
    }
}
