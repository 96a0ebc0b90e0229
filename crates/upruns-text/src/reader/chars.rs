//! What each character means in a list, and the text that is only there for its looks.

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

/// The no-break and thin spaces, which spreadsheets and typesetters put between thousands.
pub fn is_no_break_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}')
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

/// `text` without the spaces, quotes and invisible marks around it.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_wrapping(c) || role(c) == Role::CtrlZ)
}

/// Whether `word` closes a Markdown code block.
pub fn is_fence(word: &str) -> bool {
    let is_all = |fence: u8| word.bytes().all(|byte| byte == fence);
    word.len() >= 3 && (is_all(b'`') || is_all(b'~'))
}

/// Whether a line above the values is plainly neither a name nor a value: the start of a Markdown
/// block, a ruled line, or Excel's `sep=;`.
pub fn is_markup(line: &str) -> bool {
    let starts = ["```", "~~~", "---", "===", "sep="];
    starts.iter().any(|start| line.starts_with(start))
}
