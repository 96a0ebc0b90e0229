//! Making a new file or folder: whole or not at all, and never over anything that exists.

use super::temp_folder::TempFolder;
use super::{files, interrupt, output};
use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

/// Fails if anything has this name, even a link to nothing, or if its folder is missing.
pub fn ensure_free(path: &Path) -> io::Result<()> {
    let taken = || io::Error::new(ErrorKind::AlreadyExists, "it already exists");
    match path.symlink_metadata() {
        Ok(_) => return Err(taken()),
        // Windows' devices, such as `NUL`, have no metadata.
        Err(_) if fs::File::open(path).is_ok() => return Err(taken()),
        Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
        Err(_) => {}
    }
    let folder = files::folder(path);
    if !folder.exists() {
        let message = format!("there is no folder {}", output::shown(folder));
        return Err(io::Error::other(message));
    }
    Ok(())
}

/// Has `write` make the file or folder beside `path`, and renames it once it is whole.
pub fn publish(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
    let temporary = TempFolder::inside(files::folder(path))?;
    let partial = temporary.path().join("partial");
    // An interrupt waits, or its clean-up could run while files are still being added.
    interrupt::postponed(|| {
        write(&partial)?;
        ensure_free(path)?;
        fs::rename(&partial, path)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_halfway_leaves_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let outcome = publish(&folder.path().join("out"), |partial| {
            fs::write(partial, "a file").and(fs::create_dir(partial))
        });
        assert!(outcome.is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    }

    #[test]
    fn a_file_that_appears_meanwhile_is_kept() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("out");
        let outcome = publish(&path, |partial| {
            fs::write(partial, "ours").and(fs::write(&path, "theirs"))
        });
        assert_eq!(outcome.unwrap_err().kind(), ErrorKind::AlreadyExists);
        assert_eq!(fs::read_to_string(&path).unwrap(), "theirs");
    }
}
