//! A program in a job object of its own.

use super::job_object::{JobObject, memory_counters};
use crate::runner::limits::{Limits, TraceSignal};
use crate::runner::meter::Reading;
use crate::system::interrupt::{self, Cleanup};
use std::cell::{Cell, RefCell};
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};
use windows_sys::Win32::Foundation::*;

/// As on a judge, the limit is on the memory that a program touches, so it may allocate this much
/// more. Windows sets that aside too, and other programs fail once none is left.
const UNTOUCHED_BYTES: u64 = 4 << 30;

/// Windows counts processor time in steps of 16 ms, and a turn on a processor lasts a few of those.
/// A program whose count stands still for longer than this is asleep, and not waiting for its turn.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

#[rustfmt::skip]
const CRASHES: [(NTSTATUS, &str); 12] = [
    (STATUS_ACCESS_VIOLATION, "an access violation"),
    (STATUS_STACK_OVERFLOW, "a stack overflow"),
    (STATUS_HEAP_CORRUPTION, "a corrupted heap"),
    // Despite its name, this is how `abort` and an uncaught exception end most programs.
    (STATUS_STACK_BUFFER_OVERRUN, "an abort"),
    (STATUS_FATAL_APP_EXIT, "an abort"),
    (STATUS_INTEGER_DIVIDE_BY_ZERO, "a division by zero"),
    (STATUS_INTEGER_OVERFLOW, "an overflow in a division"),
    (STATUS_ILLEGAL_INSTRUCTION, "an illegal instruction"),
    (STATUS_BREAKPOINT, "a breakpoint"),
    (STATUS_NO_MEMORY, "a lack of memory"),
    (STATUS_DLL_NOT_FOUND, "a missing DLL"),
    (STATUS_ENTRYPOINT_NOT_FOUND, "a DLL of the wrong version"),
];

pub struct ProcessTree {
    leader: RefCell<Child>,
    job: Arc<JobObject>,
    /// The job's processor time, and when that last grew.
    progress: Cell<(Duration, Option<Instant>)>,
    cleanup: Cleanup,
}

impl ProcessTree {
    /// The stack is not ours to set: its size is in the program's file.
    pub fn start(command: Command, limits: &Limits) -> io::Result<Self> {
        let job = Arc::new(JobObject::new(limits.memory + UNTOUCHED_BYTES)?);
        let (leader, cleanup) = interrupt::with_cleanup(|| {
            let job = Arc::clone(&job);
            io::Result::Ok((job.spawn(command)?, move || job.terminate()))
        })?;
        Ok(ProcessTree {
            leader: RefCell::new(leader),
            job,
            progress: Cell::default(),
            cleanup,
        })
    }

    pub fn has_exited(&self) -> io::Result<bool> {
        Ok(self.leader.borrow_mut().try_wait()?.is_some())
    }

    pub fn reading(&self) -> Reading {
        let cpu = self.job.cpu();
        if cpu > self.progress.get().0 {
            self.progress.set((cpu, Some(Instant::now())));
        }
        let counters = Vec::from_iter(self.job.processes().iter().map(memory_counters));
        let peaks = counters.iter().map(|it| it.PeakWorkingSetSize);
        // The first figure includes shared pages, and the second untouched ones.
        let private = (counters.iter()).map(|it| it.WorkingSetSize.min(it.PagefileUsage));
        Reading {
            cpu,
            largest_peak: peaks.max().unwrap_or(0) as u64,
            memory_in_all: private.sum::<usize>() as u64,
            is_busy: (self.progress.get().1).is_some_and(|it| it.elapsed() < LONGEST_WAIT),
        }
    }

    /// Windows has no such signals.
    pub fn ask_for_trace(&self, _: TraceSignal) {}

    /// Ends whatever still runs. Gives the leader's status, and what was used in all.
    pub fn end(self) -> io::Result<(ExitStatus, Reading)> {
        drop(self.cleanup);
        let mut leader = self.leader.into_inner();
        let status = leader.wait()?;
        let total = Reading {
            cpu: self.job.cpu(),
            largest_peak: memory_counters(&leader).PeakWorkingSetSize as u64,
            ..Reading::default()
        };
        Ok((status, total))
    }
}

pub fn signal(_: ExitStatus) -> Option<i32> {
    None
}

/// What follows "it ended with".
pub fn ending(status: ExitStatus) -> String {
    let crash = CRASHES.iter().find(|it| status.code() == Some(it.0));
    crash.map_or(status.to_string(), |(code, name)| {
        format!("{name} ({code:#X})")
    })
}

pub fn is_memory_fault(status: ExitStatus) -> bool {
    matches!(
        status.code(),
        Some(STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW | STATUS_HEAP_CORRUPTION)
    )
}
