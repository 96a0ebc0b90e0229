//! Every reason to refuse an input. The caller adds the advice, since that names its own options.

use super::input::{MAX_GAP_BYTES, MAX_ROW_BYTES, MAX_VALUES, MAX_WORD_BYTES};
use super::input::{MAX_TITLE_BYTES, MAX_TITLE_LINES};
use super::place::Place;
use super::sink::Rejection;
use std::{fmt, io};

/// Why a list could not be read.
#[derive(Debug)]
pub enum ReadError {
    /// The system could not give its bytes.
    Io(io::Error),
    /// They are no list.
    Refused(Box<Refusal>),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> ReadError {
        ReadError::Io(error)
    }
}

/// Why a text is no list. Any text in it is short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Refusal {
    /// What is wrong.
    pub cause: Cause,
    /// Where, unless it is the input as a whole.
    pub place: Option<Place>,
    /// Whether a text that was read as a list looks more like a table.
    pub looks_like_table: bool,
}

/// What is wrong with an input. `Display` says what each case means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cause {
    // Any input.
    Empty,
    Binary,
    LongGap,
    TooLong,
    Rejected(Rejection),
    OnlyTitles,
    TooManyTitles,
    AfterFence,

    // A number.
    LongWord,
    NotInteger(String),
    Overflow(String),

    // A list.
    StrayQuote,
    StrayBracket,
    AfterBrackets,
    Unclosed(char),
    ImpossibleCount(i64),
    TooFew { count: usize, found: usize },
    TooMany { count: usize, found: usize },
    TooManySoFar { count: usize, found: usize },

    // A table.
    NoSuchColumn { wanted: String, names: String },
    DoubledName { wanted: String, names: String },
    NamesNotUtf8 { wanted: String },
    MissingCell,
    EmptyCell,
    LongRow,

    // A text with two readings.
    PointOrThousands(String),
    Rounded(String),
    OneOrSeveral(String),
    CountOrValue(usize),
    TitleOrValue(String),
    HeaderOrValues,
    ListOrTable,
    GapOrValue,
    QuoteOrText,
    UnevenRow { cells: usize, width: usize },
    TotalOrValue(i64),
}

impl Cause {
    /// The refusal for this cause, at a place or for the input as a whole.
    pub(crate) fn at(self, place: impl Into<Option<Place>>) -> ReadError {
        ReadError::Refused(Box::new(Refusal {
            cause: self,
            place: place.into(),
            looks_like_table: false,
        }))
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let miscount = |count: &usize, bound: &str, found: &usize| {
            let values = if *found == 1 { "value" } else { "values" };
            format!("the count is {count}, but the list has {bound}{found} {values}")
        };
        let text = match self {
            Self::Empty => "the input is empty".into(),
            Self::Binary => "this is binary data, or text that is not in UTF-8".into(),
            Self::LongGap => format!("over {} MiB go by without a number", MAX_GAP_BYTES >> 20),
            Self::TooLong => format!("the list goes on past the limit of {MAX_VALUES} values"),
            Self::Rejected(rejection) => rejection.reason.clone(),
            Self::OnlyTitles => "the input has text, but no list of integers".into(),
            Self::TooManyTitles => format!(
                "no list starts within {MAX_TITLE_LINES} lines and {MAX_TITLE_BYTES} bytes of \
                 other text"
            ),
            Self::AfterFence => "this comes after the end of the Markdown block".into(),

            Self::LongWord => {
                format!("this word is too long for a number: over {MAX_WORD_BYTES} bytes")
            }
            Self::NotInteger(word) => format!("`{word}` is not an integer"),
            Self::Overflow(word) => {
                format!("`{word}` is past the limit of a signed 64-bit integer")
            }

            Self::StrayQuote => "this quote has no partner".into(),
            Self::StrayBracket => "this bracket does not enclose the list".into(),
            Self::AfterBrackets => "this value comes after the closing bracket".into(),
            Self::Unclosed(close) => format!("the input ends without the closing `{close}`"),
            Self::ImpossibleCount(count @ ..0) => format!("the count {count} is negative"),
            Self::ImpossibleCount(count) => {
                format!("the count {count} is past the limit of {MAX_VALUES}")
            }
            Self::TooFew { count, found } => miscount(count, "only ", found),
            Self::TooMany { count, found } => miscount(count, "", found),
            Self::TooManySoFar { count, found } => miscount(count, "at least ", found),

            Self::NoSuchColumn { wanted, names } => {
                format!("there is no column `{wanted}`; the columns are {names}")
            }
            Self::DoubledName { wanted, names } => {
                format!("several columns are named `{wanted}`; the columns are {names}")
            }
            Self::NamesNotUtf8 { wanted } => {
                format!("cannot find the column `{wanted}`, since the names are not in UTF-8")
            }
            Self::MissingCell => "this row ends before the column".into(),
            Self::EmptyCell => "this cell is empty".into(),
            Self::LongRow => format!("no row ends within {} MiB of here", MAX_ROW_BYTES >> 20),

            Self::PointOrThousands(word) => {
                format!("`{word}` could have decimals, or a mark between thousands")
            }
            Self::Rounded(word) => {
                format!("`{word}` could be exact, or have had its last digits rounded away")
            }
            Self::OneOrSeveral(text) => format!("`{text}` could be one number or several"),
            Self::CountOrValue(count) => {
                format!("this {count} could be the count or the first value")
            }
            Self::TitleOrValue(text) => {
                format!("`{text}` could be a title, or stand in the place of a value")
            }
            Self::HeaderOrValues => "this row could be the header or the first values".into(),
            Self::ListOrTable => "these lines could be one list, or the rows of a table".into(),
            Self::GapOrValue => "this empty cell could be a mere gap, or a missing value".into(),
            Self::QuoteOrText => {
                "this quote could open a cell that takes in what follows, or be only text".into()
            }
            Self::UnevenRow { cells, width } => {
                let noun = if *cells == 1 { "cell" } else { "cells" };
                format!(
                    "this row has {cells} {noun} and the table {width}, so its value could be in \
                     this column or have moved to another"
                )
            }
            Self::TotalOrValue(value) => {
                format!("{value} could be a value, or a total or average of other rows")
            }
        };
        f.write_str(&text)
    }
}
