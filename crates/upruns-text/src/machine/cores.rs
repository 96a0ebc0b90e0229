//! Whether a job takes a second core.

use super::placement::allowed_cores;
use std::thread;

/// Below this many values, starting a thread costs more than it saves.
const WORTH_A_THREAD: usize = 75_000;
/// From this many values on, a job is long: it takes several milliseconds.
pub const LONG_JOB: usize = 1_000_000;

/// How many threads a job may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cores {
    /// Only the caller's.
    One,
    /// A second one too, if it can be started.
    Two,
}

impl Cores {
    /// Two if that pays for about this many values, and the process is allowed them.
    pub fn for_job(values: usize) -> Cores {
        if values < WORTH_A_THREAD {
            return Cores::One;
        }
        // A quota of processor time is slow to look up, and a short job ends before it would bind.
        let allowed = allowed_cores().filter(|_| values < LONG_JOB);
        match allowed.or_else(|| thread::available_parallelism().ok().map(usize::from)) {
            Some(2..) => Cores::Two,
            _ => Cores::One,
        }
    }

    /// The size of a pipeline's pieces, given that on one core. Each handover between two costs
    /// some microseconds, so a long job's are larger; a short one would wait for its first.
    pub fn piece_size(self, on_one: usize, values: usize) -> usize {
        match self {
            Cores::Two if values >= LONG_JOB => 2 * on_one,
            _ => on_one,
        }
    }
}
