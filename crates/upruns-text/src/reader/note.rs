//! Notes: text that the reader skipped, and that cannot be a value.

use super::place::Place;
use std::fmt;

/// Something that the reader skipped. Any text in it is short and safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Note {
    /// These lines above the values.
    Titles(Vec<Place>),
    /// The name of a column that was chosen by its number.
    Header(Place),
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let named = |place: &Place| format!("`{}` on line {}", place.text, place.line);
        match self {
            Note::Header(name) => write!(f, "took {} for the column's name", named(name)),
            Note::Titles(titles) => match &titles.iter().map(named).collect::<Vec<_>>()[..] {
                [others @ .., last] if !others.is_empty() => {
                    write!(f, "skipped the titles {} and {last}", others.join(", "))
                }
                title => write!(f, "skipped the title {}", title.concat()),
            },
        }
    }
}
