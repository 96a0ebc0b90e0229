//! A student, and the entries of a download that are theirs.

use super::entry::Entry;
use super::platforms::{self, Platform};
use super::work::{CodeFile, Work};
use std::collections::BTreeSet;

/// Folders that hold what a build has made. They are skipped only within a student's own files,
/// since a student may be called anything.
const BUILD_FOLDERS: [&str; 3] = ["build", "target", "venv"];

/// Whose a row is. Two of one name differ in their `id`, which is empty unless a platform gave one.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Owner {
    pub name: String,
    pub id: String,
    pub platform: Option<Platform>,
}

impl Owner {
    /// One who is known by the name of a folder or a file.
    pub fn called(name: &str) -> Self {
        Owner {
            name: name.into(),
            id: String::new(),
            platform: None,
        }
    }

    /// The name, and the id if that says more.
    pub fn label(&self) -> String {
        if self.id.is_empty() || self.id == self.name {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }
}

/// An entry that is a student's.
pub struct Upload<'a> {
    pub entry: &'a Entry,
    /// Its path among the student's own files, without what the platform has put in front.
    pub names: Vec<String>,
    /// Higher for a later upload, where the platform tells.
    pub number: u64,
}

impl<'a> Upload<'a> {
    /// An entry whose path among the student's own files starts with its name at `depth`.
    pub fn from_depth(entry: &'a Entry, depth: usize) -> Self {
        Upload {
            entry,
            names: entry.place.names[depth..].to_vec(),
            number: 0,
        }
    }
}

pub struct Student<'a> {
    pub owner: Owner,
    pub uploads: Vec<Upload<'a>>,
    pub is_late: bool,
}

impl<'a> Student<'a> {
    pub fn new(owner: Owner, uploads: Vec<Upload<'a>>) -> Self {
        Student {
            owner,
            uploads,
            is_late: false,
        }
    }

    /// The uploads that lie in no build folder and in no Python environment.
    pub fn handwritten(&self) -> impl Iterator<Item = &Upload<'a>> {
        let environments = self.uploads.iter().filter_map(python_environment);
        let environments: BTreeSet<&[String]> = environments.collect();
        self.uploads.iter().filter(move |upload| {
            let mut folders = (1..upload.names.len()).map(|depth| &upload.names[..depth]);
            !folders.any(|folder| is_build_folder(folder) || environments.contains(folder))
        })
    }

    /// The student's code.
    pub fn work(&self) -> Work {
        let mut files = Vec::new();
        for upload in self.handwritten() {
            let (Some(code), Some(name)) = (upload.entry.code(), upload.names.last()) else {
                continue;
            };
            let mut name = code.name_for_compiler(name);
            let mut given_names = upload.names.clone();
            if self.owner.platform == Some(Platform::Canvas) && upload.names.len() == 1 {
                name = platforms::before_canvas_renamed(&name);
                given_names[0] = platforms::before_canvas_renamed(&given_names[0]);
            }
            files.push(CodeFile {
                shown: upload.entry.place.shown.clone(),
                given_names,
                name,
                upload: upload.number,
                code: code.clone(),
            });
        }
        Work::new(files)
    }
}

pub fn is_build_folder(names: &[String]) -> bool {
    names
        .last()
        .is_some_and(|name| BUILD_FOLDERS.contains(&name.as_str()))
}

/// The folder of the Python environment that this file marks.
fn python_environment<'a>(upload: &'a Upload) -> Option<&'a [String]> {
    let (name, folder) = upload.names.split_last()?;
    (name == "pyvenv.cfg").then_some(folder)
}
