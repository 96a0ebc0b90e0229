//! A text's first lines, cut into the rows and cells that they would have as a table.

use super::titles::{classify, Line};
use crate::reader::chars::{ends_word, is_blank, is_line_end, is_wrapping};
use crate::reader::words::is_fence;

/// The lines that hold more than separators, quotes or a Markdown fence.
pub fn lines(text: &str) -> Vec<&str> {
    let text = text.split('\x1a').next().unwrap_or(text);
    let has_content = |line: &&str| {
        let content = line.trim_matches(|c| is_blank(c) || is_wrapping(c));
        !content.is_empty() && !is_fence(content)
    };
    text.split(is_line_end).filter(has_content).collect()
}

/// The titles, and the rows below them.
pub fn split_titles<'a>(lines: &'a [&'a str]) -> (&'a [&'a str], &'a [&'a str]) {
    let is_title = |line: &&&str| classify(line.trim_start_matches(is_blank), true) == Line::Title;
    lines.split_at(lines.iter().take_while(is_title).count())
}

/// A row's cells, with the empty ones. A separator in quotes parts nothing.
pub fn cells(row: &str, separator: char) -> Vec<&str> {
    let mut quoted = false;
    let ends_cell = |c| {
        quoted ^= c == '"';
        c == separator && !quoted
    };
    row.split(ends_cell).map(trimmed).collect()
}

/// A row's words, whatever parts them.
pub fn words(row: &str) -> Vec<&str> {
    let words = row.split(ends_word).map(trimmed);
    words.filter(|word| !word.is_empty()).collect()
}

/// `text` without the spaces, quotes and marks around it.
pub fn trimmed(text: &str) -> &str {
    text.trim_matches(|c: char| c.is_whitespace() || is_wrapping(c))
}
