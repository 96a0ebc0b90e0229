//! Whether a job takes a second core.

use std::panic::resume_unwind;
use std::sync::Mutex;
use std::thread;

/// How many threads a job may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cores {
    /// Only the caller's.
    One,
    /// A second one too, if it can be started.
    Two,
}

impl Cores {
    /// Two if the process is allowed more than one core.
    pub fn available() -> Cores {
        match thread::available_parallelism() {
            Ok(cores) if cores.get() > 1 => Cores::Two,
            _ => Cores::One,
        }
    }

    /// The size of a pipeline's pieces, given that on one core. Each handover between two costs
    /// some microseconds, so theirs are larger.
    pub(crate) fn piece_size(self, on_one: usize) -> usize {
        match self {
            Cores::One => on_one,
            Cores::Two => 4 * on_one,
        }
    }

    /// Runs both jobs: side by side on two cores, or else one after the other.
    pub(crate) fn join<A, B: Send>(
        self,
        first: impl FnOnce() -> A,
        second: impl FnOnce() -> B + Send,
    ) -> (A, B) {
        if self == Cores::One {
            return (first(), second());
        }
        // A thread that fails to start drops its closure, so the job is kept outside.
        let second = Mutex::new(Some(second));
        let run_second = || {
            let job = second.lock().ok().and_then(|mut job| job.take());
            job.expect("the job is taken once")()
        };
        thread::scope(
            |scope| match thread::Builder::new().spawn_scoped(scope, run_second) {
                Ok(thread) => (
                    first(),
                    thread.join().unwrap_or_else(|panic| resume_unwind(panic)),
                ),
                Err(_) => (first(), run_second()),
            },
        )
    }
}
