//! Finding the files below a folder.

use super::output::shown;
use anyhow::{Result, bail};
use std::collections::BTreeSet;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// What stands at these paths or in the folders below them, each once, in the order of the names.
/// Links are followed. A broken link, and a folder that is not entered, are listed like files.
pub fn files(paths: &[PathBuf]) -> Result<BTreeSet<PathBuf>> {
    let mut found = BTreeSet::new();
    let mut add = |path: &Path| found.insert(path.strip_prefix(".").unwrap_or(path).to_owned());
    for root in paths {
        let mut entries = WalkDir::new(root).follow_links(true).into_iter();
        while let Some(entry) = entries.next() {
            match entry {
                Ok(entry) if !entry.file_type().is_dir() => _ = add(entry.path()),
                Ok(entry) if belongs_to_a_tool(&entry) => {
                    add(entry.path());
                    entries.skip_current_dir();
                }
                Ok(_) => {}
                Err(error) => {
                    let path = error.path().unwrap_or(root);
                    // Only a link to a folder above it has no such error.
                    match error.io_error() {
                        Some(cause)
                            if error.depth() == 0 || cause.kind() != ErrorKind::NotFound =>
                        {
                            bail!("cannot read {}: {cause}", shown(path))
                        }
                        _ => _ = add(path),
                    }
                }
            }
        }
    }
    Ok(found)
}

/// A hidden folder such as `.git`, or a Python environment, unless the user named it.
fn belongs_to_a_tool(folder: &DirEntry) -> bool {
    let is_hidden = folder.file_name().as_encoded_bytes().starts_with(b".");
    folder.depth() > 0 && (is_hidden || folder.path().join("pyvenv.cfg").exists())
}
