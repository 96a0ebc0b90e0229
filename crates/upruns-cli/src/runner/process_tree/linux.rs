//! Following a program's descendants, even those that leave its process group.

use crate::runner::limits::Limits;
use crate::runner::meter::Reading;
use procfs::process::Process;
use rustix::process::{self, Pid, Resource, Rlimit};
use std::time::Duration;

/// From now on, a descendant whose parent dies becomes our child instead of init's.
pub fn adopt_orphans() {
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Has the kernel stop `program` well after its time, in case we are killed or suspended first.
pub fn limit_cpu(program: Pid, limits: &Limits) {
    let seconds = Some(2 * limits.time.as_secs() + 2);
    let limit = Rlimit {
        current: seconds,
        maximum: seconds,
    };
    let _ = process::prlimit(Some(program), Resource::Cpu, limit);
}

/// The children of this process.
pub fn children() -> Vec<Pid> {
    Process::myself().iter().flat_map(children_of).collect()
}

/// What `roots` and their descendants have used. A process that has gone meanwhile adds nothing.
pub fn reading(mut roots: Vec<Pid>) -> Reading {
    let mut processes = Vec::new();
    while let Some(pid) = roots.pop() {
        if let Ok(process) = Process::new(pid.as_raw_nonzero().get()) {
            roots.extend(children_of(&process));
            processes.push(process);
        }
    }
    let stats = processes.iter().flat_map(Process::stat);
    // The last two are those of the children that a process has reaped.
    let ticks = stats.map(|it| it.utime + it.stime + (it.cutime + it.cstime) as u64);
    let statuses = processes.iter().flat_map(Process::status);
    let peak_kib = statuses.filter_map(|status| status.vmhwm).max();
    // One of our threads takes this reading. If another wants to run, it has a pipe to drain.
    let is_waiting_for_us = Process::myself().is_ok_and(|own| busy_threads(&own) > 1);
    Reading {
        cpu: Duration::from_secs(ticks.sum()) / procfs::ticks_per_second() as u32,
        largest_peak: peak_kib.unwrap_or(0) << 10,
        // This walks the page tables, so it is spared where one peak says it all.
        memory_in_all: match processes.len() {
            ..2 => 0,
            _ => processes.iter().filter_map(proportional_memory).sum(),
        },
        is_busy: is_waiting_for_us || processes.iter().any(|it| busy_threads(it) > 0),
    }
}

fn children_of(process: &Process) -> Vec<Pid> {
    let threads = process.tasks().into_iter().flatten().flatten();
    let ids = threads.flat_map(|thread| thread.children()).flatten();
    ids.filter_map(|id| Pid::from_raw(id as i32)).collect()
}

/// The threads that are runnable or wait for a disk.
fn busy_threads(process: &Process) -> usize {
    let threads = process.tasks().into_iter().flatten().flatten();
    let stats = threads.flat_map(|thread| thread.stat());
    stats.filter(|stat| matches!(stat.state, 'R' | 'D')).count()
}

/// Resident bytes, where a page that several processes share counts in part to each.
fn proportional_memory(process: &Process) -> Option<u64> {
    let maps = process.smaps_rollup().ok()?.memory_map_rollup;
    maps.iter().next()?.extension.map.get("Pss").copied()
}
