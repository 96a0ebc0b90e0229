//! Commands as they are typed in this system's shell.

#[cfg_attr(not(windows), path = "posix.rs")]
#[cfg_attr(windows, path = "cmd.rs")]
mod os;

pub use os::{BINARY, RUN_BINARY, TITLE_SUFFIX, copy_to_temporary, echo, quoted};
use std::ffi::OsStr;

pub fn line(words: &[impl AsRef<OsStr>]) -> String {
    Vec::from_iter(words.iter().map(quoted)).join(" ")
}
