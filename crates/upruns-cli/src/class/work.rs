//! One student's code: which files are programs, which others each uses, and sealing it for a build.

use super::code::Code;
use super::entry;
use super::file_kinds;
use super::file_names::{is_device, portable};
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::sync::Arc;
use upruns_core::program::{Language, Submission, SubmittedFile};

/// A source file or a header from a download.
pub struct CodeFile {
    /// Its path in the download.
    pub shown: String,
    /// Its path among the student's own files, as they named it.
    pub given_names: Vec<String>,
    /// The name by which a compiler and the student's other files know it.
    pub name: String,
    /// Higher for a later upload, where the platform tells.
    pub upload: u64,
    pub code: Arc<Code>,
}

impl CodeFile {
    pub fn given_path(&self) -> String {
        self.given_names.join("/")
    }

    /// Its path on the student's own computer, where it lies in no zip.
    pub fn unpacked_path(&self) -> String {
        self.given_names[self.zip().len()..].join("/")
    }

    /// The path of the innermost zip that holds it. It is empty if none does.
    fn zip(&self) -> &[String] {
        let mut names = self.given_names.iter();
        let last = names.rposition(|name| file_kinds::is_zip(name));
        &self.given_names[..last.map_or(0, |index| index + 1)]
    }

    /// The name by which Python and Rust know it, which for some files is their folder's.
    fn module_name(&self) -> &str {
        match (self.name.as_str(), self.given_names.as_slice()) {
            ("__init__.py" | "mod.rs", [.., folder, _]) => folder,
            (name, _) => name.split('.').next().unwrap_or_default(),
        }
    }

    /// Whether it includes, imports or calls `other`.
    fn uses(&self, other: &CodeFile) -> bool {
        let (links, others_links) = (self.code.links(), other.code.links());
        let is_other = |path: &String| path.rsplit(['/', '\\']).next() == Some(&other.name);
        let is_same_language = self.code.language == other.code.language;
        let is_linkable = is_same_language && !others_links.can_start;
        links.includes.iter().any(is_other)
            || is_same_language && links.modules.contains(other.module_name())
            || is_linkable && links.linkage.needs(&others_links.linkage)
    }

    /// It as a file of the submission that `zip` unpacks to, with a path that any system can hold.
    fn submitted(&self, zip: &[String]) -> SubmittedFile {
        let folders = &self.given_names[..self.given_names.len() - 1];
        let folders = folders.strip_prefix(zip).unwrap_or(folders);
        let usable = |name: &String| match portable(name) {
            name if cfg!(windows) && is_device(&name) => format!("_{name}"),
            name => name,
        };
        let names: Vec<String> = folders.iter().chain([&self.name]).map(usable).collect();
        SubmittedFile::new(names.join("/"), self.code.bytes.clone())
    }
}

/// The code of one student. Its files are named by their indices.
pub struct Work {
    files: Vec<CodeFile>,
    /// For each file, whether a program seems to start there.
    is_main: Vec<bool>,
}

impl Work {
    /// Finds the programs: files with a `main`, and Python files that no other imports.
    pub fn new(files: Vec<CodeFile>) -> Self {
        let is_python = |file: &CodeFile| file.code.language == Some(Language::Python);
        let mut imported = BTreeSet::new();
        for file in files.iter().filter(|file| is_python(file)) {
            // In `bisect.py`, `import bisect` means the library.
            let modules = file.code.links().modules.iter().map(String::as_str);
            imported.extend(modules.filter(|&name| name != file.module_name()));
        }
        let is_main = |file: &CodeFile| {
            let is_imported = is_python(file) && imported.contains(file.module_name());
            file.code.language.is_some() && file.code.links().can_start && !is_imported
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

    /// All source files.
    pub fn sources(&self) -> impl Iterator<Item = usize> {
        (0..self.files.len()).filter(|&index| self.files[index].code.language.is_some())
    }

    /// The sources that are no part of another: programs, and attempts that lack a `main`.
    pub fn standalone(&self) -> Vec<&CodeFile> {
        let is_used = |index: usize| {
            let mut others = (0..self.files.len()).filter(|&other| other != index);
            others.any(|other| self.files[other].uses(&self.files[index]))
        };
        self.sources()
            .filter(|&index| self.is_main[index] || !is_used(index))
            .map(|index| &self.files[index])
            .collect()
    }

    /// The files to judge, the likeliest and latest first.
    ///
    /// A Python module that another file imports comes last, but may well be the solution, beside
    /// a file that tests it. Other files without a `main` are judged only if nothing else is.
    pub fn programs(&self) -> Vec<usize> {
        let has_main = self.is_main.contains(&true);
        let mut programs: Vec<usize> = self.sources().collect();
        programs.retain(|&index| {
            let is_python = self.files[index].code.language == Some(Language::Python);
            self.is_main[index] || is_python || !has_main
        });
        programs.sort_by_key(|&index| {
            let file = &self.files[index];
            let depth = file.given_names.len();
            (!self.is_main[index], Reverse(file.upload), depth)
        });
        programs
    }

    /// The file at `index`, and then all that it uses, directly or not.
    pub fn parts(&self, index: usize) -> Vec<&CodeFile> {
        let mut parts = vec![&self.files[index]];
        let mut unused = self.nearest_of_each_name(index);
        let mut next = 0;
        while let Some(&user) = parts.get(next) {
            let used = unused.extract_if(.., |&mut other| user.uses(&self.files[other]));
            parts.extend(used.map(|other| &self.files[other]));
            next += 1;
        }
        parts
    }

    /// The program that starts at `index`, with the student's other files under their own names.
    pub fn sealed(&self, index: usize) -> Submission {
        let main = &self.files[index];
        let nearest = BTreeSet::from_iter(self.nearest_of_each_name(index));
        let mut others = Vec::new();
        for other in self.neighbours(index) {
            let file = &self.files[other];
            let is_part = !self.is_main[other] && file.code.language == main.code.language;
            others.push(SubmittedFile {
                is_companion: is_part && nearest.contains(&other),
                ..file.submitted(main.zip())
            });
        }
        Submission {
            others,
            ..Submission::of_one_file(main.submitted(main.zip()))
        }
    }

    /// The other files, the nearest first: by folder, and then by time of upload. So of two
    /// versions of a file, a program gets the one that was handed in with it.
    fn neighbours(&self, index: usize) -> Vec<usize> {
        let main = &self.files[index];
        let mut others: Vec<usize> = (0..self.files.len()).filter(|&it| it != index).collect();
        others.sort_by_key(|&other| {
            let file = &self.files[other];
            let shared_folders = entry::shared_start(&file.given_names, &main.given_names).len();
            (Reverse(shared_folders), file.upload.abs_diff(main.upload))
        });
        others
    }

    /// The neighbours, without the other versions of a file.
    fn nearest_of_each_name(&self, index: usize) -> Vec<usize> {
        let mut names = BTreeSet::from([&self.files[index].name]);
        let mut others = self.neighbours(index);
        others.retain(|&other| names.insert(&self.files[other].name));
        others
    }
}
