//! Finding the files beside a source that belong to its program.
//!
//! A source may lie among thousands of other files, as in a home folder. So the search starts from
//! the names in the source, and enters only the folders that are named. It takes only files of code,
//! and never leaves the source's folder upwards.

use crate::system::files;
use std::collections::BTreeSet;
use std::fs::{self, DirEntry};
use std::path::{Path, PathBuf};
use upruns_core::program::{Language, SubmittedFile};
use upruns_core::syntax;

/// The extensions of headers in C and C++.
pub const HEADERS: [&str; 11] = [
    "h", "hh", "hpp", "hxx", "h++", "def", "inc", "inl", "ipp", "tcc", "tpp",
];

/// The extensions of Python's compiled modules.
const COMPILED_MODULES: [&str; 3] = ["pyc", "pyd", "so"];

/// The files that stand for their folder, and so need not be named.
const FOLDER_MODULES: [&str; 2] = ["__init__.py", "mod.rs"];

/// Whose the files beside a source are.
#[derive(Clone, Copy, PartialEq)]
pub enum Neighbours {
    /// The author's own: its headers, modules and classes belong to the program.
    Own,
    /// Classmates': only the headers that it includes do. No link is followed.
    Classmates,
}

/// A file or a folder in one of the folders that have been entered.
struct Entry {
    /// Its path from the source's folder.
    path: String,
    on_disk: PathBuf,
    /// Its name in small letters, since some file systems ignore their case.
    name: String,
}

/// The other files of the program that starts in `main`, which was read from `path`. One that
/// cannot be read is left out, and the compiler then says that it is missing.
pub fn gather(
    path: &Path,
    main: &SubmittedFile,
    language: Language,
    neighbours: Neighbours,
) -> Vec<SubmittedFile> {
    let names_in = |file: &SubmittedFile| -> Vec<String> {
        let text = file.text();
        let names = syntax::possible_file_names(&text, language).into_iter();
        names.map(str::to_lowercase).collect()
    };
    let mut names = BTreeSet::from_iter(names_in(main));
    let mut entered = BTreeSet::new();
    let mut unnamed = list(files::folder(path), "", neighbours, &mut entered);
    unnamed.retain(|entry| entry.path != main.path);

    let mut others = Vec::new();
    loop {
        let named: Vec<Entry> = unnamed.extract_if(.., |it| it.is_among(&names)).collect();
        if named.is_empty() {
            others.sort_by(|one: &SubmittedFile, other| one.path.cmp(&other.path));
            return others;
        }
        for entry in named {
            if entry.on_disk.is_dir() {
                let prefix = format!("{}/", entry.path);
                unnamed.extend(list(&entry.on_disk, &prefix, neighbours, &mut entered));
            } else if entry.is_code(language, neighbours)
                && let Ok(bytes) = fs::read(&entry.on_disk)
            {
                let file = SubmittedFile::new(entry.path, bytes);
                if !has_extension(&entry.on_disk, &COMPILED_MODULES) {
                    names.extend(names_in(&file));
                }
                others.push(file);
            }
        }
    }
}

/// The entries of `folder`, with `prefix` before their paths. A folder that has been `entered`
/// before has none, so links cannot lead in a circle.
fn list(
    folder: &Path,
    prefix: &str,
    neighbours: Neighbours,
    entered: &mut BTreeSet<PathBuf>,
) -> Vec<Entry> {
    if !folder.canonicalize().is_ok_and(|real| entered.insert(real)) {
        return Vec::new();
    }
    let entry_of = |child: DirEntry| {
        if neighbours == Neighbours::Classmates && child.file_type().ok()?.is_symlink() {
            return None;
        }
        let name = child.file_name().into_string().ok()?;
        Some(Entry {
            path: format!("{prefix}{name}"),
            on_disk: child.path(),
            name: name.to_lowercase(),
        })
    };
    let children = fs::read_dir(folder).into_iter().flatten().flatten();
    children.filter_map(entry_of).collect()
}

impl Entry {
    /// Whether `names` has its name, with or without its extensions.
    fn is_among(&self, names: &BTreeSet<String>) -> bool {
        let stem = self.name.split('.').next().unwrap_or_default();
        let stands_for_folder = self.path.contains('/') && FOLDER_MODULES.contains(&&*self.name);
        let is_hidden = stem.is_empty();
        stands_for_folder || names.contains(&self.name) || !is_hidden && names.contains(stem)
    }

