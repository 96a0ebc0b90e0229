//! From the user's paths to the rows that are to be graded: one a student, or one a file.

use super::download;
use super::entry::Entry;
use super::layout::{self, Layout, Owner, Owners, Upload};
use super::platforms;
use super::programs::{CodeFile, Work};
use crate::system::walk;
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::slice;
use std::sync::Arc;
use upruns_core::program::Language;
use upruns_core::render::words::counted;
use upruns_text::escaped;

/// The most programs of one student that are judged. More are a folder of other work.
const MOST_PROGRAMS: usize = 32;

/// The most names that a note lists. So many fill a few lines.
const MOST_NAMES: usize = 12;

/// Folders that hold what a build has made. They are skipped only within a student's own files,
/// since a student may be called anything.
const BUILD_FOLDERS: [&str; 3] = ["build", "target", "venv"];

const NOT_A_LANGUAGE: &str = "not in C, C++, Rust, Python or Java";

/// What is to be graded.
pub struct Roster {
    /// `None` if each file is graded by itself.
    pub layout: Option<Layout>,
    pub submissions: Vec<Submission>,
    /// What the user should know before the grading, such as what was refused. Safe to print.
    pub notes: Vec<String>,
    /// A note on the files that are in no row. One may be a solution under a wrong name.
    pub skipped: Option<String>,
}

/// What one row is about.
pub struct Submission {
    /// The student, or else the file's path as the name.
    pub owner: Owner,
    /// The likeliest first. The best counts.
    pub candidates: Vec<Candidate>,
    /// What to say if there are no candidates. Safe to print.
    pub why_none: String,
}

/// A source file to judge.
pub enum Candidate {
    /// One that is built where it lies, as `test` would.
    OnDisk(PathBuf),
    /// The file with this index in a work from a download.
    InWork(Arc<Work>, usize),
}

impl Candidate {
    /// Its path, as the user knows it.
    pub fn shown(&self) -> String {
        match self {
            Self::OnDisk(path) => path.to_string_lossy().into(),
            Self::InWork(work, index) => work.file(*index).shown.clone(),
        }
    }

    /// Its path among the student's own files.
    pub fn own_name(&self) -> String {
        match self {
            Self::OnDisk(path) => path.to_string_lossy().into(),
            Self::InWork(work, index) => work.file(*index).names.join("/"),
        }
    }

    pub fn language(&self) -> Option<Language> {
        match self {
            Self::OnDisk(path) => Language::of_file(path),
            Self::InWork(work, index) => work.file(*index).language(),
        }
    }

    /// Whether it seems to be a program, and not a part of one.
    pub fn is_main(&self) -> bool {
        match self {
            Self::OnDisk(_) => true,
            Self::InWork(work, index) => work.is_main(*index),
        }
    }
}

/// A row for each student, in the order of their names.
pub fn by_student(paths: &[PathBuf]) -> Result<Roster> {
    let entries = download::list(paths)?;
    let mut owners = layout::find_owners(&entries);
    if owners.layout == Layout::Files && is_one_program(&entries) {
        owners = Owners::one_student(&entries);
    }
    let mut notes = refusals(owners.strays.iter().copied());
    let strays = owners.strays.iter().filter(|it| is_plain_file(it));
    let strays: Vec<&str> = strays.map(|it| it.place.shown.as_str()).collect();

    let mut submissions = Vec::new();
    for (owner, mut uploads) in owners.students {
        remove_build_folders(&mut uploads);
        notes.extend(refusals(uploads.iter().map(|upload| upload.entry)));
        let mut submission = of_student(owner, &uploads, owners.layout);
        if submission.candidates.len() > MOST_PROGRAMS {
            notes.push(format!(
                "{} has {} programs, of which only the first {MOST_PROGRAMS} are judged",
                escaped(&submission.owner.name),
                submission.candidates.len()
            ));
            submission.candidates.truncate(MOST_PROGRAMS);
        }
        submissions.push(submission);
    }
    submissions.sort_by_cached_key(|it| it.owner.name.to_lowercase());
    Ok(Roster {
        layout: Some(owners.layout),
        submissions,
        notes,
        skipped: skipped_note(&strays, "of no student"),
    })
}

