//! Working out whose each source of a download is.
//!
//! A reading of a download gives every source to exactly one student: by a platform's names, or by
//! the folders and files at some level. It stands if nothing in the download points to another that
//! puts other sources together. Otherwise the download is refused, and the user says which is meant.

mod by_folders;
mod canvas;
mod claims;
mod doubt;
mod personal_names;

use super::download::Download;
use super::entry::{self, Entry};
use super::students::Student;
use anyhow::{Result, bail};
use by_folders::{ByFolders, Folder};
use canvas::Fit;
use claims::Claim;
use doubt::Reading;
pub use personal_names::PersonalNames;
use std::collections::{BTreeMap, BTreeSet};
use std::str::FromStr;

/// The most levels of folders above a student: far more than a year, a school and a section.
const MOST_LEVELS: usize = 16;

/// What the user has said about how a download shows its students.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// Nothing.
    Auto,
    /// Its names are Canvas's.
    Canvas,
    /// Those whom no platform names stand so many levels down. At 0, all is one student's.
    Level(usize),
}

impl FromStr for Layout {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match (text, text.parse()) {
            ("auto", _) => Ok(Layout::Auto),
            ("canvas", _) => Ok(Layout::Canvas),
            (_, Ok(level @ 0..=MOST_LEVELS)) => Ok(Layout::Level(level)),
            _ => Err(format!(
                "it is neither canvas nor a level from 0 to {MOST_LEVELS}"
            )),
        }
    }
}

/// The readings of one download.
pub struct Readings<'a> {
    download: &'a Download,
    by_folders: ByFolders<'a>,
    /// What a platform's names claim, and whether they surely are a platform's.
    claims: Vec<Claim<'a>>,
    fit: Fit,
}

impl<'a> Readings<'a> {
    pub fn new(download: &'a Download, names: &'a PersonalNames) -> Self {
        let mut readings = Readings {
            download,
            by_folders: ByFolders {
                all: &download.entries,
                names,
            },
            claims: claims::unmistakable(&download.entries),
            fit: Fit::Yes,
        };
        if readings.claims.is_empty() {
            readings.claims = canvas::claims(download);
            readings.fit = readings.fit_of_canvas();
        }
        readings
    }

    /// Whether the download is recognisably a platform's.
    pub fn is_from_platform(&self) -> bool {
        self.fit == Fit::Yes
    }

    pub fn may_be_from_canvas(&self) -> bool {
        self.fit == Fit::Maybe
    }

