//! One run of a program: what it may use, and what it did.

use std::time::Duration;

/// A program is stopped once it passes any of these. Sizes are in bytes.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub time: Duration,
    /// The stack may take all of it.
    pub memory: u64,
    pub stdout: usize,
    /// Whether the runner must start nothing else meanwhile, so that the run's time is its own.
    pub is_alone: bool,
}

/// What a program did with one input.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub exit: Exit,
    /// Time spent computing or asleep, but not waiting for a processor.
    pub time: Duration,
    /// Peak resident bytes, or 0 if they could not be seen.
    pub memory: u64,
    /// Whether the runner ran anything else meanwhile, which may have slowed this run.
    pub had_company: bool,
    pub has_read_stdin: bool,
    /// The name of a file that it made in its scratch folder, if any.
    pub written_file: Option<String>,
    pub stdout: Vec<u8>,
    /// The end of it, if it was very long.
    pub stderr: String,
}

/// Why a run ended.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Exit {
    /// It ended by itself, with status 0.
    #[default]
    Success,
    /// It ended by itself, with another status or by a signal.
    Crash(Crash),
    /// It was stopped at the limit on time.
    OutOfTime,
    /// It was stopped at the limit on memory.
    OutOfMemory,
    /// It was stopped at the limit on standard output.
    TooMuchOutput,
    /// It was stopped because the files that it wrote grew too large.
    TooLargeFiles,
}

/// How a program ended that did not succeed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Crash {
    pub status: Option<i32>,
    pub signal: Option<i32>,
    /// Completes "it ended with ...".
    pub words: String,
    /// Whether it touched memory that is not its own, as in a segmentation fault.
    pub is_bad_access: bool,
}

impl Exit {
    /// The end of a program that exits with `status`.
    pub fn with_status(status: i32) -> Self {
        if status == 0 {
            return Exit::Success;
        }
        Exit::Crash(Crash {
            status: Some(status),
            signal: None,
            words: format!("exit status: {status}"),
            is_bad_access: false,
        })
    }

    /// Whether the runner ended it, and not the program itself.
    pub fn is_stopped(&self) -> bool {
        !matches!(self, Exit::Success | Exit::Crash(_))
    }

    pub fn status(&self) -> Option<i32> {
        match self {
            Exit::Success => Some(0),
            Exit::Crash(crash) => crash.status,
            _ => None,
        }
    }

    pub fn signal(&self) -> Option<i32> {
        match self {
            Exit::Crash(crash) => crash.signal,
            _ => None,
        }
    }
}

impl Run {
    /// Whether it overran its stack or heap, or had a segmentation fault, which may mean the same.
    pub fn is_memory_fault(&self) -> bool {
        let signs = [
            "StackOverflowError",
            "OutOfMemoryError",
            "overflowed its stack",
        ];
        matches!(&self.exit, Exit::Crash(crash) if crash.is_bad_access)
            || signs.iter().any(|sign| self.stderr.contains(sign))
    }
}
