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
    /// Its verdict, as the Kattis formats name it.
    pub fn folder(&self) -> &'static str {
        match self.verdict {
            Verdict::Accepted => "accepted",
            Verdict::TimeLimit => "time_limit_exceeded",
            Verdict::RuntimeError | Verdict::MemoryLimit => "run_time_error",
            _ => "wrong_answer",
        }
    }

    pub fn add_to(self, files: &mut Files, folder: &str) {
        let path = format!("submissions/{folder}/{}", self.file_name);
        files.add(path, self.source);
    }
}

/// Adds each in the folder of its verdict, unless it is in a language that the judge `lacks`.
pub fn add_by_verdict(files: &mut Files, package: &Package, lacks: &[Language]) {
    for submission in all(package).filter(|it| !lacks.contains(&it.language)) {
        let folder = submission.folder();
        submission.add_to(files, folder);
    }
}

/// The solutions of `upruns submission`, and the C++ one again with each of some mistakes.
pub fn all(package: &Package) -> impl Iterator<Item = Submission> {
    let plain = package.facts.solutions.all();
    let plain = plain.map(|it| (it.file_name, it.language, it.text.into()));
    let tuned = (
        "tuned.rs",
        Language::Rust,
        package.problem.tuned_submission(),
    );
    let accepted = plain
        .chain([tuned])
        .map(|(name, language, source)| Submission {
            file_name: name.into(),
            language,
            source,
            verdict: Verdict::Accepted,
            points: 100,
        });
    let scores = package.scores.iter();
    let mistaken = scores.filter_map(|score| mistaken(package, score));
    accepted.chain(mistaken)
}

fn mistaken(package: &Package, score: &MistakeScore) -> Option<Submission> {
    let (facts, mistake) = (package.facts, score.mistake);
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
