//! A program's source, and the error if it cannot be built.

use super::language::Language;
use super::submission::{Submission, SubmittedFile};
use std::fmt;
use std::sync::Arc;

/// The text of a program's main file, with what is needed to build it.
#[derive(Clone, Debug)]
pub struct Source {
    /// What reports call it. Safe to print.
    pub name: String,
    pub language: Language,
    /// What is built in the place of the submission's main file. `hint` changes it.
    pub text: String,
    pub submission: Arc<Submission>,
}

impl Source {
    /// The main file of a submission, as it was handed in.
    pub fn of(submission: Submission, language: Language) -> Self {
        Source {
            name: upruns_text::escaped(&submission.users_path(&submission.main)),
            language,
            text: submission.main.text(),
            submission: Arc::new(submission),
        }
    }

    /// A program of one file, whose path is `name`.
    pub fn new(name: &str, language: Language, text: impl Into<String>) -> Self {
        let main = SubmittedFile::new(name, text.into().into_bytes());
        Source::of(Submission::of_one_file(main), language)
    }

    /// The text of a line, which counts from 1.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?)
    }
}

/// The error for a source that its compiler refuses.
#[derive(Debug)]
pub struct CompileError {
    source_name: String,
    /// The compiler's first error. Safe to print.
    pub message: String,
}

impl CompileError {
    pub fn new(source: &Source, message: impl Into<String>) -> Self {
        CompileError {
            source_name: source.name.clone(),
            message: message.into(),
        }
    }

    /// The line of the message that says what is wrong.
    pub fn summary(&self) -> &str {
        let is_cause = |line: &&str| Self::is_error_line(line) || line.contains("Error: ");
        match self.message.lines().find(is_cause) {
            Some(cause) => cause,
            None => self.message.lines().next().unwrap_or_default(),
        }
    }

    /// Whether a line from a compiler or a linker starts an error.
    pub fn is_error_line(line: &str) -> bool {
        let signs = [
            ": error: ",
            ": fatal error: ",
            "undefined reference to",
            "multiple definition of",
        ];
        line.starts_with("error") || signs.iter().any(|sign| line.contains(sign))
    }
}

impl fmt::Display for CompileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} does not compile:\n{}",
            self.source_name, self.message
        )
    }
}

impl std::error::Error for CompileError {}
