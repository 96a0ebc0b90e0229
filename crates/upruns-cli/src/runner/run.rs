//! One run of a command under limits.

use super::capture::{Capture, Keep};
use super::limits::Limits;
use super::meter::Meter;
use super::process_tree::{self, ProcessTree};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, ExitStatus};
use std::time::Duration;
use upruns_core::program::{Crash, Exit, Run};

/// How often a program is looked at, while its output is open.
const TICK: Duration = Duration::from_millis(2);

/// How much of the end of standard error is kept: enough for a sanitizer's longest report.
const STDERR_BYTES: usize = 512 << 10;

/// What a stopped program gets besides, to print a trace. A sanitizer has to look up its symbols.
const TIME_FOR_TRACE: Duration = Duration::from_secs(1);
const MEMORY_FOR_TRACE: u64 = 256 << 20;

fn exit_of(status: ExitStatus) -> Exit {
    if status.success() {
        return Exit::Success;
    }
    Exit::Crash(Crash {
        status: status.code(),
        signal: process_tree::signal(status),
        words: process_tree::ending(status),
        is_bad_access: process_tree::is_memory_fault(status),
    })
}

/// Runs `command` on `input`. When this returns, nothing that it started is left.
pub fn run(mut command: Command, input: &[u8], limits: Limits) -> io::Result<Run> {
    let mut stdin = file_of(input)
        .map_err(|error| io::Error::other(format!("no temporary file for its input: {error}")))?;
    let (stdout, stdout_end) = Capture::start(Keep::First(limits.stdout + 1))?;
    let (stderr, stderr_end) = Capture::start(Keep::Last(STDERR_BYTES))?;
    command.stdin(stdin.try_clone()?);
    command.stdout(stdout_end).stderr(stderr_end);
    let tree = ProcessTree::start(command, &limits)?;

    let mut meter = Meter::start();
    let exits_within = |meter: &mut Meter, time: Duration, memory: u64| {
        // A program whose output has closed is nearly always about to exit.
        let mut pause = TICK / 64;
        loop {
            if stdout.wait_for_end(TICK) {
                std::thread::sleep(pause);
                pause = TICK.min(pause * 2);
            }
            if tree.has_exited()? {
                return io::Result::Ok(true);
            }
            if meter.is_reading_due() {
                meter.add(tree.reading());
            }
            let is_over = meter.time() > time || meter.memory() > memory;
            if is_over || stdout.is_full() {
                return Ok(false);
            }
        }
    };
    let has_exited = exits_within(&mut meter, limits.time, limits.memory)?;
    if let (false, Some(signal)) = (has_exited, limits.trace_signal) {
        tree.ask_for_trace(signal);
        let (time, memory) = (meter.time(), meter.memory());
        exits_within(&mut meter, time + TIME_FOR_TRACE, memory + MEMORY_FOR_TRACE)?;
    }
    let (status, total) = tree.end()?;
    let stdout = stdout.finish();
    let exit = if stdout.len() > limits.stdout {
        Exit::TooMuchOutput
    } else if has_exited {
        exit_of(status)
    } else if meter.memory() > limits.memory {
        Exit::OutOfMemory
    } else {
        Exit::OutOfTime
    };
    Ok(Run {
        exit,
        had_company: false,
        time: meter.time().max(total.cpu),
        memory: meter.memory().max(total.largest_peak),
        // The program's descriptor shares its position with ours.
        has_read_stdin: stdin.stream_position()? > 0,
        written_file: None,
        stdout,
        stderr: String::from_utf8_lossy(&stderr.finish()).into(),
    })
}

/// A file and not a pipe, as on a judge: a program can map it, and cannot block us by ignoring it.
fn file_of(input: &[u8]) -> io::Result<File> {
    let mut file = tempfile::tempfile()?;
    file.write_all(input)?;
    file.rewind()?;
    Ok(file)
}
