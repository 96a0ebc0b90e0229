//! What a word or a cell can be: a whole number, digits in groups, or a mark for a missing number.

use super::chars::{is_binary, is_minus, is_sign};
use super::error::Cause;
use super::place::shown;

/// What people, programs and spreadsheets write where a number is missing, in lower case.
const MISSING: [&str; 16] = [
    "", "?", "nan", "inf", "infinity", "null", "none", "na", "<na>", "n/a", "#n/a", "#div/0!",
    "#value!", "#ref!", "#num!", "#name?",
];
/// From here on floating point skips integers, so a number that was stored in it may be rounded.
const LEAST_INEXACT_FLOAT: u64 = 1 << 53;
/// The most groups of thousands that a 64-bit number has.
pub const MOST_GROUPS: usize = 7;

/// The value of a whole number: `50`, or as tools write floating point, `50.0` and `5.0e+01`.
/// In a table's cell, the point may be a comma.
pub fn parse(word: &str) -> Result<i64, Cause> {
    let unsigned = word.strip_prefix(is_sign).unwrap_or(word);
    // The sign goes on each digit, since the least value has no positive counterpart.
    let sign = if word.starts_with(is_minus) { -1 } else { 1 };
    let append = |value: i64, digit: u8| {
        let digit = i64::from(digit - b'0');
        value.checked_mul(10)?.checked_add(sign * digit)
    };
    let overflow = || Cause::Overflow(shown(word));
    if is_digits(unsigned) {
        return unsigned.bytes().try_fold(0, append).ok_or_else(overflow);
    }

    let float = Float::parse(unsigned).ok_or_else(|| not_a_number(word))?;
    let digits = float.whole.bytes().chain(float.fraction.bytes());
    let places = float.whole.len() + float.exponent.unwrap_or(0);
    if digits.clone().skip(places).any(|digit| digit != b'0') {
        return Err(Cause::NotInteger(shown(word)));
    }
    if is_grouped(word, '.') || is_grouped(word, ',') {
        return Err(Cause::PointOrThousands(shown(word)));
    }
    let mut padded = digits.chain(std::iter::repeat(b'0')).take(places);
    let value = padded.try_fold(0, append).ok_or_else(overflow)?;
    if float.may_hide_digits() || value.unsigned_abs() >= LEAST_INEXACT_FLOAT {
        return Err(Cause::Rounded(shown(word)));
    }
    Ok(value)
}

/// The parts of an unsigned number such as `1.5e+07`.
struct Float<'a> {
    whole: &'a str,
    fraction: &'a str,
    exponent: Option<usize>,
    has_capital_e: bool,
}

impl<'a> Float<'a> {
    fn parse(word: &'a str) -> Option<Float<'a>> {
        let (mantissa, exponent) = match word.split_once(['e', 'E']) {
            Some((mantissa, exponent)) => (mantissa, Some(exponent.parse::<u8>().ok()?.into())),
            None => (word, None),
        };
        let (whole, fraction) = match mantissa.split_once(['.', ',']) {
            Some((whole, fraction)) if is_digits(fraction) => (whole, fraction),
            _ => (mantissa, ""),
        };
        is_digits(whole).then_some(Float {
            whole,
            fraction,
            exponent,
            has_capital_e: word.contains('E'),
        })
    }

    /// Whether the exponent stands for digits that need not be zeros. R writes `1e+05` and
    /// `1.5e+07` only for just those numbers. A spreadsheet's `1.8E+12` and the `1.80e+12` or
    /// `1.79819e+12` of `printf` are rounded.
    fn may_hide_digits(&self) -> bool {
        let is_round = !self.has_capital_e && self.fraction.len() <= 1 && self.fraction != "0";
        self.exponent.unwrap_or(0) > self.fraction.len() && !is_round
    }
}

fn not_a_number(word: &str) -> Cause {
    if word.contains(is_binary) || word.contains(char::REPLACEMENT_CHARACTER) {
        Cause::Binary
    } else {
        Cause::NotInteger(shown(word))
    }
}

/// Whether `word` is one or more of the digits 0 to 9.
pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` is one number with `mark` between its thousands, as `12,345` is.
pub fn is_grouped(text: &str, mark: char) -> bool {
    has_groups(text, mark, 3)
}

/// Whether `text` is one number in India's groups, as `1,00,000` is.
pub fn is_grouped_in_lakhs(text: &str) -> bool {
    has_groups(text, ',', 2)
}

/// Whether `text` has three digits after its last `mark`, and groups of `size` before that.
fn has_groups(text: &str, mark: char, size: usize) -> bool {
    let mut groups = text.trim_start_matches(is_sign).split(mark);
    let (Some(first), Some(last)) = (groups.next(), groups.next_back()) else {
        return false;
    };
    let last = last.split('.').next().unwrap_or(last);
    let has_digits = |group: &str, count| group.len() == count && is_digits(group);
    is_digits(first)
        && first.len() <= size
        && !first.starts_with('0')
        && has_digits(last, 3)
        && groups.clone().count() + 2 <= MOST_GROUPS
        && groups.all(|group| has_digits(group, size))
}

/// Whether `word` stands for a missing number, as `NaN`, `-` and `#DIV/0!` do.
pub fn is_missing(word: &str) -> bool {
    let word = word.trim_start_matches(is_sign);
    MISSING.iter().any(|it| it.eq_ignore_ascii_case(word))
}

/// Whether `text` starts as a number does, if only a wrong one such as `3.5`, `$5` or `4x`.
pub fn starts_like_number(text: &str) -> bool {
    // Text in an unknown encoding counts as letters.
    let is_letter_or_digit = |&c: &char| c.is_alphanumeric() || c == char::REPLACEMENT_CHARACTER;
    let first = text.chars().find(is_letter_or_digit);
    first.is_some_and(char::is_numeric)
}
