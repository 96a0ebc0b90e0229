//! Something about a program that its author should look at. It never changes a verdict.

pub use super::kind::Kind;
use super::place::{Place, text_of};
use crate::judge::format::spaced;
use crate::program::Description;
use crate::render::words::grouped;
use serde::Serialize;

/// An input of up to this many values is spelt out in a message, since it can be followed by hand.
const SPELT_N: usize = 8;

/// One fault or doubt about a program, with its line if that is known.
#[derive(Debug, Serialize)]
pub struct Finding {
    pub kind: Kind,
    /// The file that `line` is in, if that is not the program's main file.
    pub file: Option<String>,
    /// The line that it is about, from 1.
    pub line: Option<usize>,
    /// Whole sentences that are safe to print: what the program does, and then what to do.
    pub message: String,
    /// For [`Kind::TooSlow`]: the time grows as N to this power.
    pub growth: Option<f64>,
}

/// The line that a finding is about, as a report shows it.
pub struct Quote<'a> {
    /// The file's name. Safe to print.
    pub file: &'a str,
    pub line: usize,
    /// The line as it was written, which may hold any character.
    pub text: String,
}

impl Finding {
    /// A finding on a line of the main file, or on none.
    pub fn new(kind: Kind, line: Option<usize>, message: impl Into<String>) -> Self {
        Finding {
            kind,
            file: None,
            line,
            message: message.into(),
            growth: None,
        }
    }

    /// A finding on a line of any of the program's files, or on none.
    pub(super) fn at(kind: Kind, place: Option<Place>, message: impl Into<String>) -> Self {
        match place {
            Some(Place { file, line }) => Finding {
                file,
                ..Finding::new(kind, Some(line), message)
            },
            None => Finding::new(kind, None, message),
        }
    }

    /// Adds to the message which input showed this.
    pub(super) fn on(mut self, values: &[i64]) -> Self {
        self.message += &match values.len() {
            ..=SPELT_N => format!(" This happens on the list `{}`.", spaced(values)),
            n => format!(" This happens at N = {}.", grouped(n)),
        };
        self
    }

    /// Its line, if that is in the program's main file.
    pub fn main_line(&self) -> Option<usize> {
        self.line.filter(|_| self.file.is_none())
    }

    /// Its line, in whichever file of the program that is.
    pub fn quote<'a>(&'a self, program: &'a Description) -> Option<Quote<'a>> {
        let source = program.source.as_ref()?;
        let line = self.line?;
        let text = text_of(source, self.file.as_deref())?;
        Some(Quote {
            file: self.file.as_ref().unwrap_or(&source.name),
            line,
            text: text.lines().nth(line.checked_sub(1)?)?.into(),
        })
    }
}
