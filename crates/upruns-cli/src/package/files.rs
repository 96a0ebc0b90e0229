//! A package's files in memory, and as a folder or a zip.

use super::cases::Test;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;
use std::rc::Rc;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

/// On lists of numbers, higher levels take several times as long and save a few percent.
const COMPRESSION_LEVEL: i64 = 2;

/// Each file by its path, with `/` between the parts.
#[derive(Default)]
pub struct Files(BTreeMap<String, File>);

struct File {
    text: Rc<str>,
    /// The way from its folder to an equal file, for which it stands as a symbolic link if it can.
    link: Option<String>,
}

impl Files {
    pub(super) fn add(&mut self, path: impl Into<String>, text: impl Into<Rc<str>>) {
        let text = text.into();
        self.0.insert(path.into(), File { text, link: None });
    }

    /// Adds `STEM.in`, and the answer with the given extension.
    pub(super) fn add_test(&mut self, stem: &str, extension: &str, test: &Test) {
        self.add(format!("{stem}.in"), test.input.clone());
        self.add(format!("{stem}.{extension}"), test.answer.clone());
    }

    /// Adds a second name for the file at `original`.
    pub(super) fn add_link(&mut self, path: String, original: &str) {
        let text = self.0[original].text.clone();
        let link = Some("../".repeat(path.matches('/').count()) + original);
        self.0.insert(path, File { text, link });
    }

    /// In bytes, with each link as a copy.
    pub(super) fn size(&self) -> usize {
        self.0.values().map(|file| file.text.len()).sum()
    }

    pub fn write_folder(&self, folder: &Path) -> io::Result<()> {
        for (name, file) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            // Some file systems have no links, and a copy is judged alike.
            let is_linked = (file.link.as_ref()).is_some_and(|link| symlink(link, &path).is_ok());
            if !is_linked {
                fs::write(path, &*file.text)?;
            }
        }
        Ok(())
    }

    /// The files at the top of a zip, or in its one folder `root`. Links become copies, since many
    /// unzippers turn a link into a file that holds its target's name.
    pub fn zip(&self, root: Option<&str>) -> io::Result<Vec<u8>> {
        // Nothing of the clock or the machine goes in, so the bytes are always the same.
        let options = SimpleFileOptions::default()
            .last_modified_time(DateTime::default())
            .system(System::Unix)
            .compression_level(Some(COMPRESSION_LEVEL));
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let mut folders = BTreeSet::new();
        for (name, file) in &self.0 {
            let name = root.map_or_else(|| name.clone(), |root| format!("{root}/{name}"));
            for (end, _) in name.match_indices('/') {
                if folders.insert(name[..end].to_owned()) {
                    zip.add_directory(&name[..end], options.compression_level(None))?;
                }
            }
            zip.start_file(name, options)?;
            zip.write_all(file.text.as_bytes())?;
        }
        Ok(zip.finish()?.into_inner())
    }
}

#[cfg(unix)]
use std::os::unix::fs::symlink;

/// Windows keeps links for administrators.
#[cfg(not(unix))]
fn symlink(_: &str, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
