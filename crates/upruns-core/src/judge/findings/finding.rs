//! Something about a program that its author should look at. It never changes a verdict.

use crate::judge::format::spaced;
use serde::{Serialize, Serializer};

/// So many values can be followed by hand.
const SPELT_N: usize = 8;

#[derive(Debug, Serialize)]
pub struct Finding {
    pub kind: Kind,
    /// In the program's source file, from 1.
    pub line: Option<usize>,
    /// Safe to print.
    pub message: String,
    /// For [`Kind::TooSlow`]: the time grows as N to this power.
    pub growth: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    OutOfBounds,
    Overflow,
    StackOverflow,
    Uninitialised,
    MissingReturn,
    Exception,
    UsesFiles,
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
    /// Part of the JSON forms.
    pub fn name(self) -> &'static str {
        match self {
            Self::OutOfBounds => "out-of-bounds",
            Self::Overflow => "overflow",
            Self::StackOverflow => "stack-overflow",
            Self::Uninitialised => "uninitialised",
            Self::MissingReturn => "missing-return",
            Self::Exception => "exception",
            Self::UsesFiles => "uses-files",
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
