//! One file or folder of a class's download, and what its name says about it.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use upruns_core::program::Language;

/// The largest source file that is read. Judges take a few hundred KiB at most.
const MOST_CODE_MIB: u64 = 4;

/// The longest path of a source file, in bytes. With a temporary folder before it, it must stay
/// within the 1,024 that macOS allows.
const LONGEST_PATH: usize = 800;

/// The extensions of files that a C or C++ source may include.
const HEADERS: [&str; 7] = ["h", "hh", "hpp", "hxx", "inc", "ipp", "tpp"];

/// The extensions of archives that students hand in, and that cannot be opened here.
const OTHER_ARCHIVES: [&str; 7] = ["7z", "bz2", "gz", "rar", "tar", "tgz", "xz"];

/// The extensions of notes, test data and sheets of marks.
const COURSE_MATERIAL: [&str; 7] = ["ans", "csv", "in", "md", "out", "txt", "xlsx"];

/// Files and folders that tools make, and that no student could be named after.
const MADE_BY_TOOLS: [&str; 7] = [
    "__MACOSX",
    "__pycache__",
    "CMakeFiles",
    "node_modules",
    "site-packages",
    "desktop.ini",
    "Thumbs.db",
];

/// What every name in a download from Moodle holds, after the student's name and number.
pub const MOODLE_MARK: &str = "_assignsubmission_";

/// The name of an entry whose path leads out of its zip. No real file has it.
pub const OUTSIDE: &str = "..";

/// A file or folder, on the disk or in a zip.
pub struct Entry {
    pub place: Place,
    pub kind: Kind,
    /// Why it was not read, if it should have been.
    pub refusal: Option<String>,
}

pub enum Kind {
    /// A folder, or an archive. What it holds has entries of its own.
    Folder,
    /// A source file or a header, with its bytes.
    Code(Arc<[u8]>),
    /// Any other file.
    Other,
}

/// Where an entry is. A zip counts as a folder.
#[derive(Clone, PartialEq)]
pub struct Place {
    /// The names from the root of the disk down to the entry.
    pub names: Vec<String>,
    /// The path as the user knows it: what they typed, and the names below that.
    pub shown: String,
}

impl Place {
    /// The place of something in this folder.
    pub fn join(&self, name: &str) -> Place {
        let mut names = self.names.clone();
        names.push(name.into());
        let shown = match self.shown.as_str() {
            "." => name.into(),
            folder => format!("{}/{name}", folder.trim_end_matches('/')),
        };
        Place { names, shown }
    }

    /// The last name.
    pub fn name(&self) -> &str {
        self.names.last().map_or("", String::as_str)
    }
}

impl Entry {
    pub fn new(place: Place, kind: Kind) -> Self {
        Entry {
            place,
            kind,
            refusal: None,
        }
    }

    /// The entry for a file that is not a zip. It is opened only if it is code.
    pub fn of_file<R: Read>(place: Place, open: impl FnOnce() -> io::Result<R>) -> Self {
        let name = place.name();
        if has_extension(name, &OTHER_ARCHIVES) {
            return Entry::refused(place, "only zip archives can be opened");
        }
        if language(name).is_none() && !has_extension(name, &HEADERS) {
            return Entry::new(place, Kind::Other);
        }
        if place.shown.len() > LONGEST_PATH {
            return Entry::refused(place, format!("its path is over {LONGEST_PATH} bytes long"));
        }
        match open().and_then(|file| read_at_most(file, MOST_CODE_MIB)) {
            Ok(bytes) => Entry::new(place, Kind::Code(bytes.into())),
            Err(error) => Entry::refused(place, error),
        }
    }

    /// The entry for a symbolic link. It is not followed: it could lead to a classmate's work, or
    /// put one of the coach's files into a report.
    pub fn of_link(place: Place) -> Self {
        Entry::refused(place, "it is a link")
    }

    /// The entry for something that cannot be read. If it is named as an archive or a folder is,
    /// it counts as an empty folder, and so can still stand for a student.
    pub fn refused(place: Place, reason: impl ToString) -> Self {
        let name = place.name();
        let is_folder = is_archive(name) || !name.contains('.');
        Entry {
            place,
            kind: if is_folder { Kind::Folder } else { Kind::Other },
            refusal: Some(reason.to_string()),
        }
    }

    pub fn is_folder(&self) -> bool {
        matches!(self.kind, Kind::Folder)
    }

    /// The bytes of a source file or a header.
    pub fn code(&self) -> Option<&Arc<[u8]>> {
        match &self.kind {
            Kind::Code(bytes) => Some(bytes),
            _ => None,
        }
    }
}

/// The names with which two paths both start.
pub fn shared_start<'a>(one: &'a [String], other: &'a [String]) -> &'a [String] {
    let count = one.iter().zip(other).take_while(|(a, b)| a == b).count();
    &one[..count]
}

/// Reads a whole file, unless it has more than so many MiB. A zip may lie about a file's size.
pub fn read_at_most(file: impl Read, mib: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    file.take((mib << 20) + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > mib << 20 {
        return Err(io::Error::other(too_large(mib)));
    }
    Ok(bytes)
}

/// The reason for refusing a file of more than so many MiB.
pub fn too_large(mib: u64) -> String {
    format!("it is larger than {mib} MiB")
}

/// The language of a source file, also if an editor has added `.txt` to its name.
pub fn language(name: &str) -> Option<Language> {
    Language::of_file(Path::new(without_txt(name)))
}

/// `cats.py` for `cats.py.txt`.
pub fn without_txt(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, extension)) if extension.eq_ignore_ascii_case("txt") => stem,
        _ => name,
    }
}

/// Whether a file that lies among the students' is more likely the coach's than a submission.
pub fn is_course_material(name: &str) -> bool {
    let is_material = has_extension(name, &COURSE_MATERIAL) || has_extension(name, &HEADERS);
    is_material && language(name).is_none()
}

pub fn is_zip(name: &str) -> bool {
    has_extension(name, &["zip"])
}

pub fn is_archive(name: &str) -> bool {
    is_zip(name) || has_extension(name, &OTHER_ARCHIVES)
}

/// `work` for `work.zip` and `work.tar.gz`. Any other name stays.
pub fn without_archive_extension(name: &str) -> &str {
    match name.rsplit_once('.') {
        Some((stem, _)) if is_archive(name) => stem.trim_end_matches(".tar"),
        _ => name,
    }
}

fn has_extension(name: &str, extensions: &[&str]) -> bool {
    let own = Path::new(name).extension().unwrap_or_default();
    extensions.iter().any(|it| own.eq_ignore_ascii_case(it))
}

/// Whether a file or folder is hidden or made by a tool, wherever it stands.
pub fn is_hidden_or_generated(name: &str) -> bool {
    // Moodle demands two names, so people with only one are often registered as ". Name".
    let is_moodle_student = name.contains(MOODLE_MARK) && !name.starts_with("._");
    let is_hidden = name.starts_with('.') && !is_moodle_student;
    is_hidden || name.starts_with("cmake-build-") || MADE_BY_TOOLS.contains(&name)
}
