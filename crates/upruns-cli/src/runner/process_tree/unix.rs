//! A program in a process group of its own.
#![allow(unsafe_code)]

#[cfg(target_os = "linux")]
use super::linux as descendants;
use crate::runner::capture::Streams;
use crate::runner::confinement::{self, Confined};
use crate::runner::kernel_limits::{KernelLimit, kernel_limits};
use crate::runner::limits::{Limits, Reading, TraceSignal};
use crate::runner::policy::{Policy, Role};
use crate::system::interrupt::{self, Cleanup};
use descendants::Leader;
use libc::rusage;
use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::mpsc::{self, Receiver};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{io, mem};
use upruns_core::program::Crash;

/// How far two peaks of memory may differ and still be the same. The kernel's counts of resident
/// pages lag by a batch for each processor.
const COUNTING_SLACK: u64 = 4 << 20;

/// The largest stack to ask of macOS. It refuses 64 MiB, and then leaves the stack at 8.
const MOST_STACK_ON_MACOS: u64 = 63 << 20;

/// The unit in which Linux tells how much a process has written.
const BLOCK_BYTES: u64 = 512;

/// Our children that are not orphans.
struct Children {
    /// Those that a shell handed down, as in `upruns ... > >(tee log)`.
    inherited: Vec<Pid>,
    /// The first process of each run that is under way.
    leaders: Vec<Leader>,
}

static CHILDREN: LazyLock<Mutex<Children>> = LazyLock::new(|| {
    // Children inherit this, so hundreds of crashes leave no core files.
    set_soft_limit(Resource::Core, 0);
    // SAFETY: the default action runs no code of ours. If our parent left this signal ignored,
    // children's statuses would be discarded.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    descendants::adopt_orphans();
    Mutex::new(Children {
        inherited: descendants::own_children(),
        leaders: Vec::new(),
    })
});

/// A running program, and all that it has started.
pub struct ProcessTree {
    leader: Pid,
    /// Kills and reaps the tree, and only once: afterwards its ids may belong to strangers.
    cleanup: Cleanup,
    ended: Receiver<io::Result<(ExitStatus, rusage)>>,
    _confined: Option<Confined>,
}

impl ProcessTree {
    /// Starts `command` under `policy`, with the stack of `limits`.
    pub fn start(
        mut command: Command,
        streams: Streams,
        limits: Limits,
        policy: &Policy,
    ) -> io::Result<Self> {
        let marker = descendants::mark(&mut command);
        policy.prepare(&mut command);
        let kernel_limits = kernel_limits(limits, policy);
        let stack = if cfg!(target_vendor = "apple") {
            limits.stack.min(MOST_STACK_ON_MACOS)
        } else {
            limits.stack
        };
        let (report, ended) = mpsc::channel();
        let ((leader, _confined), cleanup) = interrupt::with_cleanup(|| {
            let mut children = children();
            // The child inherits this. To set it in the child would cost a full fork a test.
            set_soft_limit(Resource::Stack, stack);
            let (pid, confined) = spawn(command, streams, kernel_limits, policy)?;
            children.leaders.push(Leader { pid, marker });
            io::Result::Ok(((pid, confined), move || drop(report.send(end(pid)))))
        })?;
        Ok(ProcessTree {
            leader,
            cleanup,
            ended,
            _confined,
        })
    }

    /// Whether the leader has exited. It is not reaped, so its id stays ours until [`Self::end`].
    pub fn has_exited(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(process::waitid(WaitId::Pid(self.leader), options)?.is_some())
    }

    pub fn reading(&self) -> Reading {
        let mut roots = children().orphans_of(self.leader);
        roots.push(self.leader);
        descendants::reading(roots)
    }

    pub fn ask_for_trace(&self, signal: TraceSignal) {
        let signal = match signal {
            TraceSignal::Abort => Signal::ABORT,
            TraceSignal::Quit => Signal::QUIT,
        };
        // An interrupt reaps the leader, so it must not come just before the signal is sent.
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
            written: usage.ru_oublock as u64 * BLOCK_BYTES,
            ..Reading::default()
        };
        Ok((status, total))
    }
}

