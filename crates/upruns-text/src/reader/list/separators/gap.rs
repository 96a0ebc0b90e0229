//! The kinds of gap between two numbers of a list.

use crate::reader::chars::{is_line_end, is_no_break_space, is_quote, is_separator, role, Role};

/// A character that could also stand inside one number.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Comma,
    Space,
    NoBreakSpace,
}

impl Mark {
    pub const ALL: [Mark; 3] = [Mark::Comma, Mark::Space, Mark::NoBreakSpace];

    /// How a message writes it.
    pub fn char(self) -> char {
        match self {
            Mark::Comma => ',',
            Mark::Space | Mark::NoBreakSpace => ' ',
        }
    }
}

/// What stands between two numbers, or at an end of the list.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Gap {
    #[default]
    Nothing,
    /// One mark and no more.
    Mark(Mark),
    /// Any other white space within a line.
    Spaces,
    /// Quotes, with any spaces.
    Quotes,
    /// A semicolon, a tab, or a comma with spaces or quotes.
    Separator(char),
    /// The same separator twice within a line.
    EmptyCell,
    /// A comma that ends its line, which is how programs wrap a long list.
    Wrap,
    /// A line end, with any empty cells before and after it.
    LineEnd,
}

impl Gap {
    /// The gap once `c` is added to it.
    pub fn followed_by(self, c: char) -> Gap {
        let c = if role(c) == Role::Comma { ',' } else { c };
        match (self, self.separator()) {
            // A tab may only indent the line.
            (Gap::Wrap, _) if is_separator(c) && c != '\t' => Gap::LineEnd,
            (Gap::Wrap | Gap::LineEnd, _) => self,
            (_, Some(',')) if is_line_end(c) => Gap::Wrap,
            _ if is_line_end(c) => Gap::LineEnd,
            (Gap::EmptyCell, _) => self,
            (_, Some(separator)) if c == separator => Gap::EmptyCell,
            (_, Some(separator)) => Gap::Separator(separator),
            (Gap::Nothing, _) if c == ',' => Gap::Mark(Mark::Comma),
            (Gap::Nothing, _) if c == ' ' => Gap::Mark(Mark::Space),
            (Gap::Nothing, _) if is_no_break_space(c) => Gap::Mark(Mark::NoBreakSpace),
            _ if is_separator(c) => Gap::Separator(c),
            _ if is_quote(c) || self == Gap::Quotes => Gap::Quotes,
            _ => Gap::Spaces,
        }
    }

    /// Its comma, semicolon or tab, if it parts two cells of one line.
    pub fn separator(self) -> Option<char> {
        match self {
            Gap::Mark(Mark::Comma) => Some(','),
            Gap::Separator(separator) => Some(separator),
            _ => None,
        }
    }
}
