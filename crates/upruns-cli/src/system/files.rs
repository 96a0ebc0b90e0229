//! Files by their paths: telling them apart, and replacing one whole or not at all.

use super::temp_folder::TempFolder;
use same_file::Handle;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// Fills a temporary file beside `path` and then renames it. Symbolic links and permissions stay.
/// What cannot be renamed onto, such as a device or a FIFO, is written in place.
pub fn replace(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    // This also refuses a file that the user may not write, which a rename would not.
    let existing = match File::options().append(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        file => Some(file?),
    };
    let metadata = existing.as_ref().and_then(regular_metadata);
    let is_file = existing.is_none() || metadata.is_some();
    let Some(target) = follow_links(path).filter(|_| is_file) else {
        return fill(&existing.ok_or(ErrorKind::NotFound)?);
    };
    drop(existing);

    let temporary = TempFolder::inside(folder(&target)).map_err(blame_folder)?;
    let partial_path = temporary.path().join("partial");
    let partial = File::create_new(&partial_path)?;
    if let Some(metadata) = metadata {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Few users may give a file away, and the others still want their result.
            let _ = fchown(&partial, Some(metadata.uid()), Some(metadata.gid()));
        }
        partial.set_permissions(metadata.permissions())?;
    }
    fill(&partial)?;
    drop(partial);
    fs::rename(partial_path, target)
}

/// The metadata of a regular file, and nothing for a device or a pipe.
pub fn regular_metadata(file: &File) -> Option<fs::Metadata> {
    // On Windows the metadata calls a pipe a regular file, and `NUL` has none.
    #[cfg(windows)]
    winapi_util::file::typ(file)
        .ok()
        .filter(|it| it.is_disk())?;
    file.metadata().ok().filter(fs::Metadata::is_file)
}

/// Says that a missing permission is the folder's, since the file itself may well be writable.
fn blame_folder(error: io::Error) -> io::Error {
    match error.kind() {
        kind @ ErrorKind::PermissionDenied => {
            io::Error::new(kind, "no permission to make a file in its folder")
        }
        _ => error,
    }
}

/// Whether writing to one path would replace what the other names, now or once it exists.
pub fn is_same_file(one: &Path, other: &Path) -> bool {
    let place = |path| {
        let target = follow_links(path)?;
        let real_folder = fs::canonicalize(folder(&target)).ok()?;
        Some(real_folder.join(target.file_name()?))
    };
    one == other
        || place(one).is_some_and(|it| Some(it) == place(other))
        || identity(one).is_some_and(|it| Some(it) == identity(other))
}

/// Whether standard input is redirected from the file at `path`.
pub fn is_standard_input(path: &Path) -> bool {
    identity(path).is_some_and(|it| Some(it) == Handle::stdin().ok())
}

/// What tells a regular file from all others. A FIFO has none, since to open it would wait for its
/// writer.
fn identity(path: &Path) -> Option<Handle> {
    if !path.is_file() {
        return None;
    }
    Handle::from_path(path).ok()
}

/// Where `path` leads, unless that is an open descriptor, as `/dev/stdout` is.
pub fn follow_links(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let real_folder = fs::canonicalize(folder(&path)).unwrap_or_default();
        if real_folder.starts_with("/proc") || real_folder == Path::new("/dev/fd") {
            return None;
        }
        match fs::read_link(&path) {
            Ok(target) => path = real_folder.join(target),
            Err(_) => break,
        }
    }
    Some(path)
}

/// The folder that holds `path`, which is `.` for a bare name.
pub fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
