//! A program in a job object of its own.

use super::job_object::{JobObject, memory_counters};
use crate::runner::capture::Streams;
use crate::runner::limits::{Limits, Reading, TraceSignal};
use crate::runner::policy::Policy;
use crate::system::interrupt::{self, Cleanup};
use std::cell::{Cell, RefCell};
use std::io;
use std::process::{Child, Command, ExitStatus};
use std::sync::Arc;
use std::time::{Duration, Instant};
use upruns_core::program::Crash;
use windows_sys::Win32::Foundation::*;

/// As on a judge, the limit is on the memory that a program touches, so it may allocate this much
/// more. Windows sets that aside too, and other programs fail once none is left.
const UNTOUCHED_BYTES: u64 = 4 << 30;

/// Windows counts processor time in steps of 16 ms, and a turn on a processor lasts a few of those.
/// A program whose count stands still for longer than this is asleep, and not waiting for its turn.
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// The exit codes with which Windows ends a program, in ordinary words.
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

/// A running program, and all that it has started.
pub struct ProcessTree {
    leader: RefCell<Child>,
    job: Arc<JobObject>,
    /// The job's processor time at the last reading.
    cpu: Cell<Duration>,
    /// When that last grew.
    computed_at: Cell<Option<Instant>>,
    cleanup: Cleanup,
}

impl ProcessTree {
    /// Starts a program, which is not confined. The size of its stack is in its file.
    pub fn start(
        mut command: Command,
        streams: Streams,
        limits: Limits,
        policy: &Policy,
    ) -> io::Result<Self> {
        policy.prepare(&mut command);
        streams.give_to(&mut command);
        let job = Arc::new(JobObject::new(limits.memory + UNTOUCHED_BYTES)?);
        let (leader, cleanup) = interrupt::with_cleanup(|| {
            let job = Arc::clone(&job);
            io::Result::Ok((job.spawn(command)?, move || job.terminate()))
        })?;
        Ok(ProcessTree {
            leader: RefCell::new(leader),
            job,
            cpu: Cell::default(),
            computed_at: Cell::default(),
            cleanup,
        })
    }

    pub fn has_exited(&self) -> io::Result<bool> {
        Ok(self.leader.borrow_mut().try_wait()?.is_some())
    }

    pub fn reading(&self) -> Reading {
        let cpu = self.job.cpu();
        if cpu > self.cpu.replace(cpu) {
            self.computed_at.set(Some(Instant::now()));
        }
        let computed_at = self.computed_at.get();
        let mut reading = Reading {
            cpu,
            is_busy: computed_at.is_some_and(|then| then.elapsed() < LONGEST_WAIT),
            ..Reading::default()
        };
        for process in self.job.processes() {
            let counters = memory_counters(process);
            reading.largest_peak = reading.largest_peak.max(counters.PeakWorkingSetSize as u64);
            // The first figure includes shared pages, and the second untouched ones.
            reading.memory_in_all += counters.WorkingSetSize.min(counters.PagefileUsage) as u64;
        }
        reading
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

/// How a program ended that did not succeed.
pub fn crash(status: ExitStatus) -> Crash {
    let known = CRASHES
        .iter()
        .find(|(code, _)| status.code() == Some(*code));
    Crash {
        status: status.code(),
        signal: None,
        words: match known {
            Some((code, name)) => format!("{name} ({code:#X})"),
            None => status.to_string(),
        },
        is_bad_access: matches!(
            status.code(),
            Some(STATUS_ACCESS_VIOLATION | STATUS_STACK_OVERFLOW | STATUS_HEAP_CORRUPTION)
        ),
    }
}
