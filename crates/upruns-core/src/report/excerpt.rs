//! The part of a long text that fits on a screen.

use crate::judge::findings::native_report;
use upruns_text::clipped;

/// The most lines of one excerpt.
const LINES: usize = 12;

/// The most columns of one line. Nine of the longest values fit, and with its indent the line is
/// still under 80 columns.
const COLUMNS: usize = 72;

/// How many words are shown before the one that matters.
const CONTEXT: usize = 4;

/// Whether an excerpt of `text` shows all of it.
pub fn fits(text: &str) -> bool {
    text.lines().count() <= LINES && text.lines().all(|line| line.len() < COLUMNS)
}

/// The lines of `text` around its word number `focus`, from 0, with white space made visible.
pub fn around(text: &str, focus: usize) -> Vec<String> {
    let skipped = focus.saturating_sub(CONTEXT);
    let mut lines = Vec::new();
    let mut rest = text;
    if !fits(text)
        && skipped > 0
        && let Some(word) = text.split_ascii_whitespace().nth(skipped)
    {
        let offset = word.as_ptr().addr() - text.as_ptr().addr();
        let line = text[..offset].matches('\n').count() + 1;
        lines.push(format!("... from line {line}, after {skipped} values:"));
        rest = &text[offset..];
    }
    for (index, line) in rest.split_inclusive('\n').enumerate() {
        if index == LINES {
            lines.push("...".into());
            break;
        }
        let visible = line.replace(' ', "·").replace('\n', "↵");
        lines.push(clipped(&visible, COLUMNS));
    }
    lines
}

/// The first lines of `text`.
pub fn start(text: &str) -> Vec<String> {
    text.lines()
        .take(LINES)
        .map(|line| clipped(line, COLUMNS))
        .collect()
}

/// The lines of standard error that tell why a program failed. They may be long enough to wrap,
/// since the cause is often at a line's end.
pub fn of_stderr(text: &str) -> Vec<String> {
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
    let shown = |line: &&str| clipped(&line.replace('\t', "    "), 3 * COLUMNS);
    telling.iter().take(LINES).map(shown).collect()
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
