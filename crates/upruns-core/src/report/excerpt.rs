//! The part of a long text that fits on a screen.

use crate::judge::findings::native_report;
use upruns_text::clipped;

const LINES: usize = 12;

/// Nine of the longest values, and with its indent still a line of 80 columns.
const COLUMNS: usize = 72;

/// How many words are shown before the one that matters.
const CONTEXT: usize = 4;

/// The lines of `text` around its word number `focus`, from 0, with white space made visible.
pub fn around(text: &str, focus: usize) -> Vec<String> {
    let fits = text.lines().count() <= LINES && text.lines().all(|line| line.len() < COLUMNS);
    let skipped = if fits {
        0
    } else {
        focus.saturating_sub(CONTEXT)
    };
    let mut starts = text.split_ascii_whitespace().skip(skipped);
    let start = match starts.next() {
        Some(word) if skipped > 0 => word.as_ptr().addr() - text.as_ptr().addr(),
        _ => 0,
    };
    let mut lines = Vec::new();
    if start > 0 {
        let line = text[..start].matches('\n').count() + 1;
        lines.push(format!("... from line {line}, after {skipped} values:"));
    }
    let mut rest = text[start..].split_inclusive('\n');
    let visible = |line: &str| line.replace(' ', "·").replace('\n', "↵");
    lines.extend(
        rest.by_ref()
            .take(LINES)
            .map(|line| clipped(&visible(line), COLUMNS)),
    );
    lines.extend(rest.next().map(|_| "...".into()));
    lines
}

/// The first lines of `text`.
pub fn start(text: &str) -> Vec<String> {
    text.lines()
        .take(LINES)
        .map(|line| clipped(line, COLUMNS))
        .collect()
}

/// The start of a sanitizer's report, or else the end of it all, where a trace has its cause.
/// These lines may wrap, since the cause is often at a line's end.
pub fn of_stderr(text: &str) -> Vec<String> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let lines = match native_report(text) {
        Some((_, report)) => report.lines().take_while(|it| !it.is_empty()).collect(),
        // A trace of the JVM starts with its cause.
        None => match lines.iter().position(|line| line.starts_with("\tat ")) {
            Some(frame) => lines[frame.saturating_sub(1)..].to_vec(),
            None => lines[lines.len().saturating_sub(LINES)..].to_vec(),
        },
    };
    let shown = |line: &&str| clipped(&line.replace('\t', "    "), 3 * COLUMNS);
    lines.iter().take(LINES).map(shown).collect()
}

/// A line of a source file, without its indent.
pub fn of_source(line: &str) -> String {
    clipped(&line.trim().replace('\t', " "), 2 * COLUMNS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn white_space_shows_and_controls_are_escaped() {
        assert_eq!(
            around("1  2 \r\n\n\t\x1b", 0),
            ["1··2·\\r↵", "↵", "\\t\\u{1b}"]
        );
    }

    #[test]
    fn a_long_text_is_shown_from_just_before_the_focus() {
        let column: String = (1..100).map(|value| format!("{value}\n")).collect();
        let lines = around(&column, 50);
        assert_eq!(lines[..2], ["... from line 47, after 46 values:", "47↵"]);
        assert_eq!(lines[12..], ["58↵", "..."]);
        let row = around(&column.replace('\n', " "), 50);
        assert!(row[1].starts_with("47·48·") && row[1].ends_with("70·..."));
    }
}
