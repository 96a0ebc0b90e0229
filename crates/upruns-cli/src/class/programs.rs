//! Finding the programs among a student's files, and laying each out on the disk for its build.

use super::entry;
use super::file_names::{is_device, portable};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;
use upruns_core::program::{Language, Submission, SubmittedFile};
use upruns_core::syntax::{has_main_function, imported_names};

/// A source file or a header from a download.
pub struct CodeFile {
    /// Its path in the download.
    pub shown: String,
    /// Its path among the student's own files.
    pub names: Vec<String>,
    /// The name by which the student's other files know it, where a platform has changed that.
    pub original_name: String,
    /// Higher for a later upload, where the platform tells.
    pub upload: u64,
    pub bytes: Arc<[u8]>,
}

impl CodeFile {
    fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }

    /// `None` for a header.
    pub fn language(&self) -> Option<Language> {
        entry::language(self.name())
    }

    fn text(&self) -> String {
        upruns_text::decode(&self.bytes).to_string()
    }

    /// Where it goes in a temporary folder, if it is called `name` there.
    fn relative_path(&self, name: &str) -> String {
        let folders = self.names[..self.names.len() - 1].iter();
        let names = folders
            .map(String::as_str)
            .chain([entry::without_txt(name)]);
        let usable = |name: &str| match portable(name) {
            name if cfg!(windows) && is_device(&name) => format!("_{name}"),
            name => name,
        };
        names.map(usable).collect::<Vec<_>>().join("/")
    }
}

/// The code of one student, and which of its files are programs.
pub struct Work {
    files: Vec<CodeFile>,
    /// For each file, whether a program seems to start there.
    is_main: Vec<bool>,
}

impl Work {
    /// Finds the programs: files with a `main`, and Python files that no other imports.
    pub fn new(files: Vec<CodeFile>) -> Self {
        let mut imported = BTreeSet::new();
        for file in &files {
            if file.language() == Some(Language::Python) {
                // In `bisect.py`, `import bisect` means the library.
                let text = file.text();
                let others = imported_names(&text).into_iter().map(String::from);
                imported.extend(others.filter(|name| name != module_name(file)));
            }
        }
        let is_main = |file: &CodeFile| match file.language() {
            None => false,
            Some(Language::Python) => {
                !imported.contains(module_name(file)) && !file.text().trim().is_empty()
            }
            Some(language) => has_main_function(&file.text(), language),
        };
        Work {
            is_main: files.iter().map(is_main).collect(),
            files,
        }
    }

    pub fn file(&self, index: usize) -> &CodeFile {
        &self.files[index]
    }

    pub fn is_main(&self, index: usize) -> bool {
        self.is_main[index]
    }

    /// The indices of all source files.
    pub fn sources(&self) -> impl Iterator<Item = usize> {
        (0..self.files.len()).filter(|&index| self.files[index].language().is_some())
    }

    /// The indices of the files to judge, the likeliest and latest first.
    ///
    /// A Python module that another file imports comes last, but may well be the solution, beside
    /// a file that tests it. Other files without a `main` are judged only if nothing else is.
    pub fn programs(&self) -> Vec<usize> {
        let has_main = self.is_main.contains(&true);
        let mut programs: Vec<usize> = self.sources().collect();
        programs.retain(|&index| {
            let is_python = self.files[index].language() == Some(Language::Python);
            self.is_main[index] || is_python || !has_main
        });
        programs.sort_by_key(|&index| {
            let file = &self.files[index];
            (!self.is_main[index], Reverse(file.upload), file.names.len())
        });
        programs
    }

    /// The program that starts in one file, with the student's other files under their own names.
    pub fn sealed(&self, index: usize) -> Submission {
        let main = &self.files[index];
        let mut others = Vec::new();
        let mut names = BTreeSet::from([main.name()]);
        for other in self.neighbours(index) {
            let file = &self.files[other];
            let is_part = !self.is_main[other] && file.language() == main.language();
            others.push(SubmittedFile {
                path: file.relative_path(&file.original_name),
                bytes: file.bytes.clone(),
                is_companion: is_part && names.insert(&file.original_name),
            });
        }
        let main = SubmittedFile::new(main.relative_path(main.name()), main.bytes.clone());
        Submission {
            others,
            ..Submission::of_one_file(main)
        }
    }

    /// The indices of the other files, the nearest first: by folder, and then by time of upload.
    /// So of two versions of a file, a program gets the one that was handed in with it.
    fn neighbours(&self, index: usize) -> Vec<usize> {
        let main = &self.files[index];
        let mut others: Vec<usize> = (0..self.files.len()).filter(|&it| it != index).collect();
        others.sort_by_key(|&other| {
            let file = &self.files[other];
            let shared_folders = entry::shared_start(&file.names, &main.names).len();
            (Reverse(shared_folders), file.upload.abs_diff(main.upload))
        });
        others
    }
}

/// The name by which Python imports a file.
fn module_name(file: &CodeFile) -> &str {
    file.original_name.split('.').next().unwrap_or_default()
}
