//! Notes: what the reader left out or guessed in an input that it did not refuse. The caller adds
//! the way to say otherwise, since that names its own options.

use super::place::Place;
use std::fmt;

/// Something that the reader left out or guessed. Any text in it is short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// These lines above the values were skipped.
    Titles(Vec<Title>),
    /// A column was chosen by its number, and this row was skipped as the header.
    Header {
        /// The row's line.
        line: u64,
        /// What it has in the column.
        name: String,
    },
    /// A table's first row could be a header, but was read as values.
    NoHeader {
        /// The row's line.
        line: u64,
    },
    /// The first number was taken for the count, though it is written as the values are.
    CountLikeValue {
        /// The number's line.
        line: u64,
        /// The number.
        count: usize,
    },
    /// Rows that could be a table's were read as one list.
    RowsAsList {
        /// The first row's line.
        line: u64,
    },
    /// Lines that could each be one number, such as `12,5`, were read as several.
    SplitNumber(Lines),
    /// Empty cells or rows among the values were skipped.
    Empty(Lines),
    /// Rows have more or fewer cells than the rest of their table.
    UnevenRow(Lines),
    /// Quotes that open on these lines make one cell of what could be several rows.
    QuoteJoinsLines(Lines),
    /// Rows that could be totals were read as values.
    Total(Lines),
}

/// A line that was skipped above the values.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    /// From 1.
    pub line: u64,
    /// How it begins.
    pub text: String,
}

impl From<Place> for Title {
    fn from(place: Place) -> Title {
        Title {
            line: place.line,
            text: place.text,
        }
    }
}

/// The lines that a note is about. A file may have millions, so only the first few are kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Lines {
    first: Vec<u64>,
    last: u64,
    count: usize,
}

impl Lines {
    /// As many as keep a note to about one line of a terminal.
    const MOST_NAMED: usize = 5;

    /// Adds a line, unless it or a later one was added before.
    pub(crate) fn add(&mut self, line: u64) {
        if line <= self.last {
            return;
        }
        if self.first.len() < Self::MOST_NAMED {
            self.first.push(line);
        }
        self.last = line;
        self.count += 1;
    }

    pub(crate) fn count(&self) -> usize {
        self.count
    }

    /// The note of this `kind` about the lines, or `None` if there are no lines.
    pub(crate) fn note(&self, kind: fn(Lines) -> Note) -> Option<Note> {
        (self.count > 0).then(|| kind(self.clone()))
    }
}

impl From<u64> for Lines {
    fn from(line: u64) -> Lines {
        let mut lines = Lines::default();
        lines.add(line);
        lines
    }
}

impl fmt::Display for Lines {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<String> = Vec::new();
        for line in &self.first {
            parts.push(format!("line {line}"));
        }
        if self.count > self.first.len() {
            parts.push(format!("{} more", self.count - self.first.len()));
        }
        f.write_str(&listed(&parts))
    }
}

impl fmt::Display for Title {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` on line {}", self.text, self.line)
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Note::Titles(titles) => match &titles[..] {
                [title] => write!(f, "skipped the title {title}"),
                _ => write!(f, "skipped the titles {}", listed(titles)),
            },
            Note::Header { line, name } => {
                write!(f, "took `{name}` on line {line} for the column's name")
            }
            Note::NoHeader { line } => write!(f, "took line {line} for values, not for a header"),
            Note::CountLikeValue { line, count } => {
                write!(f, "took the {count} on line {line} for the count")
            }
            Note::RowsAsList { line } => {
                write!(f, "read all cells of the rows from line {line} as one list")
            }
            Note::SplitNumber(lines) => {
                write!(f, "read several numbers on {lines}, where one may be meant")
            }
            Note::Empty(lines) => write!(f, "skipped an empty cell on {lines}"),
            Note::UnevenRow(lines) => write!(
                f,
                "the number of cells is unusual on {lines}, so the columns may have shifted"
            ),
            Note::QuoteJoinsLines(lines) => write!(
                f,
                "a quote on {lines} makes one cell of several lines, which could be rows"
            ),
            Note::Total(lines) => write!(f, "read what could be a total on {lines} as a value"),
        }
    }
}

/// `a`, `a and b`, or `a, b and c`.
fn listed(items: &[impl ToString]) -> String {
    let items: Vec<String> = items.iter().map(ToString::to_string).collect();
    match &items[..] {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}
