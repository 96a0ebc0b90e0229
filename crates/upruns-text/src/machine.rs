//! What a job runs on: which instructions, and one core or two.

use std::{panic, thread};
use upruns_kernels::isa::Isa;

/// The fewest values that get a second thread. A shorter job takes only a few of the scheduler's
/// time slices, so it loses more by waiting for a busy core than it gains from an idle one.
const WORTH_A_THREAD: usize = 3_000_000;

/// What a job runs on. Tests and benchmarks force each choice.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    /// The instruction set that the kernels use.
    pub isa: Isa,
    /// The threads, or `None` to choose by the job's size.
    pub cores: Option<Cores>,
}

/// How many threads a job may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cores {
    /// Only the caller's.
    One,
    /// A second one too, if it can be started.
    Two,
}

impl Machine {
    /// The fastest kernels, and a second core where it pays.
    pub fn detect() -> Machine {
        let isa = Isa::detect();
        Machine { isa, cores: None }
    }

    /// The threads for a step over about this many values.
    pub fn cores_for(self, values: usize) -> Cores {
        if let Some(cores) = self.cores {
            return cores;
        }
        let has_two = || thread::available_parallelism().is_ok_and(|cores| cores.get() > 1);
        if values >= WORTH_A_THREAD && has_two() {
            Cores::Two
        } else {
            Cores::One
        }
    }
}

impl Cores {
    /// The size of a pipeline's pieces, given that on one core. Two need larger ones, since each
    /// handover may have to wake a thread.
    pub(crate) fn piece_size(self, on_one: usize) -> usize {
        match self {
            Cores::One => on_one,
            Cores::Two => 2 * on_one,
        }
    }

    /// Runs both jobs: side by side on two cores, or else `first` and then `second`.
    pub fn join(self, first: impl FnOnce(), mut second: impl FnMut() + Send) {
        if self == Cores::One {
            first();
            second();
            return;
        }
        let has_run_second = thread::scope(|scope| {
            let spawned = thread::Builder::new().spawn_scoped(scope, &mut second);
            first();
            let Ok(thread) = spawned else {
                return false;
            };
            if let Err(payload) = thread.join() {
                panic::resume_unwind(payload);
            }
            true
        });
        // The system may refuse to start a thread.
        if !has_run_second {
            second();
        }
    }
}