    /// Whether it is a file that a program in `language` may be built from. A link is judged by the
    /// file that it leads to.
    fn is_code(&self, language: Language, neighbours: Neighbours) -> bool {
        let Some(file) = self.on_disk.canonicalize().ok().filter(|it| it.is_file()) else {
            return false;
        };
        let is_own = neighbours == Neighbours::Own;
        let its_language = Language::of_file(&file);
        match language {
            Language::C | Language::Cpp => {
                let is_source = matches!(its_language, Some(Language::C | Language::Cpp));
                has_extension(&file, &HEADERS) || is_own && is_source
            }
            Language::Python if has_extension(&file, &COMPILED_MODULES) => is_own,
            _ => is_own && its_language == Some(language),
        }
    }
}

fn has_extension(file: &Path, extensions: &[&str]) -> bool {
    let own = file.extension().unwrap_or_default();
    extensions.iter().any(|it| own.eq_ignore_ascii_case(it))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The paths that are gathered for the first of `files`, with spaces between them.
    fn gathered(folder: &Path, files: &[(&str, &str)], neighbours: Neighbours) -> String {
        for (name, text) in files {
            let path = folder.join("class").join(name);
            fs::create_dir_all(files::folder(&path)).unwrap();
            fs::write(path, text).unwrap();
        }
        let (name, text) = files[0];
        let path = folder.join("class").join(name);
        let main = SubmittedFile::new(name, text.as_bytes());
        let others = gather(&path, &main, Language::of_file(&path).unwrap(), neighbours);
        Vec::from_iter(others.into_iter().map(|file| file.path)).join(" ")
    }

    #[test]
    fn among_classmates_a_source_has_only_the_headers_that_it_includes() {
        let folder = tempfile::tempdir().unwrap();
        let includes = ["lib/a.h", "b.cpp", "marks.csv", "../above.h"];
        let main = includes.map(|it| format!("#include \"{it}\"\n")).concat();
        let files = [
            ("main.cpp", main.as_str()),
            ("lib/a.h", "#include \"../c.hpp\""),
            ("lib/unused.h", ""),
            ("b.cpp", ""),
            ("c.hpp", ""),
            ("marks.csv", ""),
            ("../above.h", ""),
        ];
        let for_these = |neighbours| gathered(folder.path(), &files, neighbours);
        assert_eq!(for_these(Neighbours::Own), "b.cpp c.hpp lib/a.h");
        assert_eq!(for_these(Neighbours::Classmates), "c.hpp lib/a.h");
    }

    #[test]
    fn modules_and_classes_are_followed_into_folders() {
        let folder = tempfile::tempdir().unwrap();
        let others = [
            ("lib/__init__.py", "__import__('late')"),
            ("lib/runs.py", ""),
            ("late.py", ""),
            ("unused.py", ""),
            ("lib/mod.rs", "mod runs;"),
            ("lib/runs.rs", ""),
            ("lib/Runs.java", ""),
        ];
        for (main, expected) in [
            (
                ("a.py", "from lib import runs"),
                "late.py lib/__init__.py lib/runs.py",
            ),
            (("a.rs", "mod lib;"), "lib/mod.rs lib/runs.rs"),
            (
                ("A.java", "import lib.*; class A { Runs r; }"),
                "lib/Runs.java",
            ),
        ] {
            let files = [&[main][..], &others].concat();
            assert_eq!(gathered(folder.path(), &files, Neighbours::Own), expected);
            assert_eq!(gathered(folder.path(), &files, Neighbours::Classmates), "");
        }
    }

    #[test]
    #[cfg(unix)]
    fn a_link_is_followed_only_for_the_author_and_only_to_code() {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir(folder.path().join("class")).unwrap();
        for (link, target) in [("a.h", "../lib.h"), ("b.h", "../marks.csv"), ("again", ".")] {
            std::os::unix::fs::symlink(target, folder.path().join("class").join(link)).unwrap();
        }
        let main = "#include \"again/a.h\"\n#include \"b.h\"";
        let files = [("main.c", main), ("../lib.h", ""), ("../marks.csv", "")];
        assert_eq!(gathered(folder.path(), &files, Neighbours::Own), "a.h");
        assert_eq!(gathered(folder.path(), &files, Neighbours::Classmates), "");
    }
}
