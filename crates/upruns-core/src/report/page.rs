//! What the web page gets after a run, a test, a search or a check: a report as HTML, and what only
//! a page with an editor needs.

use super::model::{self, Block, Medium, Section, Tone, Topic};
use super::{assessment, attempt, hint, html, unscored};
use crate::judge::calibration::Calibration;
use crate::judge::findings::Kind;
use crate::judge::{Assessment, CheckedOutput, Inputs, Problem, format};
use crate::program::{CompileError, Description, Language, Source};
use crate::render::words::sentence;
use crate::repair::Search;
use crate::statement::{self, Statement};
use serde::Serialize;

/// One result on the page.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    /// A plain sentence or two, for a screen reader.
    pub summary: String,
    /// All of its text is escaped.
    pub html: String,
    pub marks: Vec<Mark>,
    pub is_accepted: bool,
    /// The whole input that the full test failed on.
    pub failing_input: Option<String>,
    /// The change that mends the program, as HTML. It is shown only when the student asks.
    pub change: Option<String>,
}

/// A line to mark in the editor, and why.
#[derive(Debug, PartialEq, Eq, Serialize)]
pub struct Mark {
    pub line: usize,
    pub message: String,
}

impl From<model::Report> for Report {
    fn from(report: model::Report) -> Self {
        Report {
            html: html::layout(&report),
            marks: marks(&report),
            is_accepted: report.tone == Tone::Good,
            summary: report.headline,
            failing_input: None,
            change: None,
        }
    }
}

/// The statement, as a whole HTML document.
pub fn handout(problem: &dyn Problem) -> String {
    let facts = problem.facts();
    let mut statement = Statement::new(problem, facts.max_n, facts.time_limit);
    statement.limits += " Programs get more time here, to suit your computer.";
    statement::html(&statement, true)
}

/// The report on the full test, the samples or one input.
pub fn assessment(assessment: &Assessment, calibration: Calibration) -> Report {
    let mut report = assessment::report(assessment, Medium::Browser);
    if is_undefined(assessment) {
        let note = "this program breaks a rule of its language, and what it then does differs from \
                    one computer to the next. So the page cannot judge what it would get elsewhere";
        report.sections.insert(0, notes_of(&[note.into()]));
    }
    let mut failing_input = None;
    if assessment.rules.inputs == Inputs::Suite {
        report
            .sections
            .push(notes_of(&[time_limit_note(calibration)]));
        let failure = assessment.failure.as_ref();
        failing_input = failure.map(|it| format::input(&it.attempt.values));
    }
    Report {
        failing_input,
        ..report.into()
    }
}

/// The report on a search for the line to change.
pub fn search(assessment: &Assessment, search: &Search) -> Report {
    Report {
        is_accepted: assessment.failure.is_none(),
        change: hint::change(assessment, search).map(|it| html::addition(&[it])),
        ..hint::report(assessment, search, Medium::Browser, false).into()
    }
}

/// The report on a source that does not build.
pub fn syntax_error(source: &Source, error: &CompileError) -> Report {
    let program = Description {
        source: Some(source.clone()),
        name_in_traces: source.name.clone(),
        ..Description::default()
    };
    let mark = |&line: &usize| Mark {
        line,
        message: error.summary().into(),
    };
    let named = program.lines_named_in(&error.message);
    // Python names the place last. A compiler names it first, and then adds notes.
    let line = match source.language {
        Language::Python => named.last(),
        _ => named.first(),
    };
    let report = unscored::not_compiled(Some(source.language), error);
    Report {
        summary: format!("{} {}", report.headline, error.summary()),
        marks: Vec::from_iter(line.map(mark)),
        ..report.into()
    }
}

/// The report on a program that may fail only because it is in a browser, for this `reason`.
pub fn cannot_judge(reason: &str) -> Report {
    let advice = "Change that, or run it on your own computer and check its output under \
                  “Other languages”.";
    let blocks = vec![Block::Paragraph(reason.into()), Block::Note(advice.into())];
    let report = model::Report {
        headline: "The page cannot judge this program.".into(),
        tone: Tone::Neutral,
        sections: vec![Section::untitled(Topic::Notes, blocks)],
    };
    report.into()
}

