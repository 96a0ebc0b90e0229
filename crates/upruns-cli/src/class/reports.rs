//! The folder of `--reports`: `index.html`, a subfolder with a page for each student, and for
//! Moodle those subfolders as a zip.

use super::file_names::{is_device, portable};
use super::hand_in::HandIn;
use super::platforms::{Platform, moodle_feedback_folder};
use super::students::Owner;
use crate::system::temp_folder::TempFolder;
use crate::system::{destination, files, interrupt};
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const INDEX: &str = "index.html";
const PAGE: &str = "report.html";
pub const FEEDBACK_ZIP: &str = "feedback.zip";

/// A folder of reports that is being written. It gets its name only once it is whole.
pub struct Reports {
    folder: PathBuf,
    /// The pages go to the disk as they come, so a large class needs no more memory than a small one.
    unfinished: TempFolder,
    /// The path of each hand-in's page within the folder.
    pub pages: Vec<String>,
    /// Those of the pages that Moodle can hand out.
    for_moodle: Vec<String>,
}

impl Reports {
    /// It fails if `folder` exists, or cannot be made.
    pub fn start(folder: &Path, hand_ins: &[HandIn]) -> io::Result<Self> {
        destination::ensure_free(folder)?;
        let pages = page_paths(hand_ins);
        let of_moodle = hand_ins
            .iter()
            .zip(&pages)
            .filter(|(it, _)| has_moodle_id(&it.owner));
        Ok(Reports {
            folder: folder.to_owned(),
            unfinished: TempFolder::inside(files::folder(folder))?,
            for_moodle: of_moodle.map(|(_, page)| page.clone()).collect(),
            pages,
        })
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn has_feedback_zip(&self) -> bool {
        !self.for_moodle.is_empty()
    }

    /// Writes the page of the hand-in with this index.
    pub fn add(&self, index: usize, page: &str) -> io::Result<()> {
        let path = self.root().join(&self.pages[index]);
        interrupt::postponed(|| {
            fs::create_dir_all(files::folder(&path))?;
            fs::write(&path, page)
        })
    }

    /// Adds the coach's page and Moodle's zip, and puts the folder in its place.
    pub fn finish(&self, index: &str) -> io::Result<()> {
        destination::publish(&self.folder, |whole| {
            fs::write(self.root().join(INDEX), index)?;
            if self.has_feedback_zip() {
                self.write_feedback_zip()?;
            }
            fs::rename(self.root(), whole)
        })
    }

    fn write_feedback_zip(&self) -> io::Result<()> {
        let mut zip = ZipWriter::new(File::create_new(self.root().join(FEEDBACK_ZIP))?);
        for page in &self.for_moodle {
            zip.start_file(page, SimpleFileOptions::default())?;
            io::copy(&mut File::open(self.root().join(page))?, &mut zip)?;
        }
        zip.finish()?;
        Ok(())
    }

    /// A folder within the temporary one, since that is private to its owner.
    fn root(&self) -> PathBuf {
        self.unfinished.path().join("reports")
    }
}

fn has_moodle_id(owner: &Owner) -> bool {
    owner.platform == Some(Platform::Moodle) && !owner.id.is_empty()
}

/// The path of each hand-in's page. No two are equal, even on a disk that ignores the case of
/// letters.
fn page_paths(hand_ins: &[HandIn]) -> Vec<String> {
    let mut taken = BTreeSet::from([INDEX, FEEDBACK_ZIP].map(String::from));
    let mut paths = Vec::new();
    for hand_in in hand_ins {
        let mut number = 1;
        let mut folder = subfolder(&hand_in.owner, number);
        while !taken.insert(folder.to_lowercase()) {
            number += 1;
            folder = subfolder(&hand_in.owner, number);
        }
        paths.push(format!("{folder}/{PAGE}"));
    }
    paths
}

/// The name of a student's subfolder, if it is the one with this `number` among those so named.
fn subfolder(owner: &Owner, number: usize) -> String {
    // With one of these in front, it would be hidden, or look like an option or a home folder.
    let mut name = portable(&owner.name)
        .trim_start_matches(['.', '-', '~', ' '])
        .to_owned();
    if name.is_empty() || is_device(&name) {
        name.insert_str(0, "student-");
    }
    if number > 1 {
        name += &format!(" ({number})");
    }
    let id = portable(&owner.id);
    if has_moodle_id(owner) {
        moodle_feedback_folder(&name, &id)
    } else if id.is_empty() || owner.id == owner.name {
        name
    } else {
        format!("{name}_{id}")
    }
}
