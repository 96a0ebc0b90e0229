//! How a package reaches the disk: all or nothing, and never over anything.

use crate::system::temp_folder::TempFolder;
use crate::system::{interrupt, output};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Fails if anything has this name, even a link to nothing, or if its folder is missing.
pub fn ensure_free(path: &Path) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    let taken = || io::Error::new(ErrorKind::AlreadyExists, "it already exists");
    match (path.symlink_metadata(), folder) {
        (Ok(_), _) => Err(taken()),
        // Windows' devices, such as `NUL`, have no metadata.
        _ if fs::File::open(path).is_ok() => Err(taken()),
        (Err(error), _) if error.kind() != ErrorKind::NotFound => Err(error),
        (_, Some(folder)) if !folder.exists() => Err(io::Error::other(format!(
            "there is no folder {}",
            output::shown(folder)
        ))),
        _ => Ok(()),
    }
}

/// Has `write` make a draft beside `path`, and renames it once it is whole.
pub fn publish(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let drafts = TempFolder::inside(path.parent().unwrap_or(path))?;
    let draft = drafts.path().join("draft");
    // Or else the clean-up could run while files are still being added.
    interrupt::postponed(|| {
        write(&draft)?;
        ensure_free(path)?;
        fs::rename(&draft, path)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_halfway_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let outcome = publish(&folder.path().join("out"), |draft| {
            fs::write(draft, "a file").and(fs::create_dir(draft))
        });
        assert!(outcome.is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let outcome = publish(&path, |draft| {
            fs::write(draft, "ours").and(fs::write(&path, "theirs"))
        });
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    }
}
