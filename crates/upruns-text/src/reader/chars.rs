//! What each character means in a list.

/// What programs put between a table's cells, from the likeliest to stand inside one to the least.
pub const CELL_SEPARATORS: [char; 3] = [',', ';', '\t'];

/// What a character does in a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Space,
    Comma,
    /// A semicolon or tab, which parts a spreadsheet's cells.
    CellEnd,
    /// An opening bracket, and the one that closes it.
    Open(char),
    Close,
    /// The character that ends a DOS text file.
    CtrlZ,
    /// Part of a word: a number, or something that should have been one.
    Word,
}

#[inline]
pub fn role(c: char) -> Role {
    match c {
        '0'..='9' => Role::Word,
        ',' | '，' | '、' => Role::Comma,
        ';' | '；' | '\t' => Role::CellEnd,
        '[' => Role::Open(']'),
        '{' => Role::Open('}'),
        '(' => Role::Open(')'),
        '［' => Role::Open('］'),
        '｛' => Role::Open('｝'),
        '（' => Role::Open('）'),
        ']' | '}' | ')' | '］' | '｝' | '）' => Role::Close,
        '\x1a' => Role::CtrlZ,
        _ if c.is_whitespace() => Role::Space,
        _ => Role::Word,
    }
}

#[inline]
pub fn ends_word(c: char) -> bool {
    role(c) != Role::Word
}

/// Whether `c` is a comma, a semicolon or a tab, in any width.
pub fn is_separator(c: char) -> bool {
    matches!(role(c), Role::Comma | Role::CellEnd)
}

pub fn is_opening_bracket(c: char) -> bool {
    matches!(role(c), Role::Open(_))
}

pub fn is_closing_bracket(c: char) -> bool {
    role(c) == Role::Close
}

pub fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '‘' | '’')
}

/// The hyphen, the minus sign, its full-width form, and the en dash of word processors.
pub fn is_minus(c: char) -> bool {
    matches!(c, '-' | '\u{2212}' | '\u{ff0d}' | '\u{2013}')
}

pub fn is_sign(c: char) -> bool {
    is_minus(c) || matches!(c, '+' | '＋')
}

/// Byte order marks, zero-width spaces and direction marks. They are dropped beside a number, but
/// never separate two, since nobody could see that they do.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}')
}

/// What may stand around a number in its word.
pub fn is_wrapping(c: char) -> bool {
    is_quote(c) || is_invisible(c)
}

/// What may stand between two numbers and means nothing.
pub fn is_blank(c: char) -> bool {
    matches!(role(c), Role::Space | Role::Comma | Role::CellEnd) || is_invisible(c)
}

/// A control character that no text file has.
pub fn is_binary(c: char) -> bool {
    c.is_control() && !c.is_whitespace()
}
