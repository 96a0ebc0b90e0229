//! Reads a contest's numbers through a small buffer, which stays in the cache.

use crate::decimal::parse::parse;
use crate::decimal::scan::Scan;
use crate::isa::Isa;
use std::io::{Error, ErrorKind, Read, Result};

/// Bytes a read: a pipe's capacity.
const READ_SIZE: usize = 64 << 10;
/// Space before each read for a number that the last one cut. It is a cache line, since
/// reads to a place just off one are slow.
const FRONT: usize = 64;

/// Reads a count and as many values of up to eight digits. `margin` zeros come before and
/// after the values.
pub fn read(isa: Isa, mut input: impl Read, margin: usize) -> Result<Vec<i32>> {
    let invalid = |why: &str| Err(Error::new(ErrorKind::InvalidData, why));
    let (mut text, mut kept) = (vec![0; FRONT + READ_SIZE], 0);
    let (mut scan, mut count, mut values) = (Scan::default(), Vec::new(), Vec::new());
    loop {
        let end = match input.read(&mut text[FRONT..]) {
            Err(ref error) if error.kind() == ErrorKind::Interrupted => continue,
            result => FRONT + result?,
        };
        // The last number may go on in the next read, so it is kept for then.
        let (start, at_end) = (FRONT - kept, end == FRONT);
        let is_open = |byte: &&u8| !at_end && byte.is_ascii_digit();
        kept = text[start..end].iter().rev().take_while(is_open).count();
        let whole = &text[start..end - kept];
        if !scan.scan(isa, whole) || scan.has_long || kept > FRONT {
            return invalid("the input must be numbers of up to eight digits");
        }
        let mut ends = scan.ends();
        if count.is_empty() && !ends.is_empty() {
            parse(isa, whole, &ends[..1], &mut count);
            ends = &ends[1..];
            values.reserve(count[0] as usize + 2 * margin);
            values.resize(margin, 0);
        }
        parse(isa, whole, ends, &mut values);
        text.copy_within(end - kept..end, FRONT - kept);
        if at_end {
            break;
        }
    }
    if count.first().map(|&count| margin + count as usize) != Some(values.len()) {
        return invalid("the count does not match the values");
    }
    values.resize(values.len() + margin, 0);
    Ok(values)
}
