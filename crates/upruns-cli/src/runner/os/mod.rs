//! A `Family` is a program and all that it starts. Dropping it, or Ctrl-C, ends them.
//!
//! | system | ends | reads while it runs |
//! |---|---|---|
//! | Linux | every descendant | processor time, sleep and memory |
//! | other Unix | the process group | nothing, so time is the clock's |
//! | others | the program | the same |

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(unix))]
mod portable;
#[cfg(target_os = "linux")]
mod procfs;
#[cfg(unix)]
mod unix;

#[cfg(not(unix))]
pub use portable::{Family, signal};
#[cfg(unix)]
pub use unix::{Family, signal};

#[cfg(target_os = "linux")]
use linux as kernel;

/// What `linux` offers, for a Unix that has none of it.
#[cfg(all(unix, not(target_os = "linux")))]
mod kernel {
    pub fn adopt_orphans() {}

    pub fn limit_cpu(_: libc::pid_t, _: std::time::Duration) {}

    pub fn children() -> Vec<libc::pid_t> {
        Vec::new()
    }

    pub fn reading() -> crate::runner::meter::Reading {
        Default::default()
    }
}
