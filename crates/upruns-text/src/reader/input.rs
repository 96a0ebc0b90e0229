//! What the caller tells the reader about an input, and the limits on any input. The limits let an
//! endless or mistaken input be refused.

use super::note::Note;
use std::io::Read;
use std::num::NonZeroUsize;
use std::str::FromStr;

/// The longest list that is read.
pub const MAX_VALUES: usize = 1_000_000_000;
/// The most bytes in a word. No number needs nearly as many.
pub const MAX_WORD_BYTES: usize = 4 << 10;
/// The most lines of text above a list. More is taken for a file of some other kind.
pub const MAX_TITLE_LINES: usize = 20;
/// The most bytes in those lines.
pub const MAX_TITLE_BYTES: usize = 4 << 10;
/// The most consecutive bytes without a number.
pub const MAX_GAP_BYTES: u64 = 64 << 20;
/// The most bytes in a table's row, which is held in memory whole.
pub const MAX_ROW_BYTES: usize = 2 << 20;

/// A list that is yet to be read.
pub struct Input<'a> {
    /// Its text.
    pub bytes: &'a mut (dyn Read + Send),
    /// Where that comes from.
    pub origin: Origin,
    /// Where the values stand in it.
    pub layout: Layout<'a>,
    /// Is called for each thing that the reader leaves out.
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

impl FromStr for Column {
    type Err = &'static str;

    /// Reads a column as a user gives it: digits are its number, and any other text is its name.
    fn from_str(text: &str) -> Result<Column, Self::Err> {
        let text = text.trim();
        if text.is_empty() {
            return Err("a column without a name needs its number");
        }
        match text.parse() {
            Ok(number) => NonZeroUsize::new(number)
                .map(Column::Number)
                .ok_or("columns count from 1"),
            Err(_) => Ok(Column::Name(text.into())),
        }
    }
}
