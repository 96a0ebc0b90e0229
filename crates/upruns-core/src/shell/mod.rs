//! Commands as they are typed in this system's shell.

#[cfg_attr(not(windows), path = "posix.rs")]
#[cfg_attr(windows, path = "cmd.rs")]
mod os;

pub use os::{BINARY, RUN_BINARY, TITLE_SUFFIX, echo, quoted};
use std::ffi::OsStr;
use std::path::Path;

/// A copy of a file in a temporary folder, in the words of the shell.
pub struct TemporaryCopy {
    /// The command that makes it.
    pub command: String,
    pub folder: String,
    pub file: String,
}

/// Has the shell copy `file` into a temporary folder as `name`.
pub fn copy_to_temporary(file: &Path, name: &str) -> TemporaryCopy {
    let [command, folder, file] = os::copy_to_temporary(file, name);
    TemporaryCopy {
        command,
        folder,
        file,
    }
}

/// The command line that the shell splits into `words`.
pub fn line(words: &[impl AsRef<OsStr>]) -> String {
    Vec::from_iter(words.iter().map(quoted)).join(" ")
}
