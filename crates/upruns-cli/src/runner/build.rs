//! What a language's tools make of a source file.

use super::limits::TraceSignal;
use std::ffi::OsString;

#[derive(Default)]
pub struct Build {
    /// The command that is judged.
    pub words: Vec<OsString>,
    pub debug: Option<DebugBuild>,
    pub by_hand: ByHand,
    /// What the compiler said.
    pub warnings: String,
    /// Something that the user should know about how it was built.
    pub note: Option<String>,
}

/// The same program, in a form that tells where it fails.
pub struct DebugBuild {
    pub words: Vec<OsString>,
    pub variables: &'static [(&'static str, &'static str)],
    /// Makes it print the line that it is on.
    pub trace_signal: Option<TraceSignal>,
    /// Whether it also stops at faults that the judged build may get away with.
    pub is_sanitized: bool,
}

/// The shell commands with which a user gets the same program.
#[derive(Default)]
pub struct ByHand {
    pub build: Option<String>,
    pub run: String,
}

/// The words of a command in which none holds a space.
pub fn words(command: &str) -> Vec<OsString> {
    command.split_whitespace().map(OsString::from).collect()
}
