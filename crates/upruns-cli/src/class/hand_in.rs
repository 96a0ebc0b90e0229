//! What a row of the results is about, before it is judged.

use super::entry::Kind;
use super::listing::{MOST_NAMES, listed};
use super::students::{Owner, Student, Upload};
use super::work::{CodeFile, Work};
use std::path::PathBuf;
use upruns_core::program::Language;
use upruns_core::syntax::Fingerprint;
use upruns_text::escaped;

/// The most programs of one student that are judged. More are a folder of other work.
const MOST_PROGRAMS: usize = 100;

pub const NOT_A_LANGUAGE: &str = "not in C, C++, Rust, Python or Java";

/// All that one student has handed in, or one file if files are graded by themselves.
pub struct HandIn {
    /// The student, or else the file's path as the name.
    pub owner: Owner,
    pub is_late: bool,
    pub work: Work,
    /// The likeliest first. The best counts.
    pub candidates: Vec<Candidate>,
    /// What to say if there are no candidates. Safe to print.
    pub why_none: String,
    /// What may hold a better program and will not be judged, if anything. Safe to print.
    pub unjudged: Option<String>,
    /// The file, if it is graded by itself and lies on the disk. It then finds its headers there.
    pub on_disk: Option<PathBuf>,
}

/// A program to judge.
pub struct Candidate {
    /// The index in the work of the file that starts it.
    pub main: usize,
    /// That of each file that it consists of, the main one first.
    pub fingerprints: Vec<Fingerprint>,
    /// Whether it may have been handed out, and so be nobody's work.
    pub may_be_starter: bool,
    /// Whose program it is too, or else empty. Safe to print.
    pub same_as: String,
}

impl HandIn {
    pub fn of(student: &Student) -> Self {
        let work = student.work();
        let uploads: Vec<&Upload> = student.handwritten().collect();
        let unread = uploads.iter().find(|upload| upload.entry.is_unread_code());
        let mut unjudged = unread.and_then(|upload| refusal(upload));
        let mut programs = work.programs();
        if programs.len() > MOST_PROGRAMS {
            let count = programs.len();
            unjudged = Some(format!(
                "only {MOST_PROGRAMS} of {count} programs were judged"
            ));
            programs.truncate(MOST_PROGRAMS);
        }
        let candidate = |main| Candidate {
            main,
            fingerprints: Vec::from_iter(work.parts(main).iter().map(|it| it.code.fingerprint())),
            may_be_starter: false,
            same_as: String::new(),
        };
        HandIn {
            owner: student.owner.clone(),
            is_late: student.is_late,
            candidates: programs.into_iter().map(candidate).collect(),
            work,
            why_none: why_none(&uploads),
            unjudged,
            on_disk: None,
        }
    }

    pub fn main_file(&self, candidate: &Candidate) -> &CodeFile {
        self.work.file(candidate.main)
    }

    pub fn language(&self, candidate: &Candidate) -> Language {
        let language = self.main_file(candidate).code.language;
        language.expect("no program starts in a header")
    }
}

/// Why an upload was not read, if it was not. Safe to print.
fn refusal(upload: &Upload) -> Option<String> {
    let reason = upload.entry.refusal.as_ref()?;
    if upload.names.is_empty() {
        return Some(reason.clone());
    }
    Some(format!("{}: {reason}", escaped(&upload.names.join("/"))))
}

/// Why none of a student's files could be judged, naming no file but their own.
fn why_none(uploads: &[&Upload]) -> String {
    let refusals = uploads.iter().filter_map(|upload| refusal(upload));
    let mut reasons: Vec<String> = refusals.take(MOST_NAMES).collect();
    let mut others = Vec::new();
    let mut has_receipt = false;
    for upload in uploads.iter().filter(|it| it.entry.refusal.is_none()) {
        match upload.entry.kind {
            Kind::Folder => {}
            Kind::Receipt(_) => has_receipt = true,
            Kind::Code(_) | Kind::Other => others.push(upload.names.join("/")),
        }
    }
    if !others.is_empty() {
        reasons.push(format!("{NOT_A_LANGUAGE}: {}", listed(&others)));
    }
    match reasons.is_empty() {
        true if has_receipt => "no file was attached".into(),
        true => "there are no files, besides any in hidden or build folders".into(),
        false => reasons.join("; "),
    }
}
