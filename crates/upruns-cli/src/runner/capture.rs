//! Reading a program's standard output or error into bounded memory, on a thread of its own.

use std::fs::File;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read};
use std::process::Command;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::thread;
use std::time::Duration;

/// What a pipe holds on Linux.
const PIPE_BYTES: usize = 64 << 10;

/// How long the reader sleeps after two short reads in a row. Waking a reader costs the writer more
/// than a short write does, and in this time such writes cannot fill the pipe.
const PAUSE_AFTER_SHORT_READS: Duration = Duration::from_micros(300);

/// How many seconds a stream may stay open after its program has ended. Only a descendant that
/// could not be found keeps it open.
const LINGER_SECONDS: usize = 5;

/// Which bytes of a stream are kept.
#[derive(Clone, Copy)]
pub enum Keep {
    /// This many from the start. Then the stream is closed.
    First(usize),
    /// At least this many from the end.
    Last(usize),
}

/// A process's own ends of its standard streams.
pub struct Streams {
    pub stdin: File,
    pub stdout: PipeWriter,
    pub stderr: PipeWriter,
}

impl Streams {
    pub fn give_to(self, command: &mut Command) {
        command
            .stdin(self.stdin)
            .stdout(self.stdout)
            .stderr(self.stderr);
    }
}

/// A pipe that is being read.
pub struct Capture {
    keep: Keep,
    received: Arc<Mutex<Received>>,
    /// The pipe's reading end. It is weak, so that the pipe closes when the thread ends.
    pipe: Weak<PipeReader>,
    /// A channel that carries nothing, and disconnects when the stream ends.
    open: Receiver<()>,
}

#[derive(Default)]
struct Received {
    kept: Vec<u8>,
    /// The number of bytes that were read, kept or not.
    count: u64,
}

impl Capture {
    /// Gives the capture, and the pipe's other end for the program.
    pub fn start(keep: Keep) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let reader = Arc::new(reader);
        let (is_open, open) = mpsc::channel();
        let capture = Capture {
            keep,
            received: Arc::default(),
            pipe: Arc::downgrade(&reader),
            open,
        };
        let received = Arc::clone(&capture.received);
        thread::Builder::new().spawn(move || {
            drain(&reader, keep, &received);
            drop(is_open);
        })?;
        Ok((capture, writer))
    }

    /// Waits for the stream to end, for at most `patience`. Tells whether it has.
    pub fn wait_for_end(&self, patience: Duration) -> bool {
        self.open.recv_timeout(patience) == Err(RecvTimeoutError::Disconnected)
    }

    /// Whether all the bytes that [`Keep::First`] allows have come.
    pub fn is_full(&self) -> bool {
        matches!(self.keep, Keep::First(most) if lock(&self.received).kept.len() == most)
    }

    /// The number of bytes that have been read, or `None` while more wait in the pipe.
    pub fn count_if_drained(&self) -> Option<u64> {
        match self.pipe.upgrade() {
            Some(pipe) if has_unread_bytes(&pipe) => None,
            _ => Some(lock(&self.received).count),
        }
    }

    /// Waits for the end of the stream, and gives what was kept.
    pub fn finish(self) -> Vec<u8> {
        // One second at a time, so that a pause by Ctrl-Z uses up only one.
        for _ in 0..LINGER_SECONDS {
            if self.wait_for_end(Duration::from_secs(1)) {
                break;
            }
        }
        std::mem::take(&mut lock(&self.received).kept)
    }
}

/// Reads `pipe` into `received`, until it ends or enough has come.
fn drain(mut pipe: &PipeReader, keep: Keep, received: &Mutex<Received>) {
    let mut buffer = [0; PIPE_BYTES];
    let mut was_short = false;
    loop {
        let bytes = match pipe.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(len) => &buffer[..len],
        };
        let mut received = lock(received);
        received.count += bytes.len() as u64;
        received.kept.extend_from_slice(bytes);
        let len = received.kept.len();
        match keep {
            Keep::First(most) if len >= most => {
                received.kept.truncate(most);
                return;
            }
            Keep::Last(least) if len >= 2 * least => drop(received.kept.drain(..len - least)),
            _ => {}
        }
        drop(received);
        let is_short = bytes.len() < PIPE_BYTES / 16;
        if is_short && was_short {
            thread::sleep(PAUSE_AFTER_SHORT_READS);
        }
        was_short = is_short;
    }
}

#[cfg(target_os = "linux")]
fn has_unread_bytes(pipe: &PipeReader) -> bool {
    rustix::io::ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0)
}

/// Always false. Only Linux shows a program as asleep during a short wait for its pipe, so
/// elsewhere there is no such wait to excuse.
#[cfg(not(target_os = "linux"))]
fn has_unread_bytes(_: &PipeReader) -> bool {
    false
}

fn lock(received: &Mutex<Received>) -> MutexGuard<'_, Received> {
    received.lock().unwrap_or_else(PoisonError::into_inner)
}
