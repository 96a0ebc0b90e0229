//! What a word, or a table's cell, can be: an integer, a part of one, or a missing value.

use super::chars::{is_binary, is_minus, is_sign, is_wrapping, role, Role};
use super::error::Cause;
use super::place::shown;

/// What programs and spreadsheets write where a number is missing, in lower case.
const MISSING_VALUES: [&str; 15] = [
    "nan", "inf", "infinity", "null", "none", "na", "<na>", "n/a", "#n/a", "#div/0!", "#value!",
    "#ref!", "#num!", "#name?", "#null!",
];

/// The most groups of thousands that a 64-bit number has.
pub const MOST_GROUPS: usize = 7;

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
    // The sign goes on each digit, since the least value has no positive counterpart.
    let sign = if word.starts_with(is_minus) { -1 } else { 1 };
    let append = |value: i64, digit: u8| {
        let digit = i64::from(digit - b'0');
        value.checked_mul(10)?.checked_add(sign * digit)
    };
    let value = digits.bytes().try_fold(0, append);
    value.ok_or_else(|| Cause::Overflow(shown(word)))
}

pub fn is_integer(word: &str) -> bool {
    integer(word).is_ok()
}

/// Whether `word` is one or more of the digits 0 to 9.
pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `word` stands for a missing number, as `NaN` and `#DIV/0!` do.
pub fn is_missing_value(word: &str) -> bool {
    MISSING_VALUES
        .iter()
        .any(|missing| missing.eq_ignore_ascii_case(word))
}

/// Whether `word` closes a Markdown code block.
pub fn is_fence(word: &str) -> bool {
    let is_all = |fence: u8| word.bytes().all(|byte| byte == fence);
    word.len() >= 3 && (is_all(b'`') || is_all(b'~'))
}

/// `text` without the spaces, quotes and invisible marks around it.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_wrapping(c) || role(c) == Role::CtrlZ)
}

/// What spreadsheets put between the groups of a number's digits.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum GroupSeparator {
    #[default]
    Comma,
    /// Also the thin space, which typesetters use for the same job.
    NoBreakSpace,
    Space,
}

impl GroupSeparator {
    pub fn matches(self, c: char) -> bool {
        match self {
            Self::Comma => role(c) == Role::Comma,
            Self::NoBreakSpace => matches!(c, '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}'),
            Self::Space => c == ' ',
        }
    }

    /// Whether `text` is several numbers with this between them, and could also be one. A decimal
    /// comma and India's `1,00,000` look so much like lists that they count only if `is_cell`.
    pub fn could_join(self, text: &str, is_cell: bool) -> bool {
        let groups: Vec<&str> = text
            .split_terminator(|c| self.matches(c))
            .take(MOST_GROUPS + 1)
            .map(|group| group.trim_matches(is_wrapping))
            .collect();
        let [first, middle @ .., last] = &groups[..] else {
            return false;
        };
        let first = first.trim_start_matches(is_sign);
        let are_digits = is_digits(first) && groups[1..].iter().all(|group| is_digits(group));
        if !are_digits || groups.len() > MOST_GROUPS {
            return false;
        }
        let is_grouped_by = |digits| {
            first.len() <= digits
                && !first.starts_with('0')
                && middle.iter().all(|group| group.len() == digits)
                && last.len() == 3
        };
        let is_decimal_or_indian = self == Self::Comma && (middle.is_empty() || is_grouped_by(2));
        is_grouped_by(3) || (is_cell && is_decimal_or_indian)
    }
}
