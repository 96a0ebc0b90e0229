//! Replaces a file all at once, or not at all.

use crate::system::interrupt;
use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

/// As many symbolic links as Linux follows.
const MOST_LINKS: usize = 40;

/// Fills a draft beside `path` and then renames it. Symbolic links and permissions stay.
/// What cannot be renamed onto, such as a device or a FIFO, is written in place.
pub fn write(path: &Path, fill: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    // This also refuses a file that the user may not write, which a rename would not.
    let existing = match File::options().append(true).open(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        file => Some(file?),
    };
    let metadata = existing.as_ref().map(File::metadata).transpose()?;
    let is_file = metadata.as_ref().is_none_or(fs::Metadata::is_file);
    let Some(target) = follow_links(path).filter(|_| is_file) else {
        return fill(&existing.ok_or(ErrorKind::NotFound)?);
    };
    drop(existing);

    let (draft, _guard) = interrupt::guarded(|| {
        // Made like any new file, where a temporary one would be private to its owner.
        let draft = tempfile::Builder::new()
            .prefix(".upruns-")
            .make_in(folder(&target), |path| File::create_new(path))
            .map_err(blame_folder)?;
        let name = draft.path().to_owned();
        io::Result::Ok((draft, move || drop(fs::remove_file(name))))
    })?;
    if let Some(metadata) = metadata {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Few users may give a file away, and the others still want their result.
            let _ = fchown(&draft, Some(metadata.uid()), Some(metadata.gid()));
        }
        draft.as_file().set_permissions(metadata.permissions())?;
    }
    fill(draft.as_file())?;
    draft.persist(target)?;
    Ok(())
}

/// The file itself may well be writable.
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
    let real = |path| {
        let target = follow_links(path)?;
        let real_folder = fs::canonicalize(folder(&target)).ok()?;
        Some(real_folder.join(target.file_name()?))
    };
    one == other || real(one).is_some_and(|one| Some(one) == real(other))
}

/// Where `path` leads, unless that is an open descriptor, as `/dev/stdout` is.
fn follow_links(path: &Path) -> Option<PathBuf> {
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

fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}
