//! The look that the text reports share, for `anstream`.

use crate::judge::Verdict;
use anstyle::{AnsiColor, Style};
use std::fmt::Display;

/// The columns of a report. It is fixed, and narrow enough for any terminal, so that a report
/// looks the same wherever it is pasted.
pub const WIDTH: usize = 78;

/// What sets lines off from their title.
pub const INDENT: &str = "  ";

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

/// Sentences, cut into lines of at most `width` columns.
pub fn wrapped(sentences: &str, width: usize) -> String {
    let options = textwrap::Options::new(width);
    let whole_words = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(sentences, whole_words)
}
