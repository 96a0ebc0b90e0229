//! One run of a program or a compiler, under limits. When it returns, nothing that the run started
//! is left. The caller holds a job for it.

use super::capture::{Capture, Keep, Streams};
use super::limits::{FILE_BYTES, Limits, Meter, Reading};
use super::policy::Policy;
use super::process_tree::{self, ProcessTree};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Seek, Write};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;
use upruns_core::program::{Exit, Run};
use walkdir::WalkDir;

/// How much of the end of standard error is kept: enough for a sanitizer's longest report.
const STDERR_BYTES: usize = 512 << 10;

/// What a stopped program gets besides, to print a trace. A sanitizer has to look up its symbols.
const TIME_FOR_TRACE: Duration = Duration::from_secs(1);
const MEMORY_FOR_TRACE: u64 = 256 << 20;

/// The most files and folders that a program may make. They are counted at every reading.
const MOST_FILES: usize = 1000;

/// The first pause while waiting for a process whose output has closed, and which is nearly always
/// about to exit. The pauses double, up to [`LONGEST_PAUSE`].
const FIRST_PAUSE: Duration = Duration::from_micros(30);
const LONGEST_PAUSE: Duration = Duration::from_millis(2);

/// How soon a compiler is ended once its result is no longer wanted.
const CANCEL_DELAY: Duration = Duration::from_millis(20);

/// A compiler's time limit is on its processor time. By the clock it gets this many times as much,
/// which ends one that waits for ever and spares one on a busy machine.
const COMPILER_CLOCK_FACTOR: u32 = 5;

/// Runs a program on `input`, and measures it.
pub fn run(command: Command, policy: &Policy, input: &[u8], limits: Limits) -> io::Result<Run> {
    let scratch = match policy {
        Policy::Restricted(rights) => Some(rights.folder),
        Policy::Trusted => None,
    };
    let mut stdin = file_of(input)?;
    let running = Running::start(command, policy, stdin.try_clone()?, limits)?;

    let mut meter = Meter::start();
    let stopped = running.watch(&mut meter, limits, scratch)?;
    if let (Some(_), Some(signal)) = (&stopped, limits.trace_signal) {
        running.tree.ask_for_trace(signal);
        let grace = Limits {
            time: meter.time() + TIME_FOR_TRACE,
            memory: meter.memory() + MEMORY_FOR_TRACE,
            ..limits
        };
        running.watch(&mut meter, grace, scratch)?;
    }

    let (status, total) = running.tree.end()?;
    let stdout = running.stdout.finish();
    let written_file = scratch.and_then(first_file_name);
    let is_scratch_overfull = written_file.is_some() && scratch.is_some_and(is_overfull);
    // A program can pass these two limits after the last reading, and end by itself.
    let exit = if stdout.len() > limits.stdout {
        Exit::TooMuchOutput
    } else if is_scratch_overfull || total.written > FILE_BYTES {
        Exit::TooLargeFiles
    } else {
        stopped.unwrap_or_else(|| exit_of(status))
    };
    Ok(Run {
        exit,
        time: meter.time().max(total.cpu),
        memory: meter.memory().max(total.largest_peak),
        had_company: false,
        // The program's descriptor shares its position with ours.
        has_read_stdin: stdin.stream_position()? > 0,
        written_file,
        stdout,
        stderr: String::from_utf8_lossy(&running.stderr.finish()).into(),
    })
}

/// Runs a compiler. It is not measured: the system holds it to `limits`, and we only wait.
pub fn run_compiler(
    command: Command,
    policy: &Policy,
    input: &[u8],
    limits: Limits,
    is_cancelled: &AtomicBool,
) -> io::Result<Run> {
    let running = Running::start(command, policy, file_of(input)?, limits)?;

    // The waits are counted and not timed, so that a pause by Ctrl-Z uses up only one.
    let mut time_left = limits.time * COMPILER_CLOCK_FACTOR;
    while !time_left.is_zero() && !running.wait_for_exit(CANCEL_DELAY)? {
        if is_cancelled.load(Ordering::Relaxed) {
            return Err(ErrorKind::Interrupted.into());
        }
        time_left = time_left.saturating_sub(CANCEL_DELAY);
    }
    let (status, _) = running.tree.end()?;
    Ok(Run {
        exit: match time_left {
            Duration::ZERO => Exit::OutOfTime,
            _ => exit_of(status),
        },
        stdout: running.stdout.finish(),
        stderr: String::from_utf8_lossy(&running.stderr.finish()).into(),
        ..Run::default()
    })
}

