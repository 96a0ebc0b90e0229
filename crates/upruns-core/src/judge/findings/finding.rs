//! Something about a program that its author should look at. It never changes a verdict.

use crate::judge::format::spaced;
use serde::{Serialize, Serializer};

/// An input of up to this many values is spelt out in a message, since it can be followed by hand.
const SPELT_N: usize = 8;

/// One fault or doubt about a program, with its line if that is known.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub kind: Kind,
    /// The line of the program's source that it is about, from 1.
    pub line: Option<usize>,
    /// A sentence that is safe to print.
    pub message: String,
    /// For [`Kind::TooSlow`]: the time grows as N to this power.
    pub growth: Option<f64>,
}

/// The kinds of finding. The manual says when each is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    OutOfBounds,
    Overflow,
    StackOverflow,
    Uninitialised,
    MissingReturn,
    Exception,
    UsesFiles,
    InputLayout,
    ComparesText,
    PrintsLists,
    ExtraOutput,
    Unsteady,
    OnlyWithTies,
    TooSlow,
    TooLarge,
    Layout,
    LargerOriginal,
}

impl Finding {
    pub fn new(kind: Kind, line: Option<usize>, message: impl Into<String>) -> Self {
        Finding {
            kind,
            line,
            message: message.into(),
            growth: None,
        }
    }

    /// Adds to the message which input showed this.
    pub fn on(mut self, values: &[i64]) -> Self {
        self.message += &match values.len() {
            ..=SPELT_N => format!(" (on the list {})", spaced(values)),
            n => format!(" (at N = {n})"),
        };
        self
    }
}

impl Kind {
    /// Its name in reports. The JSON forms have it too, so it never changes.
    pub fn name(self) -> &'static str {
        match self {
            Self::OutOfBounds => "out-of-bounds",
            Self::Overflow => "overflow",
            Self::StackOverflow => "stack-overflow",
            Self::Uninitialised => "uninitialised",
            Self::MissingReturn => "missing-return",
            Self::Exception => "exception",
            Self::UsesFiles => "uses-files",
            Self::InputLayout => "input-layout",
            Self::ComparesText => "compares-text",
            Self::PrintsLists => "prints-lists",
            Self::ExtraOutput => "extra-output",
            Self::Unsteady => "unsteady",
            Self::OnlyWithTies => "only-with-ties",
            Self::TooSlow => "too-slow",
            Self::TooLarge => "too-large",
            Self::Layout => "layout",
            Self::LargerOriginal => "larger-original",
        }
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}
