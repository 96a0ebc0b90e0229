//! A `ProcessTree` is a program and all that it starts. Dropping it, or Ctrl-C, ends them.
//!
//! | system | ends | reads while it runs |
//! |---|---|---|
//! | Linux | every descendant | processor time, sleep, memory and writes to disk |
//! | other Unix | the process group | nothing, so time is the clock's |
//! | Windows | every descendant | processor time, long sleeps and memory |

#[cfg(windows)]
mod job_object;
#[cfg(target_os = "linux")]
mod linux;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;

pub use os::{ProcessTree, crash};
