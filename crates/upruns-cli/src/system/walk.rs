//! Finding the files below a folder.

use super::output::shown;
use anyhow::{Result, bail};
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// The files at these paths or in the folders below them, each once, in the order of the names.
/// Links are followed. A broken link, and a folder that is not entered, are listed like files.
pub fn files(paths: &[PathBuf]) -> Result<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    for root in paths {
        let mut entries = WalkDir::new(root).follow_links(true).into_iter();
        while let Some(entry) = entries.next() {
            let path = match entry {
                Ok(entry) if !entry.file_type().is_dir() => entry.into_path(),
                Ok(folder) if belongs_to_a_tool(&folder) => {
                    entries.skip_current_dir();
                    folder.into_path()
                }
                Ok(_) => continue,
                Err(error) => bad_link(&error, root)?,
            };
            found.insert(path.strip_prefix(".").unwrap_or(&path).to_owned());
        }
    }
    Ok(found)
}

/// The path of a link below `root` that leads nowhere, or to a folder above itself. Any other
/// `error` ends the walk.
fn bad_link(error: &walkdir::Error, root: &Path) -> Result<PathBuf> {
    let path = error.path().unwrap_or(root);
    if let Some(cause) = error.io_error()
        && (error.depth() == 0 || cause.kind() != ErrorKind::NotFound)
    {
        bail!("cannot read {}: {cause}", shown(path));
    }
    Ok(path.to_owned())
}

/// Whether a folder is hidden, as `.git` is, or is a Python environment. One that the user named
/// is neither.
fn belongs_to_a_tool(folder: &DirEntry) -> bool {
    let is_hidden = folder.file_name().as_encoded_bytes().starts_with(b".");
    folder.depth() > 0 && (is_hidden || folder.path().join("pyvenv.cfg").exists())
}