    /// The students. It fails if the download has two readings, and `layout` picks none.
    pub fn students(&self, layout: Layout) -> Result<Vec<Student<'a>>> {
        match layout {
            Layout::Canvas if self.claims.is_empty() => {
                bail!("no name has Canvas's form, such as lastfirst_11_901_main.py")
            }
            Layout::Canvas => Ok(self.by_platform(1)),
            Layout::Level(level) => Ok(self.at_level(level)),
            Layout::Auto => self.only_reading(),
        }
    }

    fn only_reading(&self) -> Result<Vec<Student<'a>>> {
        let students = self.at_level(1);
        if self.may_be_from_canvas() {
            let from_canvas = self.by_platform(1);
            if !doubt::agree(&students, &from_canvas) {
                return Err(refusal(&students, "canvas", &from_canvas));
            }
        }
        if !self.is_from_platform() {
            let whole = self.at_level(0);
            match self.is_one_students(&whole[0], students.len()) {
                Fit::Yes => return Ok(whole),
                Fit::Maybe => return Err(refusal(&students, 0, &whole)),
                Fit::No => {}
            }
        }
        let is_sure = |it: &[Student]| !it.iter().any(|it| self.by_folders.may_be_several(it));
        if is_sure(&students) {
            return Ok(students);
        }
        let mut levels = 2..=MOST_LEVELS;
        let level = levels.find(|&it| is_sure(&self.at_level(it))).unwrap_or(2);
        Err(refusal(&students, level, &self.at_level(level)))
    }

    fn at_level(&self, level: usize) -> Vec<Student<'a>> {
        let class = || Folder::of_class(&self.download.entries);
        if level == 0 {
            vec![class().as_one_student(self.download.typed_depth, self.by_folders.names)]
        } else if self.is_from_platform() {
            self.by_platform(level)
        } else {
            self.by_folders.students(&class(), level)
        }
    }

    /// Those whom the claims name, and those whose work the coach has added, as if it came by mail.
    fn by_platform(&self, level: usize) -> Vec<Student<'a>> {
        let mut students = claims::students(&self.claims);
        students.extend(self.added(level));
        students
    }

    /// The students whose sources no platform's name claims.
    fn added(&self, level: usize) -> Vec<Student<'a>> {
        let claimed = BTreeSet::from_iter(self.claims.iter().map(|it| &it.entry.place.names));
        let platform_folders = BTreeSet::from_iter(self.claims.iter().map(Claim::folder));
        let mut by_folder: BTreeMap<&[String], Vec<&Entry>> = BTreeMap::new();
        for entry in &self.download.entries {
            if !claimed.contains(&entry.place.names) {
                let shared = |it: &&'a [String]| entry::shared_start(it, entry.place.folder());
                let folder = platform_folders
                    .iter()
                    .map(shared)
                    .max_by_key(|it| it.len());
                by_folder
                    .entry(folder.unwrap_or_default())
                    .or_default()
                    .push(entry);
            }
        }
        let mut students = Vec::new();
        for (path, entries) in by_folder {
            let depth = path.len();
            students.extend(self.by_folders.students(&Folder { entries, depth }, level));
        }
        students.retain(|student| student.handwritten().any(|it| it.entry.needs_row()));
        students
    }

    /// A few names of Canvas's form among many others prove nothing, least of all in subfolders.
    fn fit_of_canvas(&self) -> Fit {
        if self.claims.is_empty() {
            return Fit::No;
        }
        let (named, others) = (claims::students(&self.claims).len(), self.added(1).len());
        let top = self.download.shared_folder();
        let is_at_top = self.claims.iter().all(|claim| claim.depth <= top.len());
        match canvas::fit(&self.claims, self.by_folders.names) {
            Fit::Yes if named < others || named == others && !is_at_top => Fit::Maybe,
            fit => fit,
        }
    }

    /// Whether the download is the work of the one student `whole`, and not of so many `others`.
    fn is_one_students(&self, whole: &Student, others: usize) -> Fit {
        let names = self.by_folders.names;
        let depth = Folder::of_class(&self.download.entries).depth;
        let has_own_folder = depth > self.download.typed_depth && self.download.typed_depth > 0;
        let work = whole.work();
        let mains = Vec::from_iter(work.sources().filter(|&index| work.is_main(index)));
        let [main] = mains[..] else {
            // A folder with several programs is a section, or else one student's with their drafts.
            let has_drafts = mains.len() > 1 && !self.by_folders.may_be_several(whole);
            return if has_drafts && has_own_folder {
                Fit::Maybe
            } else {
                Fit::No
            };
        };
        let parts = work.parts(main);
        let used = parts.iter().filter(|it| it.code.language.is_some()).count();
        let has_unread = whole.handwritten().any(|it| it.entry.is_unread_code());
        if used < work.sources().count() || has_unread {
            return Fit::No;
        }

        // What the program is, or lies in, at the level of the other reading.
        let mut entries = whole.uploads.iter().map(|upload| upload.entry);
        let Some(entry) = entries.find(|it| it.place.shown == work.file(main).shown) else {
            return Fit::No;
        };
        let name = &entry.place.names[depth];
        if entry.is_folder_at(depth) {
            if name == "src" { Fit::Yes } else { Fit::No }
        } else if !names.is_personal(name) {
            Fit::Yes
        } else if used > 1 {
            Fit::Maybe
        } else if has_own_folder && others == 1 {
            Fit::Yes
        } else {
            Fit::No
        }
    }
}

/// The refusal for a download that reads as `students` at level 1, and otherwise under `layout`.
fn refusal(students: &[Student], layout: impl ToString, others: &[Student]) -> anyhow::Error {
    let first = Reading {
        layout: "1".into(),
        students,
    };
    let second = Reading {
        layout: layout.to_string(),
        students: others,
    };
    doubt::refusal(&first, &second)
}
