//! Every reason to refuse an input, and its wording.

use super::chunks::LONGEST_WORD;
use super::place::{clipped, Place};
use super::titles::{MOST_BYTES, MOST_LINES};
use super::MAX_VALUES;
use std::{fmt, io};

/// Why a list could not be read.
#[derive(Debug)]
pub enum ReadError {
    /// The system could not give its bytes.
    Io(io::Error),
    /// They are no list. Only an empty input has no place.
    Refused(Box<(Fault, Option<Place>)>),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        ReadError::Io(error)
    }
}

/// What is wrong with an input. `Display` and `hint` say what each case means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Fault {
    Empty,
    OnlyTitles,
    TooManyTitles,
    CountInTitle(i64),
    Binary,
    Encoding,
    EndlessWord,
    NotInteger(String),
    Overflow(String),
    Ambiguous(String),
    StrayQuote,
    StrayBracket,
    AfterBrackets,
    Unclosed(char),
    Count(i64),
    PastLimit,
    TooFew {
        count: usize,
        found: usize,
        doubt: Option<String>,
    },
    TooMany {
        count: usize,
        found: usize,
        is_all: bool,
        doubt: Option<String>,
    },
    /// Cats count from 1 here. `cats` is unknown while a list without a count goes on.
    TimeOutOfRange {
        time: i64,
        cat: usize,
        cats: Option<usize>,
        counted: bool,
    },
    TimeRepeated {
        time: i64,
        first: usize,
        second: usize,
    },
}

const NO_COUNT: &str = "if the first number is a value and not the count, pass --no-count";

impl Fault {
    pub(crate) fn at(self, place: Option<Place>) -> ReadError {
        ReadError::Refused(Box::new((self, place)))
    }

    /// What might mend it.
    pub fn hint(&self) -> Option<String> {
        let hint = match self {
            Fault::Empty => "an input is a count and then that many integers, as in `4 5 3 1 4`",
            Fault::OnlyTitles => "the list must start a line of its own",
            Fault::CountInTitle(_) => {
                "write the count without a label, or start the title with `#`"
            }
            Fault::Binary => "if this is a spreadsheet or an archive, save or unpack it as text",
            Fault::Encoding => "save the file as UTF-8",
            Fault::NotInteger(word) => return word_hint(word).map(Into::into),
            Fault::Ambiguous(_) => {
                "write one number as digits alone, or put a plain space between several"
            }
            Fault::StrayBracket | Fault::AfterBrackets => {
                "one pair of brackets may hold all the values"
            }
            Fault::Unclosed(_) => "the input may have been cut short",
            Fault::TooFew {
                doubt: Some(text), ..
            }
            | Fault::TooMany {
                doubt: Some(text), ..
            } => {
                let text = clipped(text);
                return Some(format!("`{text}` was read as several numbers; {NO_COUNT}"));
            }
            Fault::TimeOutOfRange { time: 0, .. } => {
                "the times seem to count from zero; add 1 to each"
            }
            Fault::Count(_)
            | Fault::TooFew { .. }
            | Fault::TooMany { .. }
            | Fault::TimeOutOfRange {
                counted: true,
                time: 1..,
                ..
            } => NO_COUNT,
            _ => return None,
        };
        Some(hint.into())
    }
}

fn word_hint(word: &str) -> Option<&'static str> {
    if word.contains(|c: char| c.is_numeric() && !c.is_ascii()) {
        Some("write numbers with the digits 0 to 9")
    } else if word.contains(|c: char| c.is_ascii_digit()) && word.parse::<f64>().is_ok() {
        Some("write whole numbers in full, with no fraction, exponent or dots between thousands")
    } else if word.starts_with('#') || word.starts_with(char::is_alphabetic) {
        Some("text may stand only above the list, best on lines that start with `# `")
    } else {
        None
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let values = |n: &usize| if *n == 1 { "value" } else { "values" };
        match self {
            Fault::Empty => write!(f, "the input is empty"),
            Fault::OnlyTitles => write!(f, "the input has text, but no list of integers"),
            Fault::TooManyTitles => write!(
                f,
                "no list starts within {MOST_LINES} lines and {MOST_BYTES} bytes of other text"
            ),
            Fault::CountInTitle(count) => write!(
                f,
                "the count could be this line's {count} or the first number below"
            ),
            Fault::Binary => write!(f, "this is binary data, not text"),
            Fault::Encoding => write!(f, "this is binary data, or text in an unknown encoding"),
            Fault::EndlessWord => {
                write!(
                    f,
                    "this word is too long for a number: over {LONGEST_WORD} bytes"
                )
            }
            Fault::NotInteger(word) => write!(f, "`{word}` is not an integer"),
            Fault::Overflow(word) => {
                write!(f, "`{word}` is past the limit of a signed 64-bit integer")
            }
            Fault::Ambiguous(text) => {
                write!(f, "`{}` could be one number or several", clipped(text))
            }
            Fault::StrayQuote => write!(f, "this quote has no partner"),
            Fault::StrayBracket => write!(f, "this bracket does not enclose the list"),
            Fault::AfterBrackets => write!(f, "this value comes after the closing bracket"),
            Fault::Unclosed(close) => write!(f, "the input ends without the closing `{close}`"),
            Fault::Count(count) if *count < 0 => write!(f, "the count {count} is negative"),
            Fault::Count(count) => write!(f, "the count {count} is past the limit of {MAX_VALUES}"),
            Fault::PastLimit => write!(f, "the list goes on past the limit of {MAX_VALUES} values"),
            Fault::TooFew { count, found, .. } => {
                write!(
                    f,
                    "the count is {count}, but the list has only {found} {}",
                    values(found)
                )
            }
            Fault::TooMany {
                count,
                found,
                is_all,
                ..
            } => {
                let bound = if *is_all { "" } else { "at least " };
                write!(
                    f,
                    "the count is {count}, but the list has {bound}{found} {}",
                    values(found)
                )
            }
            Fault::TimeOutOfRange {
                time, cat, cats, ..
            } => {
                let last = cats.map_or("the number of cats".into(), |cats| cats.to_string());
                write!(
                    f,
                    "cat {cat} arrives at {time}, but the times must run from 1 to {last}"
                )
            }
            Fault::TimeRepeated {
                time,
                first,
                second,
            } => {
                write!(
                    f,
                    "cats {first} and {second} both arrive at {time}; the times must all differ"
                )
            }
        }
    }
}
