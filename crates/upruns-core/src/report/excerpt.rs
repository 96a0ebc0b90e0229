//! The part of a long text that fits on a screen.

use super::carets;
use super::model::Line;
use crate::judge::findings::native_report;
use crate::render::words::counted;
use std::ops::Range;
use upruns_text::{clipped, escaped};

/// The most lines of one excerpt.
const LINES: usize = 12;

/// The most columns of one line. Nine of the longest values fit, and with its indent the line is
/// still under 80 columns.
const COLUMNS: usize = 72;

/// How many words are shown before the one that matters.
const CONTEXT: usize = 4;

/// The most characters of a text that is shown where it can scroll. Students debug by printing, so
/// it is generous.
const SCROLLED_CHARS: usize = 10_000;

/// The word of a text that an excerpt must show.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// How many words stand before it.
    pub index: usize,
    pub is_marked: bool,
}

/// Whether an excerpt of `text` shows all of it.
pub fn fits(text: &str) -> bool {
    text.lines().count() <= LINES && text.lines().all(|line| line.len() < COLUMNS)
}

/// The lines of `text` around its word in `focus`, with white space made visible.
pub fn around(text: &str, focus: Focus) -> Vec<Line> {
    let word = |index| {
        let word = text.split_ascii_whitespace().nth(index)?;
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        Some(start..start + word.len())
    };
    let mark = word(focus.index).filter(|_| focus.is_marked);
    let skipped = focus.index.saturating_sub(CONTEXT);

    let mut lines = Vec::new();
    let mut start = 0;
    if !fits(text)
        && skipped > 0
        && let Some(first_shown) = word(skipped)
    {
        let skipped = counted(skipped, "number");
        lines.push(Line::plain(format!("... (after {skipped})")));
        start = first_shown.start;
    }
    for (index, line) in text[start..].split_inclusive('\n').enumerate() {
        if index == LINES {
            lines.push(Line::plain("..."));
            break;
        }
        let mark = match &mark {
            Some(mark) if mark.start >= start => mark.start - start..mark.end - start,
            _ => 0..0,
        };
        lines.push(with_visible_spaces(line, mark));
        start += line.len();
    }
    lines
}

/// The start of a line, with those of its bytes marked that are in `mark`.
fn with_visible_spaces(text: &str, mark: Range<usize>) -> Line {
    let mut line = Line::default();
    for (column, (offset, character)) in text.char_indices().enumerate() {
        let part = match offset {
            _ if mark.contains(&offset) => &mut line.marked,
            _ if line.marked.is_empty() => &mut line.before,
            _ => &mut line.after,
        };
        if column == COLUMNS {
            part.push_str("...");
            break;
        }
        match character {
            ' ' => part.push('·'),
            '\n' => part.push('↵'),
            _ => part.push_str(&escaped(&character.to_string())),
        }
    }
    line
}

/// The first lines of `text`.
pub fn start(text: &str) -> Vec<Line> {
    let lines = text.lines().take(LINES);
    lines.map(|it| Line::plain(clipped(it, COLUMNS))).collect()
}

/// As much of `text` as is of use in a listing that scrolls.
pub fn scrolled(text: &str) -> Vec<Line> {
    let mut shown: String = text.chars().take(SCROLLED_CHARS).collect();
    if shown.len() < text.len() {
        shown += "...";
    }
    of_message(shown.lines(), usize::MAX)
}

/// The lines of standard error that tell why a program failed. They may be long enough to wrap,
/// since the cause is often at a line's end.
pub fn of_stderr(text: &str) -> Vec<Line> {
    let all: Vec<&str> = text.trim_end().lines().collect();
    let telling = if let Some((_, report)) = native_report(text) {
        // A sanitizer's first paragraph has the cause and the calls.
        report.lines().take_while(|line| !line.is_empty()).collect()
    } else if let Some(first_call) = all.iter().position(|line| line.starts_with("\tat ")) {
        // The JVM gives the cause just above the calls.
        all[first_call.saturating_sub(1)..].to_vec()
    } else {
        all[all.len().saturating_sub(LINES)..].to_vec()
    };
    of_message(telling.into_iter().take(LINES), 3 * COLUMNS)
}

/// The lines of an error message, each of at most so many `columns`.
fn of_message<'a>(lines: impl Iterator<Item = &'a str>, columns: usize) -> Vec<Line> {
    let lines = Vec::from_iter(lines.map(|line| clipped(&line.replace('\t', "    "), columns)));
    carets::as_marks(lines.iter().map(String::as_str))
}

/// A line of a source file, without its indent.
pub fn of_source(line: &str) -> String {
    clipped(&line.trim().replace('\t', " "), 2 * COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The excerpt around a word, which stands in square brackets.
    fn marking(text: &str, index: usize) -> Vec<String> {
        let is_marked = true;
        let lines = around(text, Focus { index, is_marked }).into_iter();
        let lines = lines.map(|it| format!("{}[{}]{}", it.before, it.marked, it.after));
        lines.map(|line| line.replace("[]", "")).collect()
    }

    #[test]
    fn white_space_shows_and_controls_are_escaped() {
        assert_eq!(
            marking("1  2 \r\n\n\t\x1b", 1),
            ["1··[2]·\\r↵", "↵", "\\t\\u{1b}"]
        );
    }

    #[test]
    fn a_long_text_is_shown_from_just_before_the_focus() {
        let column: String = (1..100).map(|value| format!("{value}\n")).collect();
        let lines = marking(&column, 50);
        assert_eq!(lines[..2], ["... (after 46 numbers)", "47↵"]);
        assert_eq!(lines[5], "[51]↵");
        assert_eq!(lines[12..], ["58↵", "..."]);
        let row = marking(&column.replace('\n', " "), 50);
        assert!(row[1].starts_with("47·48·49·50·[51]") && row[1].ends_with("70·..."));
        assert!(marking(&"7".repeat(500), 0)[0].ends_with("7...]"));
    }
}
