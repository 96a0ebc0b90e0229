//! A program in a process group of its own.
#![allow(unsafe_code)]

use super::descendants;
use crate::runner::limits::{Limits, Role, TraceSignal};
use crate::runner::meter::Reading;
use crate::system::interrupt::{self, Cleanup};
use libc::rusage;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem};

/// The kernel's counts of resident pages lag by a batch for each processor.
const COUNTING_SLACK: u64 = 4 << 20;

/// The children that are no orphans: the running programs, and those that a shell handed down, as
/// in `upruns ... > >(tee log)`.
static KNOWN_CHILDREN: LazyLock<Mutex<Vec<Pid>>> = LazyLock::new(|| {
    // Children inherit this, so hundreds of crashes leave no core files.
    set_soft_limit(Resource::Core, 0);
    // SAFETY: the default action runs no code of ours. If our parent left this signal ignored,
    // children's statuses would be discarded.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    descendants::adopt_orphans();
    Mutex::new(descendants::children())
});

pub struct ProcessTree {
    leader: Pid,
    role: Role,
    /// Kills and reaps the tree, and only once: afterwards its ids may belong to strangers.
    cleanup: Cleanup,
    ended: Receiver<io::Result<(ExitStatus, rusage)>>,
}

impl ProcessTree {
    pub fn start(mut command: Command, limits: &Limits) -> io::Result<Self> {
        let (role, (report, ended)) = (limits.role, mpsc::channel());
        let (leader, cleanup) = interrupt::with_cleanup(|| {
            let mut known = known_children();
            // The child inherits this. To set it in the child would cost a full fork a test.
            set_soft_limit(Resource::Stack, limits.stack);
            let leader = Pid::from_child(&command.process_group(0).spawn()?);
            known.push(leader);
            io::Result::Ok((leader, move || drop(report.send(end(leader, role)))))
        })?;
        descendants::limit_cpu(leader, limits);
        Ok(ProcessTree {
            leader,
            role,
            cleanup,
            ended,
        })
    }

    /// The leader is not reaped yet, so that its id stays ours until [`Self::end`].
    pub fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.leader), options)?.is_some())
    }

    pub fn reading(&self) -> Reading {
        descendants::reading([vec![self.leader], orphans(self.role)].concat())
    }

    pub fn ask_for_trace(&self, signal: TraceSignal) {
        let signal = match signal {
            TraceSignal::Abort => Signal::ABORT,
            TraceSignal::Quit => Signal::QUIT,
        };
        // An interrupt could reap the leader meanwhile, but then this waits for good.
        let _ = interrupt::postponed(|| process::kill_process(self.leader, signal));
    }

    /// Ends whatever still runs. Gives the leader's status, and what it used in all.
    pub fn end(self) -> io::Result<(ExitStatus, Reading)> {
        drop(self.cleanup);
        let (status, usage) = self.ended.recv().map_err(io::Error::other)??;
        // A child inherits its parent's peak, so only a higher figure is the child's own.
        let peak = peak_bytes(&usage);
        let is_own = peak > peak_bytes(&own_usage()) + COUNTING_SLACK;
        let total = Reading {
            cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
            largest_peak: if is_own { peak } else { 0 },
            ..Reading::default()
        };
        Ok((status, total))
    }
}

pub fn signal(status: ExitStatus) -> Option<i32> {
    status.signal()
}

/// What follows "it ended with".
pub fn ending(status: ExitStatus) -> String {
    status.to_string()
}

pub fn is_memory_fault(status: ExitStatus) -> bool {
    status.signal() == Some(libc::SIGSEGV)
}

fn known_children() -> MutexGuard<'static, Vec<Pid>> {
    KNOWN_CHILDREN
        .lock()
        .unwrap_or_else(PoisonError::into_inner)
}

/// Nothing tells whose an orphan was. Only one solution runs at a time, so all count as its own.
fn orphans(role: Role) -> Vec<Pid> {
    let known = known_children();
    let mut children = descendants::children();
    children.retain(|child| role == Role::Solution && !known.contains(child));
    children
}

fn end(leader: Pid, role: Role) -> io::Result<(ExitStatus, rusage)> {
    let ended = kill_and_reap(leader);
    // The rest of its group are our children by now, and must not pass for a solution's orphans.
    while process::waitpgid(leader, WaitOptions::empty()).is_ok() {}
    known_children().retain(|&child| child != leader);
    // Each generation that dies hands us the next.
    while orphans(role).into_iter().flat_map(kill_and_reap).count() > 0 {}
    ended
}

/// Ends a child of ours, and the process group that it leads, if any.
fn kill_and_reap(child: Pid) -> io::Result<(ExitStatus, rusage)> {
    let _ = process::kill_process_group(child, Signal::KILL);
    let _ = process::kill_process(child, Signal::KILL);
    let (mut status, mut usage) = (0, no_usage());
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(child.as_raw_nonzero().get(), &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((ExitStatus::from_raw(status), usage))
}

/// As near to `wanted` as the hard limit allows.
fn set_soft_limit(resource: Resource, wanted: u64) {
    let maximum = process::getrlimit(resource).maximum;
    let current = Some(wanted.min(maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(resource, Rlimit { current, maximum });
}

fn own_usage() -> rusage {
    let mut usage = no_usage();
    // SAFETY: the pointer is to a live `rusage`.
    unsafe { libc::getrusage(libc::RUSAGE_SELF, &mut usage) };
    usage
}

fn no_usage() -> rusage {
    // SAFETY: `rusage` holds only integers.
    unsafe { mem::zeroed() }
}

fn peak_bytes(usage: &rusage) -> u64 {
    let unit = if cfg!(target_vendor = "apple") {
        1
    } else {
        1024
    };
    usage.ru_maxrss as u64 * unit
}

fn duration(time: libc::timeval) -> Duration {
    Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
}
