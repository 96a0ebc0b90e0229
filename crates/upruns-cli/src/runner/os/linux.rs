//! Following a program's descendants, even those that leave its process group.
#![allow(unsafe_code)]

use super::procfs::Process;
use crate::runner::meter::Reading;
use libc::pid_t;
use std::sync::OnceLock;
use std::time::Duration;

/// Children that are not the program's. A shell hands them down, as in `upruns ... > >(tee log)`.
static INHERITED: OnceLock<Vec<pid_t>> = OnceLock::new();

/// From now on, a descendant whose parent dies becomes our child instead of init's.
pub fn adopt_orphans() {
    INHERITED.get_or_init(|| Process::own().children());
    // SAFETY: this option takes an integer and touches no memory.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

/// Has the kernel stop `program` well after `time`, in case we are killed or suspended first.
pub fn limit_cpu(program: pid_t, time: Duration) {
    let seconds = (2 * time.as_secs() + 2) as libc::rlim_t;
    let limit = libc::rlimit {
        rlim_cur: seconds,
        rlim_max: seconds,
    };
    // SAFETY: `limit` outlives the call, and the old limit may be null.
    unsafe { libc::prlimit(program, libc::RLIMIT_CPU, &limit, std::ptr::null_mut()) };
}

/// The program, until it is reaped, and the orphans that it has left us.
pub fn children() -> Vec<pid_t> {
    let mut children = Process::own().children();
    children.retain(|child| !INHERITED.get().is_some_and(|known| known.contains(child)));
    children
}

pub fn reading() -> Reading {
    // SAFETY: no memory is involved.
    let ticks_a_second = unsafe { libc::sysconf(libc::_SC_CLK_TCK) } as u32;
    // One of our threads takes this reading. If another wants to run, it has a pipe to drain.
    let mut is_busy = Process::own().busy_threads() > 1;
    let (mut ticks, mut resident, mut peak) = (0, 0, 0);
    let mut unread = children();
    while let Some(process) = unread.pop().map(Process) {
        is_busy = is_busy || process.busy_threads() > 0;
        ticks += process.cpu_ticks();
        let (now, at_most) = process.resident_bytes();
        (resident, peak) = (resident + now, peak.max(at_most));
        unread.extend(process.children());
    }
    Reading {
        cpu: Duration::from_secs(ticks) / ticks_a_second,
        memory: peak.max(resident),
        is_busy,
    }
}
