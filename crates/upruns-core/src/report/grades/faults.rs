//! A program's faults, as a coach is told them.

use crate::judge::Assessment;
use crate::judge::failure::Failure;
use crate::judge::findings::{Finding, Kind};
use crate::judge::suite::Origin;
use crate::render::words::{grouped, sentence};
use crate::report::reason::reason;

/// A fault that several students can share.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fault {
    /// What their programs do.
    pub title: String,
    /// What a lesson for them could take up, in whole sentences.
    pub lesson: String,
}

impl Fault {
    /// The fault of a source that does not build.
    pub fn does_not_compile() -> Self {
        Fault {
            title: "Does not compile".into(),
            lesson: "The file cannot have run as it was handed in. Practise reading the first \
                     error message, and running the very file that is handed in."
                .into(),
        }
    }

    fn of_finding(kind: Kind) -> Self {
        Fault {
            title: kind.title().into(),
            lesson: kind.lesson().into(),
        }
    }

    /// The fault of a failure that nothing explains. Whether the samples show it tells a coach most.
    fn unexplained(failure: &Failure) -> Self {
        let verdict = failure.attempt.verdict;
        let (inputs, advice) = match failure.first.origin {
            Origin::Sample(_) => (
                "on a sample",
                "The statement's own samples show it, so have them run those first.",
            ),
            _ => (
                "though the samples pass",
                "The samples do not show it, so have them make up inputs of their own.",
            ),
        };
        Fault {
            title: title(&format!("{verdict} {inputs}")),
            lesson: format!("{} {advice}", verdict.lesson()),
        }
    }
}

/// Each fault of a program once.
pub fn all(assessment: &Assessment) -> Vec<Fault> {
    let mut faults = Vec::new();
    for finding in &assessment.findings {
        // Without a line, a right program's finding is only advice about other judges.
        if assessment.failure.is_some() || finding.line.is_some() {
            faults.push(Fault::of_finding(finding.kind));
        }
    }
    if let Some(failure) = &assessment.failure {
        match failure.mistake {
            Some(mistake) => faults.push(Fault {
                title: title(mistake.description),
                lesson: mistake.lesson.into(),
            }),
            None if faults.is_empty() => faults.push(Fault::unexplained(failure)),
            None => {}
        }
    }
    faults.sort();
    faults.dedup();
    faults
}

/// The one fault of a program that stands beside its mark.
#[derive(Default)]
pub struct MostTelling {
    /// In a word or two, by which a spreadsheet can be sorted.
    pub name: String,
    /// In a few plain words.
    pub title: String,
    /// In whole sentences.
    pub details: String,
}

impl MostTelling {
    /// A finding with a line tells most, then a known mistake, then any other finding, and least
    /// the length at which the program fails. `None` if the program has no fault.
    pub fn of(assessment: &Assessment) -> Option<Self> {
        let finding = assessment.findings.first();
        let failure = assessment.failure.as_ref();
        if let Some(finding) = finding.filter(|finding| finding.line.is_some()) {
            return Some(Self::of_finding(finding));
        }
        if let Some(mistake) = failure.and_then(|failure| failure.mistake) {
            return Some(MostTelling {
                name: mistake.name.into(),
                title: title(mistake.description),
                details: format!("The program {}.", mistake.description),
            });
        }
        if let Some(finding) = finding {
            return Some(Self::of_finding(finding));
        }
        let attempt = &failure?.attempt;
        let length = format!("N = {}", grouped(attempt.values.len()));
        Some(MostTelling {
            title: format!("Fails at {length}"),
            name: length,
            details: reason(assessment, attempt),
        })
    }

    fn of_finding(finding: &Finding) -> Self {
        let place = match (finding.line, &finding.file) {
            (None, _) => String::new(),
            (Some(line), None) => format!(", line {line}"),
            (Some(line), Some(file)) => format!(", line {line} of {file}"),
        };
        MostTelling {
            name: format!("{}{place}", finding.kind.name()),
            title: format!("{}{place}", finding.kind.title()),
            details: finding.message.clone(),
        }
    }
}

/// A clause with a capital, and no full stop.
fn title(clause: &str) -> String {
    sentence(clause).trim_end_matches('.').into()
}