/// Whether several source files are the parts of one program, and not each a student's.
fn is_one_program(entries: &[Entry]) -> bool {
    let files = entries
        .iter()
        .filter_map(|it| code_file(it, &it.place.names));
    let work = Work::new(files.collect());
    let mains = work.sources().filter(|&index| work.is_main(index));
    mains.count() == 1 && work.sources().count() > 1
}

/// Leaves out what lies in build folders and in Python environments.
fn remove_build_folders(uploads: &mut Vec<Upload>) {
    let environments: Vec<Vec<String>> = uploads.iter().filter_map(python_environment).collect();
    uploads.retain(|upload| {
        let mut folders = upload.names.iter().rev().skip(1);
        let is_built = folders.any(|folder| BUILD_FOLDERS.contains(&folder.as_str()));
        !is_built && !environments.iter().any(|it| upload.names.starts_with(it))
    });
}

/// The submission that a student's uploads make.
fn of_student(owner: Owner, uploads: &[Upload], layout: Layout) -> Submission {
    let mut files = Vec::new();
    for upload in uploads {
        let Some(mut file) = code_file(upload.entry, &upload.names) else {
            continue;
        };
        file.upload = upload.number;
        if layout == Layout::Canvas && upload.names.len() == 1 {
            file.original_name = platforms::before_canvas_renamed(&file.original_name);
        }
        files.push(file);
    }
    let work = Arc::new(Work::new(files));
    let candidate = |index| Candidate::InWork(work.clone(), index);
    Submission {
        owner,
        candidates: work.programs().into_iter().map(candidate).collect(),
        why_none: why_none(uploads),
    }
}

/// The folder of the Python environment that this file marks, unless that is the student's own.
fn python_environment(upload: &Upload) -> Option<Vec<String>> {
    let (name, folder) = upload.names.split_last()?;
    (name == "pyvenv.cfg" && !folder.is_empty()).then(|| folder.to_vec())
}

/// An entry as a file with the path `names` among the student's own, if it is code.
fn code_file(entry: &Entry, names: &[String]) -> Option<CodeFile> {
    Some(CodeFile {
        bytes: entry.code()?.clone(),
        shown: entry.place.shown.clone(),
        original_name: names.last()?.clone(),
        names: names.to_vec(),
        upload: 0,
    })
}

/// Why none of a student's files could be judged, naming no file but their own.
fn why_none(uploads: &[Upload]) -> String {
    let mut reasons = Vec::new();
    let mut others = Vec::new();
    for upload in uploads {
        let name = upload.names.join("/");
        match &upload.entry.refusal {
            Some(refusal) if name.is_empty() => reasons.push(refusal.clone()),
            Some(refusal) => reasons.push(format!("{}: {refusal}", escaped(&name))),
            None if !upload.entry.is_folder() => others.push(name),
            None => {}
        }
    }
    reasons.truncate(MOST_NAMES);
    if !others.is_empty() {
        reasons.push(format!("{NOT_A_LANGUAGE}: {}", listed(&others)));
    }
    if reasons.is_empty() {
        return "there are no files, besides any in hidden or build folders".into();
    }
    reasons.join("; ")
}

/// A row for each source file, in the order of the paths' names. Only zips that the user names
/// are opened, with the zips inside them.
pub fn by_file(paths: &[PathBuf]) -> Result<Roster> {
    let is_named = |path: &Path| {
        paths
            .iter()
            .any(|it| it.strip_prefix(".").unwrap_or(it) == path)
    };
    let mut submissions = Vec::new();
    let mut skipped = Vec::new();
    let mut notes = Vec::new();
    for path in walk::files(paths)? {
        if is_source(&path) {
            submissions.push(of_file(Candidate::OnDisk(path)));
        } else if download::is_zip(&path) && is_named(&path) {
            let entries = download::list_named(&path, paths.len() == 1)?;
            submissions.extend(sources_in_zip(&entries).into_iter().map(of_file));
            notes.extend(refusals(entries.iter()));
            for entry in entries {
                if is_plain_file(&entry) && entry.code().is_none() {
                    skipped.push(entry.place.shown);
                }
            }
        } else {
            skipped.push(path.to_string_lossy().into_owned());
        }
    }
    if let Some(platform) = platform_among(&submissions) {
        notes.push(format!(
            "these names look like {platform}'s; --by-student gives one row a student"
        ));
    }
    Ok(Roster {
        layout: None,
        submissions,
        notes,
        skipped: skipped_note(&skipped, NOT_A_LANGUAGE),
    })
}

