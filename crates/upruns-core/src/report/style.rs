//! The look that the text reports share, for `anstream`.

use crate::judge::Verdict;
use anstyle::{AnsiColor, Style};
use std::fmt::Display;

/// The columns of a report. It is fixed, and narrow enough for any terminal, so that a report
/// looks the same wherever it is pasted.
pub const WIDTH: usize = 78;

const BOLD: Style = Style::new().bold();

pub fn bold(text: impl Display) -> String {
    format!("{BOLD}{text}{BOLD:#}")
}

/// The text in green if it is good news, and otherwise in red.
pub fn coloured(text: impl Display, is_good: bool) -> String {
    let colour = if is_good {
        AnsiColor::Green
    } else {
        AnsiColor::Red
    };
    let style = BOLD.fg_color(Some(colour.into()));
    format!("{style}{text}{style:#}")
}

pub fn verdict(verdict: Verdict) -> String {
    coloured(verdict, verdict == Verdict::Accepted)
}

/// A title over indented lines, or nothing if there are no lines.
pub fn section(title: &str, lines: impl IntoIterator<Item = String>) -> String {
    let body = Vec::from_iter(lines).join("\n");
    if body.is_empty() {
        return body;
    }
    format!("{}\n{}", bold(title), textwrap::indent(&body, "  "))
}

/// A sentence, cut into lines that fit in a [`section`].
pub fn wrapped(sentence: impl AsRef<str>) -> String {
    let options = textwrap::Options::new(WIDTH - 2);
    let whole_words = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(sentence.as_ref(), whole_words)
}

/// A number of bytes in MiB, with its unit.
pub fn mib(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20))
}
