//! Running someone's program under limits. This guards against accidents; it is not a sandbox.
//!
//! One program runs at a time: on Linux, every new child of this process counts as part of it.

mod build;
mod capture;
mod java;
mod meter;
mod os;
mod program;
pub mod shell;

pub use program::Program;

use capture::{Capture, Keep};
use meter::Meter;
use os::Family;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;

/// Between two looks at a program, it can take only a few more MiB.
const TICK: Duration = Duration::from_millis(2);

/// A program is stopped once it passes any of the first three.
#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    /// In bytes, like the next two.
    pub memory: u64,
    pub stdout: usize,
    /// How much of the end of standard error is kept.
    pub stderr: usize,
}

/// What a program did.
#[derive(Clone)]
pub struct Run {
    /// Nothing, if it was stopped at a limit.
    pub status: Option<ExitStatus>,
    /// Time spent computing or asleep, but not waiting for a processor.
    pub time: Duration,
    /// Peak resident bytes, or 0 if they could not be seen.
    pub memory: u64,
    /// One byte longer than its limit, if that was passed.
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

impl Run {
    /// The signal that ended the program, unless we stopped it.
    pub fn signal(&self) -> Option<i32> {
        self.status.and_then(os::signal)
    }

    /// Whether it overran its stack or heap, or had a segmentation fault, which may mean the same.
    pub fn is_memory_fault(&self) -> bool {
        let stderr = String::from_utf8_lossy(&self.stderr);
        let words = [
            "StackOverflowError",
            "OutOfMemoryError",
            "overflowed its stack",
        ];
        // The number is the same on every Unix.
        self.signal() == Some(11) || words.iter().any(|words| stderr.contains(words))
    }
}

/// Runs `command` on `input`. When this returns, nothing that it started is left.
pub fn run(mut command: Command, input: &[u8], limits: Limits) -> io::Result<Run> {
    let stdin = file_of(input)
        .map_err(|error| io::Error::other(format!("no temporary file for its input: {error}")))?;
    let (stdout, stdout_end) = Capture::start(Keep::First(limits.stdout + 1))?;
    let (stderr, stderr_end) = Capture::start(Keep::Last(limits.stderr))?;
    command.stdin(stdin);
    command.stdout(stdout_end).stderr(stderr_end);
    let mut family = Family::start(command, limits.time)?;

    let mut meter = Meter::start();
    // A program whose output has closed is nearly always about to exit.
    let mut pause = TICK / 64;
    let has_exited = loop {
        if stdout.wait_for_end(TICK) {
            std::thread::sleep(pause);
            pause = TICK.min(pause * 2);
        }
        if family.has_exited()? {
            break true;
        }
        if meter.since_last_reading() >= TICK {
            meter.add(family.reading());
        }
        if meter.time() > limits.time || meter.memory() > limits.memory || stdout.is_full() {
            break false;
        }
    };
    let (status, total) = family.end()?;
    Ok(Run {
        status: has_exited.then_some(status),
        time: meter.time().max(total.cpu),
        memory: meter.memory().max(total.memory),
        stdout: stdout.finish(),
        stderr: stderr.finish(),
    })
}

/// A file and not a pipe, as on a judge: a program can map it, and cannot block us by ignoring it.
fn file_of(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}
