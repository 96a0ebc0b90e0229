//! Following a program's descendants through `/proc`, even those that leave its process group.
//!
//! A descendant whose parent dies is an orphan, and becomes our own child. Several programs run at
//! once, so each orphan has to be traced back to the program that it came from.

use crate::runner::kernel_limits::KernelLimit;
use crate::runner::limits::Reading;
use procfs::process::Process;
use rustix::process::{self, Pid};
use std::ffi::OsStr;
use std::process::Command;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

/// The environment variable that tells which run a process belongs to.
const MARKER: &str = "UPRUNS_RUN";

/// The first process of a run, which leads a process group of its own.
pub struct Leader {
    pub pid: Pid,
    /// Its value of [`MARKER`].
    pub marker: String,
}

/// From now on, a descendant whose parent dies becomes our child instead of init's.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Gives `command` a marker of its own, which its descendants inherit.
pub fn mark(command: &mut Command) -> String {
    static RUNS: AtomicU64 = AtomicU64::new(0);
    let number = RUNS.fetch_add(1, Ordering::Relaxed);
    let marker = format!("{}-{number}", std::process::id());
    command.env(MARKER, &marker);
    marker
}

/// Sets a limit of a running process.
pub fn set_limit(program: Pid, limit: KernelLimit) {
    let _ = process::prlimit(Some(program), limit.resource, limit.value);
}

/// The children of our main thread, which is the one that the kernel hands orphans to.
pub fn own_children() -> Vec<Pid> {
    let id = std::process::id();
    let list = std::fs::read_to_string(format!("/proc/self/task/{id}/children"));
    let list = list.unwrap_or_default();
    let ids = list.split_whitespace().flat_map(str::parse);
    ids.filter_map(Pid::from_raw).collect()
}

/// Whether `orphan` came from `run`, and not from one of the `others` that are under way.
///
/// Its process group or its marker nearly always tells. An orphan that has shed both could have
/// come from any run that is older than itself, so it falls to the last of those that still runs.
pub fn is_orphan_of(orphan: Pid, run: &Leader, others: &[&Leader]) -> bool {
    let group = process::getpgid(Some(orphan)).ok();
    let marker = marker_of(orphan);
    let is_from =
        |leader: &Leader| group == Some(leader.pid) || marker.as_ref() == Some(&leader.marker);
    if is_from(run) {
        return true;
    }
    let born = start_time(orphan);
    let could_be_from = |leader: &&Leader| is_from(leader) || start_time(leader.pid) <= born;
    !others.iter().any(could_be_from)
}

fn marker_of(pid: Pid) -> Option<String> {
    let mut variables = open(pid)?.environ().ok()?;
    variables.remove(OsStr::new(MARKER))?.into_string().ok()
}

fn start_time(pid: Pid) -> Option<u64> {
    Some(open(pid)?.stat().ok()?.starttime)
}

/// What `roots` and their descendants have used. A process that has gone meanwhile adds nothing.
pub fn reading(mut roots: Vec<Pid>) -> Reading {
    let mut reading = Reading::default();
    let mut processes = Vec::new();
    let mut ticks = 0;
    while let Some(pid) = roots.pop() {
        let Some(process) = open(pid) else { continue };
        for thread in process.tasks().into_iter().flatten().flatten() {
            let children = thread.children().unwrap_or_default();
            roots.extend(children.iter().filter_map(|&id| Pid::from_raw(id as i32)));
            // The thread is runnable, or waits for a disk.
            reading.is_busy |= thread.stat().is_ok_and(|it| matches!(it.state, 'R' | 'D'));
        }
        if let Ok(stat) = process.stat() {
            let of_reaped_children = (stat.cutime + stat.cstime) as u64;
            ticks += stat.utime + stat.stime + of_reaped_children;
        }
        if let Ok(status) = process.status() {
            let peak = status.vmhwm.unwrap_or(0) << 10;
            reading.largest_peak = reading.largest_peak.max(peak);
        }
        reading.written += process.io().map_or(0, |io| io.write_bytes);
        processes.push(process);
    }
    reading.cpu = Duration::from_secs(ticks) / procfs::ticks_per_second() as u32;
    // This walks the page tables, so it is spared where one process's peak says it all.
    if processes.len() > 1 {
        reading.memory_in_all = processes.iter().filter_map(proportional_memory).sum();
    }
    reading
}

/// Resident bytes, where a page that several processes share counts in part to each.
fn proportional_memory(process: &Process) -> Option<u64> {
    let maps = process.smaps_rollup().ok()?.memory_map_rollup;
    maps.iter().next()?.extension.map.get("Pss").copied()
}

fn open(pid: Pid) -> Option<Process> {
    Process::new(pid.as_raw_nonzero().get()).ok()
}
