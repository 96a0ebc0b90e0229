//! Temporary folders. Every temporary file that has a name lies in one of these.

use super::interrupt::{self, Cleanup};
use std::io;
use std::path::{Path, PathBuf};

/// A folder that is removed with all that it holds when dropped, and on Ctrl-C.
pub struct TempFolder {
    path: PathBuf,
    _cleanup: Cleanup,
}

impl TempFolder {
    /// How the name of each starts.
    pub const PREFIX: &str = ".upruns-";

    /// Makes a new folder in `parent`.
    pub fn inside(parent: &Path) -> io::Result<Self> {
        let (path, _cleanup) = interrupt::with_cleanup(|| {
            let folder = tempfile::TempDir::with_prefix_in(Self::PREFIX, parent)
                // Its own message would name the new folder, which the user never asked for.
                .map_err(|error| io::Error::from(error.kind()))?;
            io::Result::Ok((folder.path().to_owned(), move || drop(folder)))
        })?;
        Ok(TempFolder { path, _cleanup })
    }

    /// Its absolute path, even if the parent's was relative.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
