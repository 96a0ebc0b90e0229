//! The limits that a Unix kernel keeps for a process, and for each that it starts.

use super::limits::{FILE_BYTES, Limits};
use super::policy::{Policy, Role};
use rustix::process::{self, Resource, Rlimit};

/// How many processes and threads the machine may gain while a program runs: more than all jobs
/// need together, and few enough that a program that forks without end can still be stopped.
#[cfg(target_os = "linux")]
const MOST_NEW_THREADS: u64 = 4096;

/// The limit on one resource.
pub struct KernelLimit {
    pub resource: Resource,
    pub value: Rlimit,
}

impl KernelLimit {
    /// A limit as near to `wanted` as our own allows. The hard limit is one higher, so that a process
    /// that runs out of time gets the signal which says so.
    fn new(resource: Resource, wanted: u64) -> Self {
        let own = process::getrlimit(resource).maximum.unwrap_or(u64::MAX);
        let value = Rlimit {
            current: Some(wanted.min(own)),
            maximum: Some((wanted + 1).min(own)),
        };
        KernelLimit { resource, value }
    }
}

/// A compiler is held to `limits` by these alone. A program is measured, and these only stop it well
/// after that should have, in case we are held up.
pub fn kernel_limits(limits: Limits, policy: &Policy) -> Vec<KernelLimit> {
    let seconds = limits.time.as_secs();
    let mut wanted = Vec::new();
    if policy.role() == Some(Role::Compiler) {
        wanted.extend([(Resource::Cpu, seconds), (Resource::Fsize, limits.memory)]);
        // Other systems count address space that is only reserved, or ignore this limit.
        if cfg!(target_os = "linux") {
            wanted.push((Resource::Data, limits.memory));
        }
    } else {
        wanted.push((Resource::Cpu, 2 * seconds + 2));
    }
    // A command of the user's own may start a runtime that keeps its memory in a huge file.
    if policy.role() == Some(Role::Program) {
        wanted.push((Resource::Fsize, FILE_BYTES + 1));
        wanted.extend(most_threads().map(|count| (Resource::Nproc, count)));
    }
    let limit = |(resource, value)| KernelLimit::new(resource, value);
    wanted.into_iter().map(limit).collect()
}

/// The kernel counts all of a user's threads against this limit, so it starts from the machine's.
#[cfg(target_os = "linux")]
fn most_threads() -> Option<u64> {
    use procfs::{Current, LoadAverage};
    Some(u64::from(LoadAverage::current().ok()?.max) + MOST_NEW_THREADS)
}

#[cfg(not(target_os = "linux"))]
fn most_threads() -> Option<u64> {
    None
}
