//! Someone's program, as the judge sees it.
//!
//! A [`Runner`] is all that the judge knows of the machine. There are three. The command's runner
//! starts processes, the web page's runner runs Python in a worker, and the tests' runner models
//! the known mistakes in memory.

mod language;
mod run;
mod source;
mod submission;
mod switches;
mod variants;

pub use language::Language;
pub use run::{Crash, Exit, Limits, Run};
pub use source::{CompileError, Source};
pub use submission::{Submission, SubmittedFile};
pub use switches::{CHOICE, with_switches};
pub use variants::{Group, Patch, Variant, Variants, compile_together, run_in_turn, variant_name};

use anyhow::Result;

/// Builds sources into programs that can be run.
///
/// An error from a runner or a program is the machine's fault, unless it is a [`CompileError`].
pub trait Runner: Sync {
    /// How many programs may run at once. With one, the core starts no thread.
    fn jobs(&self) -> usize;

    /// Builds the text of `source` as a judge would, with no other files than its submission's.
    fn build(&self, source: &Source) -> Result<Box<dyn Program + '_>>;
}

/// What a [`Runner`] has built. Nothing that one run changes may reach another.
///
/// Besides the form that is judged, a program may have a debug form, which tells where it fails.
/// That may still be building while the first tests run, so the methods that need it can wait.
pub trait Program: Send + Sync {
    fn description(&self) -> &Description;

    /// Runs the form that is judged, with `input` on standard input.
    fn run(&self, input: &[u8], limits: Limits) -> Result<Run>;

    /// Runs the debug form, if there is one. Stopped at a limit, it may first print where it was.
    fn debug(&self, _input: &[u8], _limits: Limits) -> Result<Option<Run>> {
        Ok(None)
    }

    /// Whether the debug form also stops at faults that the judged form may get away with.
    fn is_sanitized(&self) -> bool {
        false
    }

    /// The compiler's warnings on both forms, in English.
    fn warnings(&self) -> String {
        String::new()
    }

    /// What the user should know about how it was built. Each is a sentence that is safe to print.
    fn notes(&self) -> Vec<String> {
        Vec::new()
    }

    /// Builds many variants of `base` at once, which is this program's source or a changed form of
    /// it. `None` if the runner has no cheaper way than to build each in turn.
    fn build_variants(
        &self,
        _base: &str,
        _variants: &[Variant],
        _with_sanitizers: bool,
    ) -> Result<Option<Box<dyn Variants + '_>>> {
        Ok(None)
    }
}

/// What a report says about a program.
#[derive(Clone, Default)]
pub struct Description {
    /// For a command, that of the interpreter that it starts with, if any.
    pub language: Option<Language>,
    /// For a command, the first source file among its words, if any.
    pub source: Option<Source>,
    /// What compilers' messages and traces call the source file.
    pub name_in_traces: String,
    /// The dialect that built it, such as "C++14", if the usual one did not.
    pub dialect: Option<String>,
    /// The shell command with which a user builds the same program, if it needs building.
    pub build_command: Option<String>,
    /// The shell command with which a user then runs it.
    pub run_command: String,
    /// Whether all its runs work in one folder, so that two at once can spoil each other's files.
    pub shares_folder: bool,
    /// Whether it is kept from everything but its own files and its standard streams.
    pub is_confined: bool,
}

impl Description {
    /// The source's text, which is empty if there is no source.
    pub fn text(&self) -> &str {
        self.source.as_ref().map_or("", |source| &source.text)
    }

    /// The lines of the source that `message` names, as in `my.c:7` or `"my.py", line 7`.
    pub fn lines_named_in(&self, message: &str) -> Vec<usize> {
        if self.source.is_none() {
            return Vec::new();
        }
        let mut lines = Vec::new();
        for (start, name) in message.match_indices(&self.name_in_traces) {
            let is_part_of_longer_name =
                message[..start].ends_with(|c: char| c.is_alphanumeric() || c == '_');
            if !is_part_of_longer_name {
                lines.extend(line_number(&message[start + name.len()..]));
            }
        }
        lines
    }
}

/// The line number at the start of what follows a file's name.
pub(crate) fn line_number(after_name: &str) -> Option<usize> {
    let separators = [":", "\", line "];
    let rest = separators
        .iter()
        .find_map(|it| after_name.strip_prefix(it))?;
    let digits = rest.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_this_files_lines_are_found() {
        let program = Description {
            source: Some(Source::new("x.cpp", Language::Cpp, "")),
            name_in_traces: "x.cpp".into(),
            ..Description::default()
        };
        let trace = "asan_linux.cpp:69 /a/x.cpp:12:5 x.cpp: In main (x.cpp:3) \"x.cpp\", line 40";
        assert_eq!(program.lines_named_in(trace), [12, 3, 40]);
    }
}
