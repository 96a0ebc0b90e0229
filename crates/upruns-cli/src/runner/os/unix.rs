//! A program in a process group of its own.
#![allow(unsafe_code)]

use super::kernel;
use crate::runner::meter::Reading;
use crate::system::interrupt::{self, Guard};
use libc::{pid_t, rusage};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::sync::Once;
use std::time::Duration;
use std::{io, mem};

/// The kernel's counts of resident pages lag by a batch for each processor.
const COUNTING_SLACK: u64 = 4 << 20;

pub struct Family {
    leader: pid_t,
    has_ended: bool,
    _guard: Guard,
}

impl Family {
    /// Starts `command`, which is due to be stopped after `time`.
    pub fn start(mut command: Command, time: Duration) -> io::Result<Self> {
        static PREPARED: Once = Once::new();
        PREPARED.call_once(prepare);
        let (leader, _guard) = interrupt::guarded(|| {
            let leader = command.process_group(0).spawn()?.id() as pid_t;
            io::Result::Ok((leader, move || drop(end(leader))))
        })?;
        kernel::limit_cpu(leader, time);
        Ok(Family {
            leader,
            has_ended: false,
            _guard,
        })
    }

    /// The leader is not reaped yet, so that its id cannot pass to a stranger before [`Self::end`].
    pub fn has_exited(&self) -> io::Result<bool> {
        let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
        // SAFETY: `siginfo_t` is plain data, for which zeros are valid, and it outlives the call.
        unsafe {
            let mut info: libc::siginfo_t = mem::zeroed();
            match libc::waitid(libc::P_PID, self.leader as libc::id_t, &mut info, flags) {
                0 => Ok(info.si_signo != 0),
                _ => Err(io::Error::last_os_error()),
            }
        }
    }

    pub fn reading(&self) -> Reading {
        kernel::reading()
    }

    /// Ends whatever still runs. Gives the leader's status, and what it used in all.
    pub fn end(&mut self) -> io::Result<(ExitStatus, Reading)> {
        self.has_ended = true;
        let (status, usage) = end(self.leader)?;
        // A child inherits its parent's peak, so only a higher figure is the child's own.
        let peak = peak_bytes(&usage);
        let is_own = peak > peak_bytes(&own_usage()) + COUNTING_SLACK;
        let total = Reading {
            cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
            memory: if is_own { peak } else { 0 },
            is_busy: false,
        };
        Ok((status, total))
    }
}

impl Drop for Family {
    fn drop(&mut self) {
        if !self.has_ended {
            let _ = self.end();
        }
    }
}

pub fn signal(status: ExitStatus) -> Option<i32> {
    status.signal()
}

fn prepare() {
    let none = libc::rlimit {
        rlim_cur: 0,
        rlim_max: 0,
    };
    // SAFETY: `none` outlives the call, and the default action is no handler that could misbehave.
    unsafe {
        // Children inherit this, so hundreds of crashes leave no core files.
        libc::setrlimit(libc::RLIMIT_CORE, &none);
        // If our parent left this signal ignored, children's statuses would be discarded.
        libc::signal(libc::SIGCHLD, libc::SIG_DFL);
    }
    kernel::adopt_orphans();
}

fn end(leader: pid_t) -> io::Result<(ExitStatus, rusage)> {
    kill(leader);
    let ended = reap(leader);
    // Each generation that dies hands us the next.
    loop {
        let orphans = kernel::children();
        orphans.iter().copied().for_each(kill);
        if orphans
            .iter()
            .filter_map(|&orphan| reap(orphan).ok())
            .count()
            == 0
        {
            return ended;
        }
    }
}

/// Kills a child of ours, and the process group that it leads, if any.
fn kill(child: pid_t) {
    // SAFETY: no memory is involved.
    unsafe {
        libc::killpg(child, libc::SIGKILL);
        libc::kill(child, libc::SIGKILL);
    }
}

fn reap(child: pid_t) -> io::Result<(ExitStatus, rusage)> {
    let (mut status, mut usage) = (0, no_usage());
    // SAFETY: both pointers are to live values of the right types.
    while unsafe { libc::wait4(child, &mut status, 0, &mut usage) } < 0 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok((ExitStatus::from_raw(status), usage))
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