/// Starts `command` as the leader of a new process group, confined if its `policy` says so.
fn spawn(
    mut command: Command,
    streams: Streams,
    limits: Vec<KernelLimit>,
    policy: &Policy,
) -> io::Result<(Pid, Option<Confined>)> {
    if let Policy::Restricted(rights) = policy
        && let Some(confinement) = rights.confinement
    {
        let confined = confinement::spawn(&command, streams, limits, rights, confinement)?;
        return Ok((confined.pid, Some(confined)));
    }
    streams.give_to(&mut command);
    command.process_group(0);
    if policy.role() != Some(Role::Compiler) {
        let pid = Pid::from_child(&command.spawn()?);
        for limit in limits {
            descendants::set_limit(pid, limit);
        }
        return Ok((pid, None));
    }
    // A compiler starts its passes at once, so it needs its limits first. That costs a full fork.
    let set_limits = move || {
        for limit in &limits {
            let _ = process::setrlimit(limit.resource, limit.value);
        }
        Ok(())
    };
    // SAFETY: this only makes system calls. It takes no lock and allocates nothing, so it may run
    // between `fork` and `exec`.
    unsafe { command.pre_exec(set_limits) };
    Ok((Pid::from_child(&command.spawn()?), None))
}

/// How a program ended that did not succeed.
pub fn crash(status: ExitStatus) -> Crash {
    Crash {
        status: status.code(),
        signal: status.signal(),
        words: status.to_string(),
        is_bad_access: status.signal() == Some(libc::SIGSEGV),
    }
}

fn children() -> MutexGuard<'static, Children> {
    CHILDREN.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Children {
    /// The orphans that came from the run that `leader` began.
    fn orphans_of(&self, leader: Pid) -> Vec<Pid> {
        let (own, others): (Vec<&Leader>, Vec<&Leader>) =
            self.leaders.iter().partition(|it| it.pid == leader);
        // An interrupt may have ended the run while its own thread was still watching it.
        let Some(own) = own.first() else {
            return Vec::new();
        };
        let mut orphans = descendants::own_children();
        orphans.retain(|&child| {
            let is_leader = self.leaders.iter().any(|it| it.pid == child);
            let is_orphan = !is_leader && !self.inherited.contains(&child);
            is_orphan && descendants::is_orphan_of(child, own, &others)
        });
        orphans
    }
}

/// Kills and reaps all that is left of the run that `leader` began.
fn end(leader: Pid) -> io::Result<(ExitStatus, rusage)> {
    let mut children = children();
    let ended = kill_and_reap(leader);
    // The rest of its group has been killed too, and has become our children.
    while process::waitpgid(leader, WaitOptions::empty()).is_ok() {}
    // Each generation of orphans that dies hands us the next.
    loop {
        let orphans = children.orphans_of(leader);
        let reaped = orphans.into_iter().flat_map(kill_and_reap).count();
        if reaped == 0 {
            break;
        }
    }
    children.leaders.retain(|it| it.pid != leader);
    ended
}

/// Ends a child of ours, and the process group that it leads, if any.
fn kill_and_reap(child: Pid) -> io::Result<(ExitStatus, rusage)> {
    let _ = process::kill_process_group(child, Signal::KILL);
    let _ = process::kill_process(child, Signal::KILL);
    let mut status = 0;
    let mut usage = no_usage();
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(child.as_raw_nonzero().get(), &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((ExitStatus::from_raw(status), usage))
}

/// Sets a limit of this process, as near to `wanted` as its hard limit allows.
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

/// What `linux.rs` offers, for a Unix that has none of it. Orphans never come to us there.
#[cfg(not(target_os = "linux"))]
mod descendants {
    use super::{Command, KernelLimit, Pid, Reading};

    pub struct Leader {
        pub pid: Pid,
        #[expect(dead_code, reason = "there are no orphans to tell apart")]
        pub marker: String,
    }

    pub fn adopt_orphans() {}

    pub fn mark(_: &mut Command) -> String {
        String::new()
    }

    pub fn set_limit(_: Pid, _: KernelLimit) {}

    pub fn own_children() -> Vec<Pid> {
        Vec::new()
    }

    pub fn is_orphan_of(_: Pid, _: &Leader, _: &[&Leader]) -> bool {
        false
    }

    pub fn reading(_: Vec<Pid>) -> Reading {
        Reading::default()
    }
}
