//! The one kind of temporary storage that has a name.

use super::interrupt::{self, Cleanup};
use std::io;
use std::path::{Path, PathBuf};

/// A folder that is removed with all that it holds when dropped, and on Ctrl-C.
pub struct TempFolder {
    path: PathBuf,
    _cleanup: Cleanup,
}

impl TempFolder {
    pub fn inside(parent: &Path) -> io::Result<Self> {
        let (path, _cleanup) = interrupt::with_cleanup(|| {
            let folder = tempfile::TempDir::with_prefix_in(".upruns-", parent)
                // Its own message would name the new folder, which the user never asked for.
                .map_err(|error| io::Error::from(error.kind()))?;
            io::Result::Ok((folder.path().to_owned(), move || drop(folder)))
        })?;
        Ok(TempFolder { path, _cleanup })
    }

    /// Absolute, wherever the parent is.
    pub fn path(&self) -> &Path {
        &self.path
    }
}
