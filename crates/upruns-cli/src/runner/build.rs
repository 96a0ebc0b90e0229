//! What a language's tools make of a source.

use super::compiler::{Background, command};
use super::limits::TraceSignal;
use std::ffi::OsString;
use std::process::Command;

/// A source that has been built: how to start it, and what to tell the user about it.
#[derive(Default)]
pub struct Build {
    /// The form that is judged.
    pub judged: Launch,
    /// The debug form, unless it could not be built.
    pub debug: Option<Background<Option<DebugBuild>>>,
    /// The compiler or the interpreter that took the source, with the flags for its dialect.
    pub tool: Vec<String>,
    /// The name of that dialect, unless it is the usual one.
    pub dialect: Option<String>,
    /// What traces call the source, if not by the name of its file.
    pub name_in_traces: Option<String>,
    /// The shell commands with which a user builds the same program, and runs it.
    pub build_command: Option<String>,
    pub run_command: String,
    /// What the compiler said of the judged form.
    pub warnings: String,
    /// What the user should know about how it was built.
    pub notes: Vec<String>,
}

/// How a program is started.
#[derive(Clone, Default)]
pub struct Launch {
    /// The program and its arguments.
    pub words: Vec<OsString>,
    /// The environment variables that it gets besides its toolchain's.
    pub variables: &'static [(&'static str, &'static str)],
    /// The signal that makes it print the line that it is on.
    pub trace_signal: Option<TraceSignal>,
}

/// The same program, in a form that tells where it fails.
pub struct DebugBuild {
    pub launch: Launch,
    /// Whether it also stops at faults that the judged form may get away with.
    pub is_sanitized: bool,
    /// What the compiler said of this form.
    pub warnings: String,
}

impl Launch {
    pub fn command(&self) -> Command {
        let mut command = command(&self.words);
        command.envs(self.variables.iter().copied());
        command
    }
}

impl Build {
    /// The debug form, if there is one. This waits until it is built.
    pub fn debug_form(&self) -> Option<&DebugBuild> {
        self.debug.as_ref()?.get().as_ref()
    }
}

impl DebugBuild {
    /// A debug form that is the judged one, started so that it prints a trace.
    pub fn tracing(launch: Launch) -> Background<Option<Self>> {
        Background::ready(Some(DebugBuild {
            launch,
            is_sanitized: false,
            warnings: String::new(),
        }))
    }
}

/// The note for a program that needs `others` besides its source.
pub fn one_file_note(name: &str, others: &str) -> String {
    format!("{name} needs {others}. A judge takes one file, so join them before you submit")
}

/// The size of stack to ask of the linker, for a program that may use `memory` bytes. Elsewhere
/// than on Windows, a program gets its stack when it is started.
pub fn windows_stack(memory: u64) -> Option<u64> {
    // Many students' compilers make 32-bit programs, which have no room for a larger stack.
    cfg!(windows).then_some(memory.min(1 << 30))
}