/// Whether `path` is a source file. Beside each file, an archive from a Mac has one that starts
/// with `._` and holds its attributes.
pub fn is_source(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    path.is_file()
        && Language::of_file(path).is_some()
        && !name.as_encoded_bytes().starts_with(b"._")
}

/// A submission of one file, named by its path.
fn of_file(candidate: Candidate) -> Submission {
    Submission {
        owner: Owner {
            name: candidate.shown(),
            id: String::new(),
        },
        candidates: vec![candidate],
        why_none: String::new(),
    }
}

/// Each source file of a zip outside its build folders, with the code of its folder as neighbours.
fn sources_in_zip(entries: &[Entry]) -> Vec<Candidate> {
    let zip_depth = entries.first().map_or(0, |zip| zip.place.names.len());
    let mut folders: BTreeMap<&[String], Vec<CodeFile>> = BTreeMap::new();
    for entry in entries {
        let Some((name, folder)) = entry.place.names[zip_depth..].split_last() else {
            continue;
        };
        if !folder.iter().any(|it| BUILD_FOLDERS.contains(&it.as_str())) {
            let file = code_file(entry, slice::from_ref(name));
            folders.entry(folder).or_default().extend(file);
        }
    }
    let mut sources = Vec::new();
    for files in folders.into_values() {
        let work = Arc::new(Work::new(files));
        sources.extend(
            work.sources()
                .map(|index| Candidate::InWork(work.clone(), index)),
        );
    }
    sources.sort_by_cached_key(|source| PathBuf::from(source.shown()));
    sources
}

/// The platform whose form the paths of all these files have.
fn platform_among(files: &[Submission]) -> Option<&'static str> {
    let all_have = |read_name: platforms::ReadName| {
        let has_form = |path: &str| path.split(['/', '\\']).any(|it| read_name(it).is_some());
        files.len() > 1 && files.iter().all(|file| has_form(&file.owner.name))
    };
    if all_have(platforms::moodle) {
        Some("Moodle")
    } else if all_have(platforms::canvas) {
        Some("Canvas")
    } else {
        None
    }
}

/// Whether an entry is a file that was not refused.
fn is_plain_file(entry: &Entry) -> bool {
    !entry.is_folder() && entry.refusal.is_none()
}

/// A note for each of the first few entries that were refused. One zip can hold thousands.
fn refusals<'a>(entries: impl Iterator<Item = &'a Entry>) -> Vec<String> {
    let mut notes = Vec::new();
    for entry in entries {
        if let Some(reason) = &entry.refusal {
            notes.push(format!("refused {}: {reason}", escaped(&entry.place.shown)));
        }
    }
    if notes.len() > MOST_NAMES {
        let more = notes.len() - MOST_NAMES;
        notes.truncate(MOST_NAMES);
        notes.push(format!("refused {more} more after that one"));
    }
    notes
}

/// The note that lists the skipped files and says why, if there are any.
fn skipped_note(paths: &[impl AsRef<str>], why: &str) -> Option<String> {
    let count = counted(paths.len(), "other file");
    (!paths.is_empty()).then(|| format!("skipped {count}, {why}: {}", listed(paths)))
}

/// The first few names, safe to print.
pub fn listed(names: &[impl AsRef<str>]) -> String {
    let first = names.iter().take(MOST_NAMES);
    let mut shown: Vec<String> = first.map(|name| escaped(name.as_ref())).collect();
    if names.len() > MOST_NAMES {
        shown.push("...".into());
    }
    shown.join(", ")
}
