//! Cutting a source into tokens. Comments and white space are left out.

use crate::program::Language;
use std::ops::Range;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string or a character, with its quotes.
    Quoted,
    Symbol,
    /// A bracket around a type's arguments, as in `vector<int>`.
    Angle,
    /// A whole line for the C preprocessor.
    Directive,
    /// The end of a Python statement, or of a macro's head or body. It has no text.
    End,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// The offset of its first byte in the source.
    pub start: usize,
}

impl Token<'_> {
    /// A token of the kind `End` at this offset.
    pub fn end_marker(start: usize) -> Self {
        Token {
            kind: TokenKind::End,
            text: "",
            start,
        }
    }

    /// The offset just after its last byte.
    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }
}

/// The symbols of several characters in any of the languages, the longest first.
const LONG_SYMBOLS: &str =
    ">>>= <<= >>= >>> ..= ... <=> == != <= >= && || << >> += -= *= /= %= &= |= ^= -> => ..";
const PYTHON_SYMBOLS: &str = "//= **= // ** :=";
const OTHER_SYMBOLS: &str = "++ -- ::";

/// The tokens in `part` of the source.
pub fn tokenize(source: &str, part: Range<usize>, language: Language) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut start = part.start;
    let mut open_brackets = 0_usize;
    while start < part.end {
        let rest = &source[start..part.end];
        let ends_statement =
            language == Language::Python && open_brackets == 0 && rest.starts_with('\n');
        if ends_statement {
            end_statement(&mut tokens);
        }
        if let Some(length) = blank_length(rest, language) {
            start += length;
            continue;
        }
        let (mut kind, mut length) = next_token(rest, language);
        // A part that starts later in the source is the inside of a directive. There `#` quotes a
        // macro's argument.
        if kind == TokenKind::Directive && part.start > 0 {
            kind = TokenKind::Symbol;
            length = 1;
        }
        let text = &rest[..length];
        match text {
            "(" | "[" | "{" => open_brackets += 1,
            ")" | "]" | "}" => open_brackets = open_brackets.saturating_sub(1),
            _ => {}
        }
        tokens.push(Token { kind, text, start });
        start += length;
    }
    if language == Language::Python {
        end_statement(&mut tokens);
    }
    tokens
}

/// Adds an end marker, unless there is no statement to end.
fn end_statement(tokens: &mut Vec<Token>) {
    if let Some(last) = tokens.last()
        && last.kind != TokenKind::End
    {
        tokens.push(Token::end_marker(last.end()));
    }
}

/// The length of the comment or the blank that `rest` starts with, if it does.
fn blank_length(rest: &str, language: Language) -> Option<usize> {
    let first = rest.chars().next()?;
    if first.is_whitespace() || first == '\u{feff}' {
        return Some(first.len_utf8());
    }
    if rest.starts_with("\\\n") || rest.starts_with("\\\r\n") {
        return Some(length_through(rest, 0, "\n"));
    }
    let is_python = language == Language::Python;
    if rest.starts_with(if is_python { "#" } else { "//" }) {
        return Some(rest.find('\n').unwrap_or(rest.len()));
    }
    if !is_python && rest.starts_with("/*") {
        return Some(length_through(rest, 2, "*/"));
    }
    None
}

