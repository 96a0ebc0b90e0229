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
    /// What the input's start suggests that it is instead.
    pub clue: Option<Clue>,
}

/// What is wrong with an input. `Display` says what each case means.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cause {
    // Any input.
    Empty,
    Binary,
    Encoding,
    LongGap,
    TooLong,
    Rejected(Rejection),

    // The lines above the values.
    OnlyTitles,
    TooManyTitles,
    CountInTitle(i64),

    // The words of a list.
    LongWord,
    NotInteger(String),
    Overflow(String),
    Ambiguous(String),
    StrayQuote,
    StrayBracket,
    AfterBrackets,
    AfterFence,
    Unclosed(char),
    Table(Clue),

    // The count.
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
    WideRow { cells: usize, width: usize },
    LongRow,
    UnclosedCell,
    QuoteJoinsRows,
    SpaceBeforeQuote,
    TotalRow,
}

impl Cause {
    /// The refusal for this cause, at a place or for the input as a whole.
    pub(crate) fn at(self, place: impl Into<Option<Place>>) -> ReadError {
        ReadError::Refused(Box::new(Refusal {
            cause: self,
            place: place.into(),
            clue: None,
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
            Self::Binary => "this is binary data, not text".into(),
            Self::Encoding => "this is binary data, or text in an unknown encoding".into(),
            Self::LongGap => format!("over {} MiB go by without a number", MAX_GAP_BYTES >> 20),
            Self::TooLong => format!("the list goes on past the limit of {MAX_VALUES} values"),
            Self::Rejected(rejection) => rejection.reason.clone(),

            Self::OnlyTitles => "the input has text, but no list of integers".into(),
            Self::TooManyTitles => format!(
                "no list starts within {MAX_TITLE_LINES} lines and {MAX_TITLE_BYTES} bytes of \
                 other text"
            ),
            Self::CountInTitle(count) => {
                format!("the count could be this line's {count} or the first number below")
            }

            Self::LongWord => {
                format!("this word is too long for a number: over {MAX_WORD_BYTES} bytes")
            }
            Self::NotInteger(word) => format!("`{word}` is not an integer"),
            Self::Overflow(word) => {
                format!("`{word}` is past the limit of a signed 64-bit integer")
            }
            Self::Ambiguous(text) => format!("`{text}` could be one number or several"),
            Self::StrayQuote => "this quote has no partner".into(),
            Self::StrayBracket => "this bracket does not enclose the list".into(),
            Self::AfterBrackets => "this value comes after the closing bracket".into(),
            Self::AfterFence => "this comes after the end of the Markdown block".into(),
            Self::Unclosed(close) => format!("the input ends without the closing `{close}`"),
            Self::Table(clue) => clue.to_string(),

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
            Self::WideRow { cells, width } => {
                format!("this row has {cells} cells, but the table starts with {width}")
            }
            Self::LongRow => format!("no row ends within {} MiB of here", MAX_ROW_BYTES >> 20),
            Self::UnclosedCell => "the quote that opens this cell is never closed".into(),
            Self::QuoteJoinsRows => {
                "the quote that opens this cell makes one row of several".into()
            }
            Self::SpaceBeforeQuote => {
                "this cell has a space before its quote, so it ends at the next separator".into()
            }
            Self::TotalRow => "this row is the total of those above".into(),
        };
        f.write_str(&text)
    }
}

/// A sign that a text which was read as a list is something else.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Clue {
    /// The rows have as many cells as a line above them has names.
    Header,
    /// The rows' first cells count up.
    NumberedRows,
    /// The rows have several cells, and equally many.
    EqualRows,
    /// This line with a digit in it stands above a single column.
    ColumnName(String),
    /// Every row could be one number, such as this one.
    NumberPerRow(String),
    /// This text was read as several numbers, and could be one.
    DigitGroups(String),
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Header => write!(f, "this looks like a table with a header"),
            Self::NumberedRows => write!(f, "this looks like a table with numbered rows"),
            Self::EqualRows => write!(f, "the rows are equally wide, as in a table"),
            Self::ColumnName(name) => write!(f, "`{name}` could be the name of a column"),
            Self::NumberPerRow(row) => {
                write!(
                    f,
                    "each row, such as `{row}`, could be one number or several"
                )
            }
            Self::DigitGroups(text) => write!(f, "`{text}` was read as several numbers"),
        }
    }
}
