//! What a report says, and in what order, whatever its form.
//!
//! All of its text is safe to print. In a sentence, code stands between backticks.

use crate::judge::Verdict;
use crate::repair::Side;
use serde::Serialize;
use std::path::Path;

/// Where a report is read. That decides what its reader can be asked to do next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Medium<'a> {
    /// The reader has typed a command, and can type others.
    Terminal {
        /// A file that holds the failing input, if there is one.
        saved: Option<&'a Path>,
        /// Whether they have asked for the method, which is otherwise never told.
        explained: bool,
    },
    /// The web page. It has buttons for the next steps, and its listings scroll.
    Browser,
    /// The page that a coach hands back. Its reader has their file, but perhaps not upruns.
    Feedback,
}

impl Medium<'_> {
    /// A terminal, after a command with no options.
    pub const TERMINAL: Self = Medium::Terminal {
        saved: None,
        explained: false,
    };
}

/// One result, as its reader is told it.
pub struct Report {
    /// The result in a sentence or two.
    pub headline: String,
    pub tone: Tone,
    pub sections: Vec<Section>,
}

/// What kind of news something is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Good,
    Bad,
    Neutral,
}

impl From<Verdict> for Tone {
    fn from(verdict: Verdict) -> Self {
        match verdict {
            Verdict::Accepted => Tone::Good,
            _ => Tone::Bad,
        }
    }
}

/// The part of a report that is on one topic.
pub struct Section {
    pub topic: Topic,
    pub title: Option<String>,
    pub blocks: Vec<Block>,
    /// Set for one of several like sections, which a page folds away.
    pub fold: Option<Fold>,
}

impl Section {
    /// A section under a title.
    pub fn new(topic: Topic, title: impl Into<String>, blocks: Vec<Block>) -> Self {
        Section {
            title: Some(title.into()),
            ..Section::untitled(topic, blocks)
        }
    }

    /// A section that goes on from what stands above it.
    pub fn untitled(topic: Topic, blocks: Vec<Block>) -> Self {
        Section {
            topic,
            title: None,
            blocks,
            fold: None,
        }
    }

    /// The text of its paragraphs, without the notes.
    pub fn paragraphs(&self) -> impl Iterator<Item = &str> {
        self.blocks.iter().filter_map(|block| match block {
            Block::Paragraph(text) => Some(text.as_str()),
            _ => None,
        })
    }
}

/// What a section is about. The JSON form has these names, so none may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Topic {
    Finding,
    Mistake,
    Hint,
    /// What the program did on one input.
    Run,
    Compiler,
    Explanation,
    Replay,
    Score,
    NextStep,
    Notes,
}

/// What shows of a section that is folded away.
#[derive(Clone, Copy)]
pub struct Fold {
    pub verdict: Verdict,
    /// Whether it starts unfolded.
    pub is_open: bool,
}

/// One piece of a section.
pub enum Block {
    /// Whole sentences.
    Paragraph(String),
    /// Whole sentences that a reader in a hurry can skip.
    Note(String),
    /// A line of the student's program.
    Source(SourceLine),
    /// Texts that belong together, and stand side by side where there is room.
    Listings(Vec<Listing>),
    /// A change to the program, among the lines around it.
    Change(Vec<ChangedLine>),
    /// A command to type.
    Command(String),
    /// The table of the scoring groups.
    Groups(Vec<GroupScore>),
}

/// A line of the student's program, without its indent.
pub struct SourceLine {
    /// From 1.
    pub number: usize,
    pub text: String,
    /// Whether it is in the file that starts the program, and not in a helper.
    pub is_in_main_file: bool,
}

/// Text whose lines and spaces matter, such as an input or an error message.
pub struct Listing {
    pub content: Content,
    pub lines: Vec<Line>,
}

/// What a listing holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    Input,
    Expected,
    Output,
    WholeOutput,
    Errors,
    CompilerMessage,
    Steps,
}

impl Content {
    /// What stands above the listing.
    pub fn caption(self) -> Option<&'static str> {
        match self {
            Self::Input => Some("Input"),
            Self::Expected => Some("Expected"),
            Self::Output => Some("Output"),
            Self::WholeOutput => Some("All that it printed"),
            Self::Errors => Some("Error messages (standard error)"),
            Self::CompilerMessage | Self::Steps => None,
        }
    }
}

/// A line of a listing, of which one part may be marked. A mark stays on its text when the line
/// wraps, as carets below it would not.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub before: String,
    pub marked: String,
    pub after: String,
}

impl Line {
    /// A line with no mark.
    pub fn plain(text: impl Into<String>) -> Self {
        Line {
            before: text.into(),
            ..Line::default()
        }
    }
}

/// A line that a change removes, adds or leaves alone.
pub struct ChangedLine {
    pub side: Side,
    /// In the student's source, from 1. An added line has none.
    pub number: Option<usize>,
    pub text: String,
}

/// How a program did in one scoring group.
pub struct GroupScore {
    /// Which inputs the group holds.
    pub inputs: String,
    pub verdict: Verdict,
    pub earned: u32,
    pub points: u32,
}