/// The kind and the length of the token that `rest` starts with.
fn next_token(rest: &str, language: Language) -> (TokenKind, usize) {
    if let Some(length) = quoted_length(rest, language) {
        return (TokenKind::Quoted, length);
    }
    if rest.starts_with(|c: char| c.is_ascii_digit()) {
        return (TokenKind::Number, number_length(rest));
    }
    if rest.starts_with(is_in_word) {
        return (TokenKind::Word, word_length(rest));
    }
    if rest.starts_with('#') && matches!(language, Language::C | Language::Cpp) {
        return (TokenKind::Directive, directive_length(rest));
    }
    if let Some(lifetime) = rest.strip_prefix('\'') {
        return (TokenKind::Symbol, 1 + word_length(lifetime));
    }
    let own_symbols = match language {
        Language::Python => PYTHON_SYMBOLS,
        _ => OTHER_SYMBOLS,
    };
    let mut symbols = own_symbols.split(' ').chain(LONG_SYMBOLS.split(' '));
    let length = match symbols.find(|symbol| rest.starts_with(symbol)) {
        Some(symbol) => symbol.len(),
        None => rest.chars().next().map_or(0, char::len_utf8),
    };
    (TokenKind::Symbol, length)
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn word_length(rest: &str) -> usize {
    rest.find(|c| !is_in_word(c)).unwrap_or(rest.len())
}

/// The length of the number that `rest` starts with. It takes `1e-9`, `2.5` and `1'000` whole, but
/// only the `1` of `1..n` and of `1.max(n)`.
fn number_length(rest: &str) -> usize {
    let mut length = word_length(rest);
    loop {
        let (number, after) = rest.split_at(length);
        // The last `e` of `0xe` and of `1usize` starts no exponent.
        let has_exponent = number.ends_with(['e', 'E']) && !number.contains(['x', 'X', 'z']);
        let goes_on = match after.as_bytes() {
            [b'.' | b'\'', b'0'..=b'9', ..] => true,
            [b'+' | b'-', b'0'..=b'9', ..] => has_exponent,
            _ => false,
        };
        if !goes_on {
            return length;
        }
        length += 1 + word_length(&after[1..]);
    }
}

/// The length of the string or character that `rest` starts with, if it does.
fn quoted_length(rest: &str, language: Language) -> Option<usize> {
    let (prefix, quoted) = rest.split_at(word_length(rest));
    let prefixes = ["", "r", "b", "f", "u", "l", "u8", "rb", "br", "fr", "rf"];
    if !prefixes.iter().any(|it| it.eq_ignore_ascii_case(prefix)) {
        return None;
    }
    if language == Language::Rust && prefix.ends_with('r') {
        let inside = quoted.trim_start_matches('#').strip_prefix('"')?;
        let close = format!("\"{}", "#".repeat(quoted.len() - inside.len() - 1));
        return Some(length_through(rest, rest.len() - inside.len(), &close));
    }
    if language == Language::Cpp && prefix == "R" {
        let (tag, inside) = quoted.strip_prefix('"')?.split_once('(')?;
        let close = format!("){tag}\"");
        return Some(length_through(rest, rest.len() - inside.len(), &close));
    }
    let quotes = ["\"\"\"", "'''", "\"", "'"];
    let quote = quotes.into_iter().find(|it| quoted.starts_with(it))?;
    let mut inside = quoted[quote.len()..].chars();
    let is_lifetime = language == Language::Rust
        && quote == "'"
        && inside.as_str().starts_with(is_in_word)
        && inside.clone().nth(1) != Some('\'');
    if is_lifetime {
        return None;
    }
    // A stray quote in text that the preprocessor drops must not swallow the file.
    let is_one_line = quote.len() == 1 && language != Language::Rust;
    while !inside.as_str().starts_with(quote) {
        match inside.next()? {
            '\n' if is_one_line => return None,
            '\\' if inside.as_str().starts_with("\r\n") => drop(inside.nth(1)),
            '\\' => drop(inside.next()),
            _ => {}
        }
    }
    Some(rest.len() - inside.as_str().len() + quote.len())
}

/// The length of the directive that `rest` starts with. It goes on past a line break that is
/// escaped or inside a comment.
fn directive_length(rest: &str) -> usize {
    let mut length = 1;
    while let Some(next) = rest[length..].chars().next().filter(|&c| c != '\n') {
        let after = &rest[length..];
        let skipped = blank_length(after, Language::C).or(quoted_length(after, Language::C));
        length += skipped.unwrap_or(next.len_utf8());
    }
    length
}

/// The length up to the end of the first `close` from `start` on, or else all of it.
fn length_through(text: &str, start: usize, close: &str) -> usize {
    match text[start..].find(close) {
        Some(offset) => start + offset + close.len(),
        None => text.len(),
    }
}

/// For each bracket, the index of the one that matches it. Any other token is its own partner.
/// Finding the brackets of types also gives them their kind.
pub fn pair_brackets(tokens: &mut [Token], language: Language) -> Vec<usize> {
    let mut partners: Vec<usize> = (0..tokens.len()).collect();
    let mut open = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        match token.text {
            "(" | "[" | "{" => open.push(index),
            ")" | "]" | "}" => {
                if let Some(opener) = open.pop() {
                    partners.swap(opener, index);
                }
            }
            // A macro need not close what it opens.
            "" => open.clear(),
            _ => {}
        }
    }
    if matches!(language, Language::C | Language::Python) {
        return partners;
    }
    for index in 1..tokens.len() {
        let before = tokens[index - 1];
        let may_open = tokens[index].text == "<"
            && tokens[index].kind == TokenKind::Symbol
            && (before.kind == TokenKind::Word || before.text == "::");
        if may_open && let Some(pairs) = angle_pairs(tokens, &partners, index) {
            for (opener, closer) in pairs {
                tokens[opener].kind = TokenKind::Angle;
                tokens[closer].kind = TokenKind::Angle;
                partners[opener] = closer;
                partners[closer] = opener;
            }
        }
    }
    partners
}

/// The pairs of angle brackets from `first` on, innermost first, if they hold only what a type
/// can. Otherwise the `<` is a comparison.
fn angle_pairs(tokens: &[Token], partners: &[usize], first: usize) -> Option<Vec<(usize, usize)>> {
    let mut open = vec![first];
    let mut pairs = Vec::new();
    let mut index = first;
    while !open.is_empty() {
        index += 1;
        let token = tokens.get(index)?;
        match token.text {
            "<" => open.push(index),
            ">" | ">>" | ">>>" => {
                for _ in 0..token.text.len() {
                    pairs.push((open.pop()?, index));
                }
            }
            "(" | "[" => index = partners[index],
            "," | "::" | "." | "*" | "&" | "=" | "+" => {}
            "?" if tokens[index - 1].text == "<" => {}
            "and" | "or" => return None,
            _ if matches!(token.kind, TokenKind::Word | TokenKind::Number) => {}
            _ => return None,
        }
    }
    Some(pairs)
}
