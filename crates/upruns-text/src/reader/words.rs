//! What a word, or a table's cell, can be.

use super::chars::{is_binary, is_minus, is_sign};
use super::error::Cause;
use super::place::shown;

/// What programs and spreadsheets write where a number is missing, in lower case.
const MISSING_VALUES: &str =
    "nan inf infinity null none na n/a #n/a #div/0! #value! #ref! #num! #name? #null!";

/// The value of an optional sign and digits.
pub fn integer(word: &str) -> Result<i64, Cause> {
    let digits = word.strip_prefix(is_sign).unwrap_or(word);
    if !is_digits(digits) {
        return Err(if word.contains(is_binary) {
            Cause::Binary
        } else if word.contains(char::REPLACEMENT_CHARACTER) {
            Cause::Encoding
        } else {
            Cause::NotInteger(shown(word))
        });
    }
    let sign = if word.starts_with(is_minus) { -1 } else { 1 };
    let push = |value: i64, digit: u8| {
        let digit = i64::from(digit - b'0');
        value.checked_mul(10)?.checked_add(sign * digit)
    };
    let value = digits.bytes().try_fold(0, push);
    value.ok_or_else(|| Cause::Overflow(shown(word)))
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether the words are `first`, `first + 1` and so on, as the numbers of rows are.
pub fn count_up_from(first: i64, words: impl Iterator<Item = impl AsRef<str>>) -> bool {
    (words.zip(first..)).all(|(word, number)| integer(word.as_ref()) == Ok(number))
}

/// Such as `NaN` or `#DIV/0!`.
pub fn is_missing_value(word: &str) -> bool {
    let mut known = MISSING_VALUES.split(' ');
    known.any(|missing| missing.eq_ignore_ascii_case(word))
}

/// What closes a Markdown code block.
pub fn is_fence(word: &str) -> bool {
    let is_all = |fence: u8| word.bytes().all(|byte| byte == fence);
    word.len() >= 3 && (is_all(b'`') || is_all(b'~'))
}
