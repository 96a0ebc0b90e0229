//! Files in memory, and how they reach the disk: all or nothing, and never over anything.

use crate::judge::{Problem, format};
use crate::system::temp_folder::TempFolder;
use crate::system::{interrupt, output};
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Cursor, ErrorKind, Write};
use std::path::Path;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

/// On lists of numbers, higher levels take several times as long and save a few percent.
const COMPRESSION_LEVEL: i64 = 2;

/// Each file's text by its path, with `/` between the parts.
#[derive(Default)]
pub struct Tree(BTreeMap<String, String>);

impl Tree {
    pub(super) fn add(&mut self, path: impl Into<String>, text: impl Into<String>) {
        self.0.insert(path.into(), text.into());
    }

    /// Adds `NAME.in`, and its answer with the given extension.
    pub(super) fn add_case(
        &mut self,
        name: &str,
        answer: &str,
        problem: &'static dyn Problem,
        values: &[i64],
    ) {
        self.add(format!("{name}.in"), format::input(values));
        self.add(
            format!("{name}.{answer}"),
            format::answer(&problem.answer(values)),
        );
    }

    pub fn write_folder(&self, path: &Path) -> io::Result<()> {
        publish(path, |draft| {
            self.0.iter().try_for_each(|(name, text)| {
                let file = draft.join(name);
                fs::create_dir_all(file.parent().unwrap_or(draft))?;
                fs::write(file, text)
            })
        })
    }

    /// Writes a zip of one folder, `root`, that holds the files.
    pub fn write_zip(&self, path: &Path, root: &str) -> io::Result<()> {
        // Nothing of the clock or the machine goes in, so the bytes are always the same.
        let options = SimpleFileOptions::default()
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .compression_level(Some(COMPRESSION_LEVEL));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut folders = BTreeSet::new();
        for (name, text) in &self.0 {
            let name = format!("{root}/{name}");
            for (end, _) in name.match_indices('/') {
                if folders.insert(name[..end].to_owned()) {
                    zip.add_directory(&name[..end], options.compression_level(None))?;
                }
            }
            zip.start_file(name, options)?;
            zip.write_all(text.as_bytes())?;
        }
        let bytes = zip.finish()?.into_inner();
        publish(path, |draft| fs::write(draft, bytes))
    }
}

/// Fails if anything has this name, even a link to nothing, or if its folder is missing.
pub fn ensure_free(path: &Path) -> io::Result<()> {
    let folder = path
        .parent()
        .filter(|folder| !folder.as_os_str().is_empty());
    match (path.symlink_metadata(), folder) {
        (Ok(_), _) => Err(io::Error::new(
            ErrorKind::AlreadyExists,
            "it already exists",
        )),
        (Err(error), _) if error.kind() != ErrorKind::NotFound => Err(error),
        (_, Some(folder)) if !folder.exists() => Err(io::Error::other(format!(
            "there is no folder {}",
            output::shown(folder)
        ))),
        _ => Ok(()),
    }
}

/// Has `write` make a draft beside `path`, and renames it once it is whole.
fn publish(path: &Path, write: impl FnOnce(&Path) -> io::Result<()>) -> io::Result<()> {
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
        let mut tree = Tree::default();
        tree.add("clash", "a file");
        tree.add("clash/inner", "needs a folder of the same name");
        assert!(tree.write_folder(&folder.path().join("out")).is_err());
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