/// The report on an `output` that a student's program printed elsewhere.
pub fn checked(problem: &'static dyn Problem, values: &[i64], output: &[u8]) -> Report {
    let checked = CheckedOutput::new(problem, values, output);
    let mut report = unscored::checked(&checked);
    report.headline = match report.tone {
        Tone::Good => "That is the right answer to this input.".into(),
        _ => sentence(&report.headline),
    };
    if let Some(mismatch) = &checked.mismatch {
        let output = upruns_text::decode(output);
        let outputs = attempt::outputs(problem, values, output.as_bytes(), Some(mismatch));
        let blocks = vec![Block::Listings(outputs.into()), attempt::legend(true)];
        let outputs = Section::untitled(Topic::Run, blocks);
        report.sections.insert(0, outputs);
    }
    if let Some(warning) = checked.layout_warning {
        report.sections.push(notes_of(&[warning]));
    }
    report.into()
}

/// Messages about how an input was read, as HTML.
pub fn notes(notes: &[String]) -> String {
    html::addition(&[notes_of(notes)])
}

fn notes_of(notes: &[String]) -> Section {
    let blocks = notes.iter().map(|note| Block::Note(sentence(note)));
    Section::untitled(Topic::Notes, blocks.collect())
}

/// Each line of the editor that a report quotes, with what the report says about it.
fn marks(report: &model::Report) -> Vec<Mark> {
    let mut marks = Vec::new();
    for section in &report.sections {
        // A section without a title goes on from the headline.
        let message = match section.title {
            Some(_) => section.paragraphs().next().unwrap_or_default(),
            None => &report.headline,
        };
        for block in &section.blocks {
            if let Block::Source(line) = block
                && line.is_in_main_file
            {
                marks.push(Mark {
                    line: line.number,
                    message: message.into(),
                });
            }
        }
    }
    marks
}

/// Whether a C or C++ program was seen to do something that the language leaves undefined.
fn is_undefined(assessment: &Assessment) -> bool {
    use Kind::{MissingReturn, OutOfBounds, Overflow, Uninitialised};
    let mut kinds = assessment.findings.iter().map(|it| it.kind);
    matches!(
        assessment.program.language,
        Some(Language::C | Language::Cpp)
    ) && kinds.any(|it| matches!(it, MissingReturn | OutOfBounds | Overflow | Uninitialised))
}

fn time_limit_note(calibration: Calibration) -> String {
    format!(
        "Programs are slower in a browser, so that time limit is set for this computer: a plain \
         solution takes {:.2} s here on a largest input",
        calibration.plain_time.as_secs_f64()
    )
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::DICTATOR;

    #[test]
    fn a_pasted_output_is_marked_where_it_differs_and_stays_text() {
        let report = checked(DICTATOR, &[5, 3, 1, 4], b"5\n3 <i>\n1\n");
        assert!(!report.is_accepted);
        assert!(report.html.contains("3·<mark>4</mark>"));
        assert!(report.html.contains("3·<mark>&#60;i&#62;</mark>"));
        assert!(!report.html.contains("<i>"));
        assert!(checked(DICTATOR, &[5, 3, 1, 4], b"5\n3 4\n1\n").is_accepted);
    }

    #[test]
    fn a_syntax_error_marks_its_line() {
        let source = Source::new("a.py", Language::Python, "\nif x < 1\n");
        let message = "  File \"a.py\", line 2\n    if x < 1\nSyntaxError: expected ':'";
        let report = syntax_error(&source, &CompileError::new(&source, message));
        let message = "SyntaxError: expected ':'".into();
        assert_eq!(report.marks, [Mark { line: 2, message }]);
        assert!(report.html.contains("if x &#60; 1"));
    }
}
