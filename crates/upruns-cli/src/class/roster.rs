//! From the user's paths to the rows that are to be graded: one a student, or one a file.

use super::download::{Download, Links};
use super::entry::Entry;
use super::hand_in::{HandIn, NOT_A_LANGUAGE};
use super::layout::{Layout, PersonalNames, Readings};
use super::listing::{MOST_NAMES, listed};
use super::students::{Owner, Student, Upload, is_build_folder};
use super::{copies, headers, starters};
use anyhow::{Result, ensure};
use std::collections::BTreeSet;
use std::path::PathBuf;
use upruns_core::judge::Problem;
use upruns_core::render::words::counted;
use upruns_text::escaped;

/// What the user has said about a class.
pub struct Class {
    pub paths: Vec<PathBuf>,
    /// `None` if they did not ask for a row a student.
    pub layout: Option<Layout>,
    /// What was handed out, if they said. It is empty if they said that nothing was.
    pub starters: Option<Vec<PathBuf>>,
}

/// What is to be graded. Every source of the download is in exactly one of its hand-ins.
pub struct Roster {
    /// Whether a row is a student, and not a file.
    pub is_by_student: bool,
    pub hand_ins: Vec<HandIn>,
    /// What the user should know before the grading, such as what was refused. Safe to print.
    pub notes: Vec<String>,
    /// A note on the files that are in no row. One may be a solution under a wrong name.
    pub skipped: Option<String>,
}

impl Roster {
    /// It fails if the download has two readings, or nothing to grade.
    pub fn read(class: &Class, problem: &dyn Problem) -> Result<Self> {
        let download = Download::list(&class.paths, Links::Refused)?;
        let names = PersonalNames::new(problem.facts());
        let readings = Readings::new(&download, &names);
        let layout = class
            .layout
            .or(readings.is_from_platform().then_some(Layout::Auto));
        let mut roster = match layout {
            Some(layout) => by_student(&download, &readings.students(layout)?),
            None if download.has_links() => {
                by_file(&Download::list(&class.paths, Links::Followed)?)
            }
            None => by_file(&download),
        };
        ensure!(
            !roster.hand_ins.is_empty(),
            "found no file that ends in .c, .cpp, .rs, .py, .java or .ipynb"
        );
        if layout.is_none() && readings.may_be_from_canvas() {
            let note = "if these names are Canvas's, --by-student=canvas gives one row a student";
            roster.notes.push(note.into());
        }
        match &class.starters {
            Some(paths) => starters::remove_given(&mut roster.hand_ins, paths)?,
            None if roster.is_by_student => {
                let note = starters::mark_possible(&mut roster.hand_ins);
                roster.notes.extend(note);
            }
            None => {}
        }
        copies::mark(&mut roster.hand_ins, problem);
        Ok(roster)
    }
}

/// A row for each student, in the order of their names.
fn by_student(download: &Download, students: &[Student]) -> Roster {
    let uploads = students.iter().flat_map(|student| &student.uploads);
    let owned = BTreeSet::from_iter(uploads.map(|upload| &upload.entry.place.names));
    let files = download.entries.iter().filter(|entry| !entry.is_folder());
    let strays = files.filter(|entry| !owned.contains(&entry.place.names));
    let strays: Vec<&str> = strays.map(|entry| entry.place.shown.as_str()).collect();

    let mut notes = Vec::new();
    for student in students {
        notes.extend(refusals(student.handwritten().map(|upload| upload.entry)));
    }
    let count = counted(students.len(), "student");
    notes.push(format!("found {count}, {}", how_found(students)));
    let mut hand_ins: Vec<HandIn> = students.iter().map(HandIn::of).collect();
    hand_ins.sort_by_cached_key(|it| it.owner.name.to_lowercase());
    Roster {
        is_by_student: true,
        hand_ins,
        notes,
        skipped: skipped_note(&strays, "of no student"),
    }
}

/// Completes "found 12 students, ...".
fn how_found(students: &[Student]) -> String {
    let Some(platform) = students.iter().find_map(|it| it.owner.platform) else {
        return "by the names of their folders or files".into();
    };
    let added = students.iter().filter(|it| it.owner.platform.is_none());
    let added: Vec<&str> = added.map(|it| it.owner.name.as_str()).collect();
    let mut text = format!("by {}'s names", platform.name());
    if !added.is_empty() {
        text += &format!(", and these by a folder or a file: {}", listed(&added));
    }
    text
}

/// A row for each source file, in the order of the paths' names.
fn by_file(download: &Download) -> Roster {
    let markers = download
        .entries
        .iter()
        .filter(|it| it.place.name() == "pyvenv.cfg");
    let environments = BTreeSet::from_iter(markers.map(|entry| entry.place.folder()));
    let is_made_by_tool = |entry: &Entry| {
        let is_in_zip = entry.place.on_disk.is_none();
        let depths = download.typed_depth + 1..entry.place.names.len();
        let mut folders = depths.map(|depth| &entry.place.names[..depth]);
        folders.any(|it| environments.contains(it) || is_in_zip && is_build_folder(it))
    };
    let mut graded = Vec::new();
    let mut skipped = download.left_out.clone();
    for entry in &download.entries {
        if entry.needs_row() && !is_made_by_tool(entry) {
            graded.push(entry);
        } else if !entry.is_folder() && !entry.is_header() {
            skipped.push(entry.place.shown.clone());
        }
    }
    graded.sort_by_cached_key(|entry| PathBuf::from(&entry.place.shown));
    skipped.sort();
    Roster {
        is_by_student: false,
        hand_ins: Vec::from_iter(graded.iter().map(|entry| of_file(entry, download))),
        notes: refusals(graded.into_iter()),
        skipped: skipped_note(&skipped, NOT_A_LANGUAGE),
    }
}

/// One file, named by its path. It stands alone with the headers that it includes.
fn of_file(entry: &Entry, download: &Download) -> HandIn {
    let depth = entry.place.folder().len();
    let files = [vec![entry], headers::included(entry, &download.entries)].concat();
    let uploads = files
        .into_iter()
        .map(|file| Upload::from_depth(file, depth));
    let student = Student::new(Owner::called(&entry.place.shown), uploads.collect());
    HandIn {
        on_disk: entry.place.on_disk.clone(),
        ..HandIn::of(&student)
    }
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
