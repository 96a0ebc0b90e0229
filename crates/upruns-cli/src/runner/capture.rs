//! Draining a program's stream into bounded memory.

use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

/// What a pipe holds on Linux.
const PIPE_BYTES: usize = 64 << 10;

/// Waking a reader costs the writer more than a short write does. So a stream that keeps
/// trickling is left to gather for this long, which is too short for a trickle to fill the pipe.
const GATHER: Duration = Duration::from_micros(300);

/// How many seconds a stream may stay open after its program has ended. That takes a descendant
/// that escaped, as none can on Linux.
const LINGER_SECONDS: usize = 5;

/// Which bytes of a stream are kept.
#[derive(Clone, Copy)]
pub enum Keep {
    /// So many from the start. Then the stream is closed.
    First(usize),
    /// At least so many from the end.
    Last(usize),
}

pub struct Capture {
    keep: Keep,
    kept: Arc<Mutex<Vec<u8>>>,
    /// Carries nothing: it disconnects when the stream ends.
    open: Receiver<()>,
}

impl Capture {
    /// A capture, and the pipe's end for the program.
    pub fn start(keep: Keep) -> io::Result<(Self, PipeWriter)> {
        let (reader, writer) = io::pipe()?;
        let (is_open, open) = mpsc::channel();
        let kept = Arc::default();
        let shared = Arc::clone(&kept);
        thread::Builder::new().spawn(move || {
            drain(reader, keep, &shared);
            drop(is_open);
        })?;
        Ok((Capture { keep, kept, open }, writer))
    }

    /// Whether the stream ends within `patience`.
    pub fn wait_for_end(&self, patience: Duration) -> bool {
        self.open.recv_timeout(patience) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn is_full(&self) -> bool {
        matches!(self.keep, Keep::First(most) if lock(&self.kept).len() == most)
    }

    pub fn finish(self) -> Vec<u8> {
        // One at a time, so that a pause by Ctrl-Z uses up only one.
        let _ = (0..LINGER_SECONDS).any(|_| self.wait_for_end(Duration::from_secs(1)));
        std::mem::take(&mut lock(&self.kept))
    }
}

fn drain(mut pipe: PipeReader, keep: Keep, kept: &Mutex<Vec<u8>>) {
    let mut buffer = [0; PIPE_BYTES];
    let mut was_short = false;
    loop {
        let bytes = match pipe.read(&mut buffer) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Ok(0) | Err(_) => return,
            Ok(len) => &buffer[..len],
        };
        let mut kept = lock(kept);
        kept.extend_from_slice(bytes);
        let len = kept.len();
        match keep {
            Keep::First(most) if len >= most => return kept.truncate(most),
            Keep::Last(least) if len >= 2 * least => drop(kept.drain(..len - least)),
            _ => {}
        }
        drop(kept);
        let is_short = bytes.len() < PIPE_BYTES / 16;
        if is_short && was_short {
            thread::sleep(GATHER);
        }
        was_short = is_short;
    }
}

fn lock(kept: &Mutex<Vec<u8>>) -> MutexGuard<'_, Vec<u8>> {
    kept.lock().unwrap_or_else(PoisonError::into_inner)
}
