//! A `ProcessTree` is a program and all that it starts. Dropping it, or Ctrl-C, ends them.
//!
//! | system | ends | reads while it runs |
//! |---|---|---|
//! | Linux | every descendant | processor time, sleep and memory |
//! | other Unix | the process group | nothing, so time is the clock's |
//! | Windows | every descendant | processor time, long sleeps and memory |

#[cfg(unix)]
#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other_unix.rs")]
mod descendants;
#[cfg(windows)]
mod job_object;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

pub use os::{ProcessTree, ending, is_memory_fault, signal};
