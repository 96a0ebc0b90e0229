//! What the caller tells the reader about an input, and the notes that it gets back.

use std::fmt;
use std::io::Read;
use std::num::NonZeroUsize;

/// A list that is yet to be read.
pub struct Input<'a> {
    /// Its text.
    pub bytes: &'a mut (dyn Read + Send),
    /// Where that comes from.
    pub origin: Origin,
    /// Where the values stand in it.
    pub layout: Layout<'a>,
    /// Is told of each guess that the user should know of.
    pub on_note: &'a dyn Fn(Note),
}

/// What kind of thing an input is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A regular file with this many bytes left. Reading never waits, and ends.
    File(u64),
    /// A pipe or device, which may stall or never end.
    Stream,
    /// Someone typing, who wants the answer as soon as the list is whole.
    Terminal,
}

impl Origin {
    /// The bytes left, if that is known.
    pub(crate) fn size(self) -> Option<usize> {
        match self {
            Origin::File(len) => Some(len.try_into().unwrap_or(usize::MAX)),
            Origin::Stream | Origin::Terminal => None,
        }
    }
}

/// Where the values stand in a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout<'a> {
    /// The first number is the count of the others.
    Counted,
    /// Every number is a value.
    Uncounted,
    /// The text is a table, and this column holds the values.
    Column(&'a Column),
}

/// A column of a table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Column {
    /// By its name in the header, whatever the letter case and the spaces around it.
    Name(String),
    /// By its place, from 1.
    Number(NonZeroUsize),
}

/// A guess that the reader made. Any text in it is short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// Lines above the list were skipped.
    Titles {
        /// How many, without the empty ones.
        lines: usize,
        /// How the first begins.
        first: String,
    },
    /// Rows that could be a table's were read as one list.
    RowsAsList,
    /// A table's first row could be a header, but was read as values.
    NoHeader {
        /// The row's line.
        line: u64,
    },
    /// A column's last value is the sum of the others.
    LastIsSum {
        /// The value's line.
        line: u64,
    },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::Titles { lines: 1, first } => write!(f, "skipped the title line `{first}`"),
            Note::Titles { lines, first } => {
                write!(f, "skipped {lines} title lines, from `{first}`")
            }
            Note::RowsAsList => write!(f, "read every cell of every row as one list"),
            Note::NoHeader { line } => write!(f, "took line {line} for values, not for a header"),
            Note::LastIsSum { line } => write!(
                f,
                "the last value is the sum of the others; if line {line} is a total, remove it"
            ),
        }
    }
}
