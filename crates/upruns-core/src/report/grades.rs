//! The rows of `grade`: as a table, as CSV, and as JSON.

use super::{json, reason::reason, style};
use crate::judge::Assessment;
use crate::judge::Verdict;
use crate::judge::facts::Group;
use crate::judge::failure::Failure;
use crate::program::CompileError;
use serde_json::{Value, json};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use unicode_width::UnicodeWidthStr;
use upruns_text::clipped;

/// With a longer failing input, a file's line of JSON could take megabytes.
const LONGEST_INPUT: usize = 1_000;

/// The start of a compiler's message. The table is for an overview, and `test` tells the rest.
const SUMMARY_CHARS: usize = 60;

/// One file's result.
pub struct Row {
    file: String,
    score: u32,
    /// As in JSON.
    verdict: String,
    /// The points of each group.
    points: Vec<u32>,
    /// The first finding or the known mistake by name, or else the length at which it fails.
    fault: String,
    /// The same, as a sentence.
    details: String,
    pub json: Value,
}

impl Row {
    pub fn judged(path: &Path, assessment: &Assessment) -> Self {
        let failure = assessment.failure.as_ref();
        let finding = assessment.findings.first();
        let mistake = failure.and_then(|failure| failure.mistake);
        // A line says more than a mistake's name, and that more than a finding without a line.
        let (fault, details) = match (finding, finding.and_then(|it| it.line), mistake, failure) {
            (Some(it), Some(line), ..) => (
                format!("{}, line {line}", it.kind.name()),
                it.message.clone(),
            ),
            (_, _, Some(mistake), _) => (mistake.name.into(), mistake.description.into()),
            (Some(it), ..) => (it.kind.name().into(), it.message.clone()),
            (.., Some(Failure { attempt, .. })) => {
                let reason = reason(assessment, attempt).pop().unwrap_or_default();
                (format!("N = {}", attempt.values.len()), reason)
            }
            _ => Default::default(),
        };
        let mut json = json::test(assessment, None);
        json["file"] = path.to_string_lossy().into();
        if failure.is_some_and(|it| it.attempt.values.len() > LONGEST_INPUT) {
            for field in ["input", "expected", "output"] {
                json["failure"][field] = Value::Null;
            }
        }
        let groups = assessment.card.groups.iter();
        let points =
            groups.map(|&(it, verdict)| it.points * u32::from(verdict == Verdict::Accepted));
        Row {
            file: shown(path),
            score: assessment.card.score(),
            verdict: json["verdict"].as_str().unwrap_or_default().into(),
            points: points.collect(),
            fault,
            details,
            json,
        }
    }

    pub fn not_compiled(path: &Path, groups: &[Group], error: &CompileError) -> Self {
        let verdict = "compile-error";
        let group = |group: &Group| json!({ "points": group.points, "verdict": verdict });
        let summary = error.summary().trim_start_matches(&shown(path));
        Row {
            file: shown(path),
            score: 0,
            verdict: verdict.into(),
            points: vec![0; groups.len()],
            fault: clipped(summary.trim_start_matches(':'), SUMMARY_CHARS),
            details: error.summary().into(),
            json: json!({
                "file": path.to_string_lossy(),
                "score": 0,
                "verdict": verdict,
                "groups": Value::from_iter(groups.iter().map(group)),
                "findings": [],
                "compiler": error.message,
            }),
        }
    }
}

/// A table for a terminal, whose rows can be printed as they come.
pub struct Table {
    file_width: usize,
}

impl Table {
    pub fn new(files: &[PathBuf]) -> Self {
        let widths = files.iter().map(|path| shown(path).width());
        let file_width = widths.fold("file".len(), usize::max);
        Table { file_width }
    }

    pub fn header(&self, groups: &[Group]) -> String {
        let groups = (1..=groups.len()).map(|number| format!("  g{number}"));
        let (width, groups) = (self.file_width, String::from_iter(groups));
        style::bold(format!(
            "{:width$}  score  verdict      {groups}  look at",
            "file"
        )) + "\n"
    }

    pub fn row(&self, row: &Row) -> String {
        let (file, score, fault) = (&row.file, row.score, &row.fault);
        let gap = " ".repeat(self.file_width - file.width());
        let verdict = style::coloured(format!("{:13}", row.verdict), score == 100);
        let points = String::from_iter(row.points.iter().map(|points| format!("{points:4}")));
        let line = format!("{file}{gap}  {score:5}  {verdict}{points}  {fault}");
        format!("{}\n", line.trim_end())
    }
}

/// As Excel reads it: UTF-8 after a byte order mark, with CRLF line ends.
pub fn write_csv(groups: &[Group], rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    out.write_all("\u{feff}".as_bytes())?;
    let mut csv = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .quote_style(csv::QuoteStyle::NonNumeric)
        .from_writer(out);
    let groups = (1..)
        .zip(groups)
        .map(|(n, it)| format!("group {n}: {}", it.limit));
    let start = ["file", "score", "verdict"].map(String::from).into_iter();
    csv.write_record(
        start
            .chain(groups)
            .chain(["look at".into(), "details".into()]),
    )?;
    for row in rows {
        let start = [
            as_text(&row.file),
            row.score.to_string(),
            row.verdict.clone(),
        ];
        let points = row.points.iter().map(u32::to_string);
        let end = [as_text(&row.fault), as_text(&row.details)];
        csv.write_record(start.into_iter().chain(points).chain(end))?;
    }
    csv.flush()
}

/// A path as it may be printed.
fn shown(path: &Path) -> String {
    upruns_text::escaped(&path.to_string_lossy())
}

/// A spreadsheet would take some cells for formulas, even within quotes.
fn as_text(cell: &str) -> String {
    let is_like_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    format!("{}{cell}", if is_like_formula { "'" } else { "" })
}
