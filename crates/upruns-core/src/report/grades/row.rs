//! What came of one student's work or one file, and its summary for the coach.

use super::faults::{self, Fault, MostTelling};
use crate::judge::{Assessment, Rules, Verdict};
use crate::program::CompileError;
use crate::repair::Search;
use crate::report::json;
use serde_json::{Value, json};
use upruns_text::{clipped, escaped};

/// The most values of a failing input that the JSON gives. With more, a line could take megabytes.
const LONGEST_INPUT: usize = 1_000;

/// How much of a compiler's message the table shows. It is for an overview.
const SUMMARY_CHARS: usize = 60;

const COMPILE_ERROR: &str = "compile-error";
const NOT_JUDGED: &str = "not-judged";

/// The result for one student or file.
pub struct Grade<'a> {
    /// The student's name, or the file's path if files are graded by themselves.
    pub name: String,
    /// The student's number on a learning platform, or else empty.
    pub id: String,
    /// The path of the file that counts, in the download. It is empty if nothing was judged.
    pub file: String,
    /// That file's path among the student's own, by the name that they gave it.
    pub own_file: String,
    /// How many programs there were, of which the best counts.
    pub programs: usize,
    /// Whether the platform marked the work as late.
    pub is_late: bool,
    /// Whose program this one is too, apart from names, comments and layout, or else empty. It is
    /// for the coach alone. Safe to print.
    pub same_as: String,
    pub outcome: Outcome<'a>,
    /// The search for the line to change, if hints were asked for and the program fails.
    pub search: Option<Search>,
}

/// How far a program got: judged, refused by its compiler, or missing.
pub enum Outcome<'a> {
    Judged(Box<Assessment<'a>>),
    NotCompiled(CompileError),
    /// There was nothing to judge, or the score is in doubt, for this reason. Safe to print.
    NotJudged(String),
}

impl Outcome<'_> {
    /// `None` if nothing was judged, which is not a zero.
    pub fn score(&self) -> Option<u32> {
        match self {
            Self::Judged(assessment) => Some(assessment.card.score()),
            Self::NotCompiled(_) => Some(0),
            Self::NotJudged(_) => None,
        }
    }
}

/// What is kept of a [`Grade`], which may hold megabytes of input and output. Its text is safe to
/// print.
pub struct Row {
    pub name: String,
    pub id: String,
    pub file: String,
    pub own_file: String,
    pub is_late: bool,
    pub same_as: String,
    pub score: Option<u32>,
    /// The verdict's name, as in the JSON.
    pub verdict: String,
    /// The points of each scoring group. It is empty if nothing was judged.
    pub points: Vec<u32>,
    /// The most telling fault, in a word or two.
    pub look_at: String,
    /// The same in plain words, for a page.
    pub fault_title: String,
    /// The same as a sentence.
    pub details: String,
    /// All faults, for counting how many students share each.
    pub faults: Vec<Fault>,
    /// The JSON report of `test`, with the fields `file` and `max_n` set.
    pub json: Value,
}

impl Row {
    pub fn new(grade: &Grade, rules: Rules) -> Self {
        let mut row = Row {
            name: escaped(&grade.name),
            id: escaped(&grade.id),
            file: escaped(&grade.file),
            own_file: escaped(&grade.own_file),
            is_late: grade.is_late,
            same_as: grade.same_as.clone(),
            score: grade.outcome.score(),
            verdict: String::new(),
            points: Vec::new(),
            look_at: String::new(),
            fault_title: String::new(),
            details: String::new(),
            faults: Vec::new(),
            json: Value::Null,
        };
        match &grade.outcome {
            Outcome::Judged(assessment) => row.set_judged(assessment),
            Outcome::NotCompiled(error) => row.set_not_compiled(error, rules),
            Outcome::NotJudged(reason) => row.set_not_judged(reason),
        }
        if row.score.is_some() {
            row.json["file"] = grade.file.as_str().into();
        }
        row.json["max_n"] = rules.suite.max_n.into();
        row
    }

    /// What the coach should know that changes no mark: "late; same as Student B".
    pub fn remarks(&self) -> String {
        let mut remarks = Vec::new();
        if self.is_late {
            remarks.push("late".to_owned());
        }
        if !self.same_as.is_empty() {
            remarks.push(format!("same as {}", self.same_as));
        }
        remarks.join("; ")
    }

    fn set_judged(&mut self, assessment: &Assessment) {
        self.json = json::test(assessment, None);
        if let Some(failure) = &assessment.failure
            && failure.attempt.values.len() > LONGEST_INPUT
        {
            for field in ["input", "expected", "output"] {
                self.json["failure"][field] = Value::Null;
            }
        }
        self.verdict = self.json["verdict"].as_str().unwrap_or_default().into();
        for &(group, verdict) in &assessment.card.groups {
            let is_passed = verdict == Verdict::Accepted;
            self.points.push(if is_passed { group.points } else { 0 });
        }
        let fault = MostTelling::of(assessment).unwrap_or_default();
        self.look_at = fault.name;
        self.fault_title = fault.title;
        self.details = fault.details;
        self.faults = faults::all(assessment);
    }

    fn set_not_compiled(&mut self, error: &CompileError, rules: Rules) {
        let mut groups = Vec::new();
        for group in rules.suite.problem.facts().groups {
            self.points.push(0);
            groups.push(json!({ "points": group.points, "verdict": COMPILE_ERROR }));
        }
        // The row names the file already.
        let summary = error.summary().trim_start_matches(&self.own_file);
        self.look_at = clipped(summary.trim_start_matches(':'), SUMMARY_CHARS);
        self.fault_title = self.look_at.clone();
        self.details = error.summary().into();
        self.verdict = COMPILE_ERROR.into();
        self.faults = vec![Fault::does_not_compile()];
        self.json = json!({
            "score": 0,
            "verdict": COMPILE_ERROR,
            "groups": groups,
            "findings": [],
            "compiler": error.message,
        });
    }

    fn set_not_judged(&mut self, reason: &str) {
        self.verdict = NOT_JUDGED.into();
        self.look_at = reason.into();
        self.details = reason.into();
        self.json = json!({
            "file": null,
            "score": null,
            "verdict": NOT_JUDGED,
            "groups": [],
            "findings": [],
            "reason": reason,
        });
    }
}