/// A command that has been started, and its output so far.
struct Running {
    tree: ProcessTree,
    stdout: Capture,
    stderr: Capture,
}

impl Running {
    fn start(command: Command, policy: &Policy, stdin: File, limits: Limits) -> io::Result<Self> {
        let (stdout, stdout_end) = Capture::start(Keep::First(limits.stdout + 1))?;
        let (stderr, stderr_end) = Capture::start(Keep::Last(STDERR_BYTES))?;
        let streams = Streams {
            stdin,
            stdout: stdout_end,
            stderr: stderr_end,
        };
        Ok(Running {
            tree: ProcessTree::start(command, streams, limits, policy)?,
            stdout,
            stderr,
        })
    }

    /// Waits until the program exits, which gives `None`, or until it passes a limit.
    fn watch(
        &self,
        meter: &mut Meter,
        limits: Limits,
        scratch: Option<&Path>,
    ) -> io::Result<Option<Exit>> {
        while !self.wait_for_exit(meter.time_to_next_reading())? {
            meter.add(self.reading()?);
            if self.stdout.is_full() {
                return Ok(Some(Exit::TooMuchOutput));
            }
            if meter.written() > FILE_BYTES || scratch.is_some_and(is_overfull) {
                return Ok(Some(Exit::TooLargeFiles));
            }
            if meter.memory() > limits.memory {
                return Ok(Some(Exit::OutOfMemory));
            }
            if meter.time() > limits.time {
                return Ok(Some(Exit::OutOfTime));
            }
        }
        Ok(None)
    }

    /// Waits for the program to exit, for about `patience`. Tells whether it has.
    fn wait_for_exit(&self, patience: Duration) -> io::Result<bool> {
        if self.stdout.wait_for_end(patience) {
            let mut paused = Duration::ZERO;
            while paused < patience && !self.tree.has_exited()? {
                let pause = paused.clamp(FIRST_PAUSE, LONGEST_PAUSE);
                thread::sleep(pause);
                paused += pause;
            }
        }
        self.tree.has_exited()
    }

    /// A reading in which a program also counts as busy if it may be waiting for us to empty one of
    /// its pipes, or has just exited. Neither is a sleep that it should be charged for.
    fn reading(&self) -> io::Result<Reading> {
        let output_so_far =
            || Some(self.stdout.count_if_drained()? + self.stderr.count_if_drained()?);
        let before = output_so_far();
        let mut reading = self.tree.reading();
        if !reading.is_busy {
            let is_waiting_for_us = before.is_none() || output_so_far() != before;
            reading.is_busy = is_waiting_for_us || self.tree.has_exited()?;
        }
        Ok(reading)
    }
}

fn exit_of(status: ExitStatus) -> Exit {
    if status.success() {
        Exit::Success
    } else {
        Exit::Crash(process_tree::crash(status))
    }
}

/// The input as a file and not a pipe, as on a judge: a program can map it, and cannot block us by
/// ignoring it.
fn file_of(input: &[u8]) -> io::Result<File> {
    let write = || {
        let mut file = tempfile::tempfile()?;
        file.write_all(input)?;
        file.rewind()?;
        io::Result::Ok(file)
    };
    write().map_err(|error| io::Error::other(format!("no temporary file for its input: {error}")))
}

fn first_file_name(folder: &Path) -> Option<String> {
    let files = fs::read_dir(folder).ok()?.flatten();
    let name = files.map(|file| file.file_name()).min()?;
    Some(name.to_string_lossy().into())
}

/// Whether the files below `folder` are too large or too many.
fn is_overfull(folder: &Path) -> bool {
    let mut bytes = 0;
    let files = WalkDir::new(folder).min_depth(1).into_iter().flatten();
    for (index, file) in files.enumerate() {
        // Windows does not keep the size in a folder's listing current while the file is open.
        bytes += fs::symlink_metadata(file.path()).map_or(0, |metadata| metadata.len());
        if index >= MOST_FILES || bytes > FILE_BYTES {
            return true;
        }
    }
    false
}
