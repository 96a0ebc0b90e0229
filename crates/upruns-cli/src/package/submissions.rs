//! Example submissions, right and wrong.

use super::files::Files;
use super::model::Package;
use super::scores::MistakeScore;
use upruns_core::judge::Verdict;
use upruns_core::program::Language;

/// A program, and what a judge should make of it.
pub struct Submission {
    pub file_name: String,
    pub language: Language,
    pub source: String,
    pub verdict: Verdict,
    pub points: u32,
}

impl Submission {
    /// The folder in which the Kattis formats keep submissions with this verdict.
    pub fn folder(&self) -> &'static str {
        match self.verdict {
            Verdict::Accepted => "accepted",
            Verdict::TimeLimit => "time_limit_exceeded",
            Verdict::RuntimeError | Verdict::MemoryLimit => "run_time_error",
            _ => "wrong_answer",
        }
    }

    pub fn add_to(&self, files: &mut Files, folder: &str) {
        let path = format!("submissions/{folder}/{}", self.file_name);
        files.add(path, self.source.as_str());
    }
}

/// Adds each submission in its verdict's folder, except those in a language that the judge `lacks`.
pub fn add_by_verdict(files: &mut Files, package: &Package, lacks: &[Language]) {
    for submission in all(package) {
        if !lacks.contains(&submission.language) {
            submission.add_to(files, submission.folder());
        }
    }
}

/// The solutions of `upruns submission`, and the C++ one again with each of some mistakes.
pub fn all(package: &Package) -> Vec<Submission> {
    let mut submissions = Vec::new();
    for plain in package.facts.solutions.all() {
        submissions.push(accepted(plain.file_name, plain.language, plain.text));
    }
    let tuned = package.problem.tuned_submission();
    submissions.push(accepted("tuned.rs", Language::Rust, &tuned));
    for score in &package.scores {
        submissions.extend(mistaken(package, score));
    }
    submissions
}

fn accepted(file_name: &str, language: Language, source: &str) -> Submission {
    Submission {
        file_name: file_name.into(),
        language,
        source: source.into(),
        verdict: Verdict::Accepted,
        points: 100,
    }
}

/// The C++ solution with a mistake, if there is such an edit and a judge is sure to reject it.
fn mistaken(package: &Package, score: &MistakeScore) -> Option<Submission> {
    let facts = package.facts;
    let mistake = score.mistake;
    // With shorter tests or more time than the contest's, a fast judge may let a slow program by.
    let is_lenient = package.max_n < facts.max_n || package.time_limit > facts.time_limit;
    if score.stopped_by.is_none() || (is_lenient && mistake.verdict() == Verdict::TimeLimit) {
        return None;
    }
    let (right, wrong) = mistake.cpp_edit?;
    let source = facts.solutions.cpp.replace(right, wrong);
    Some(Submission {
        file_name: format!("{}.cpp", mistake.name),
        language: Language::Cpp,
        source: format!("// This program {}.\n\n{source}", mistake.description),
        verdict: mistake.verdict(),
        points: score.points,
    })
}
