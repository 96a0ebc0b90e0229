//! A package's files in memory, and as a folder or a zip.

use super::cases::Test;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{self, Cursor, Write};
use std::path::Path;
use std::rc::Rc;
use zip::write::SimpleFileOptions;
use zip::{DateTime, System, ZipWriter};

/// How hard a zip is compressed. On lists of numbers, higher levels take several times as long
/// and save a few percent.
const COMPRESSION_LEVEL: i64 = 2;

/// Each file by its path, with `/` between the parts.
#[derive(Default)]
pub struct Files(BTreeMap<String, File>);

struct File {
    text: Rc<str>,
    /// The relative path of an equal file. If given, this one is written as a symbolic link to it.
    link: Option<String>,
}

impl Files {
    pub fn add(&mut self, path: impl Into<String>, text: impl Into<Rc<str>>) {
        let text = text.into();
        self.0.insert(path.into(), File { text, link: None });
    }

    /// Adds `STEM.in`, and the answer with the given extension.
    pub fn add_test(&mut self, stem: &str, extension: &str, test: &Test) {
        self.add(format!("{stem}.in"), test.input.clone());
        self.add(format!("{stem}.{extension}"), test.answer.clone());
    }

    /// Adds a second name for the file at `original`.
    pub fn add_link(&mut self, path: String, original: &str) {
        let text = self.0[original].text.clone();
        let link = Some("../".repeat(path.matches('/').count()) + original);
        self.0.insert(path, File { text, link });
    }

    /// The total size in bytes, counting each link as a copy.
    pub fn size(&self) -> usize {
        self.0.values().map(|file| file.text.len()).sum()
    }

    pub fn write_folder(&self, folder: &Path) -> io::Result<()> {
        for (name, file) in &self.0 {
            let path = folder.join(name);
            fs::create_dir_all(path.parent().unwrap_or(folder))?;
            if let Some(link) = &file.link
                && symlink(link, &path).is_ok()
            {
                continue;
            }
            // Where the file system has no links, a copy is judged alike.
            fs::write(path, &*file.text)?;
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
            let name = match root {
                Some(root) => format!("{root}/{name}"),
                None => name.clone(),
            };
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

/// Always fails: on Windows, only administrators may make links.
#[cfg(not(unix))]
fn symlink(_: &str, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
