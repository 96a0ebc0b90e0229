//! Temporary folders. Every temporary file that has a name lies in one of these.

use super::interrupt::{self, Cleanup};
use std::path::{Path, PathBuf};
use std::{fs, io};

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
            let path = folder.keep();
            io::Result::Ok((path.clone(), move || remove(&path)))
        })?;
        Ok(TempFolder { path, _cleanup })
    }

    /// Its absolute path, even if the parent's was relative.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Keeps other users out of it.
    pub fn make_private(&self) -> io::Result<()> {
        give_to_owner(&self.path)
    }
}

/// Removes a folder, even if a program has made some in it that cannot be listed or changed.
fn remove(folder: &Path) {
    if fs::remove_dir_all(folder).is_ok() {
        return;
    }
    let mut folders = vec![folder.to_owned()];
    while let Some(folder) = folders.pop() {
        let _ = give_to_owner(&folder);
        let children = fs::read_dir(folder).into_iter().flatten().flatten();
        let inner = children.filter(|child| child.file_type().is_ok_and(|it| it.is_dir()));
        folders.extend(inner.map(|child| child.path()));
    }
    let _ = fs::remove_dir_all(folder);
}

/// Gives a folder's owner all rights on it, and others none.
#[cfg(unix)]
fn give_to_owner(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::PermissionsExt;
    fs::set_permissions(folder, fs::Permissions::from_mode(0o700))
}

/// On Windows, each user has a temporary folder of their own.
#[cfg(not(unix))]
fn give_to_owner(_: &Path) -> io::Result<()> {
    Ok(())
}
