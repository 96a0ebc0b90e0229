//! What the web page shows after a run, a test, a search or a check. It adds to [`super::html`]
//! what only a page with an editor needs.

use super::html::{self, figure, sentence};
use super::reason::reason;
use super::{excerpt, hint};
use crate::judge::calibration::Calibration;
use crate::judge::tester::Attempt;
use crate::judge::{Assessment, CheckedOutput, Inputs, Problem, Verdict, format};
use crate::program::{CompileError, Description, Source};
use crate::render::words::escape_html;
use crate::repair::{Difference, Lead, Outcome, Search, Side};
use crate::statement::{self, Statement};
use serde::Serialize;

/// The most characters of one text that are shown. Students debug by printing, so it is generous.
const SHOWN_CHARS: usize = 10_000;

/// One result on the page.
#[derive(Default, Serialize)]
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

/// The statement, as a whole HTML document.
pub fn handout(problem: &dyn Problem) -> String {
    let facts = problem.facts();
    let mut statement = Statement::new(problem, facts.max_n, facts.time_limit);
    statement.limits += " Python gets more time here, to suit your computer.";
    statement::html(&statement, true)
}

/// The report on the full test, the samples or one input.
pub fn assessment(assessment: &Assessment, calibration: Calibration) -> Report {
    let verdict = assessment.verdict();
    let mut report = Report {
        marks: marks(assessment),
        is_accepted: verdict == Verdict::Accepted,
        ..Report::default()
    };
    match assessment.score() {
        Some(score) => {
            report.summary = format!("{verdict}. Score: {score} of 100.");
            report.html = html::assessment(assessment) + &time_limit_note(calibration);
            let failure = assessment.failure.as_ref();
            report.failing_input = failure.map(|it| format::input(&it.attempt.values));
        }
        None => {
            report.summary = runs_summary(assessment);
            report.html = headline(verdict, &report.summary) + &runs(assessment);
        }
    }
    report
}

/// The report on a search for the line to change.
pub fn search(assessment: &Assessment, search: &Search) -> Report {
    let summary = hint::summary(assessment, search);
    let mut report = Report {
        html: format!("<p><strong>{}</strong></p>\n", escape_html(&summary)),
        is_accepted: assessment.failure.is_none(),
        summary,
        ..Report::default()
    };
    let line = match &search.outcome {
        Outcome::Lead(lead) => {
            report.change = Some(change(assessment, lead));
            Some(lead.line)
        }
        Outcome::Refused(hazard) => Some(hazard.line),
        Outcome::Passes | Outcome::NoLead => None,
    };
    if let Some(line) = line {
        report.html += &html::source_line(&assessment.program, line);
        let message = report.summary.clone();
        report.marks.push(Mark { line, message });
    }
    if let Some(failure) = &assessment.failure {
        report.html += "<p>An input to think about:</p>\n";
        report.html += &run(assessment, &failure.attempt);
    }
    report
}

/// The report on a Python source with a syntax error.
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
    let summary = "Python cannot read your program";
    let message = figure("stderr", "It says", &shown(&error.message));
    Report {
        summary: format!("{summary}. {}", error.summary()),
        html: headline(Verdict::RuntimeError, summary) + &message,
        marks: Vec::from_iter(program.lines_named_in(&error.message).last().map(mark)),
        ..Report::default()
    }
}

/// The report on an `output` that a student's program printed elsewhere.
pub fn checked(problem: &'static dyn Problem, values: &[i64], output: &[u8]) -> Report {
    let checked = CheckedOutput::new(problem, values, output);
    let summary = match checked.verdict {
        Verdict::Accepted => "that is the right answer to this input".into(),
        verdict => verdict.to_string(),
    };
    let mut html = headline(checked.verdict, &summary);
    if let Some(mismatch) = &checked.mismatch {
        let output = upruns_text::decode(output);
        let outputs = html::outputs(problem, values, output.as_bytes(), mismatch);
        html += &format!("<div class=\"texts\">\n{outputs}</div>\n");
        html += &paragraph("reason", &mismatch.difference.to_string());
        html += &paragraph("reason", &mismatch.message);
    }
    if let Some(warning) = &checked.layout_warning {
        html += &paragraph("note", warning);
    }
    Report {
        summary,
        html,
        is_accepted: checked.verdict == Verdict::Accepted,
        ..Report::default()
    }
}

/// Messages about how an input was read, as HTML.
pub fn notes(notes: &[String]) -> String {
    notes.iter().map(|note| paragraph("note", note)).collect()
}

fn change(assessment: &Assessment, lead: &Lead) -> String {
    let difference = Difference::between(assessment.program.text(), &lead.source);
    let mut rows = String::new();
    for line in difference.lines(hint::CONTEXT_LINES) {
        let (tag, sign) = match line.side {
            Side::Kept => ("span", ' '),
            Side::Removed => ("del", '-'),
            Side::Added => ("ins", '+'),
        };
        rows += &format!("<{tag}>{sign} {}</{tag}>\n", escape_html(line.text));
    }
    figure("change", "The change", &rows)
}

fn marks(assessment: &Assessment) -> Vec<Mark> {
    let mut marks = Vec::new();
    for finding in &assessment.findings {
        if let Some(line) = finding.line {
            let message = finding.message.clone();
            marks.push(Mark { line, message });
        }
    }
    marks
}

fn time_limit_note(calibration: Calibration) -> String {
    let note = format!(
        "Python is slower in a browser, so that time limit is set for this computer: a plain \
         solution takes {:.2} s here on a largest input",
        calibration.plain_time.as_secs_f64()
    );
    paragraph("note", &note)
}

/// One line on how the samples, or the user's own input, went.
fn runs_summary(assessment: &Assessment) -> String {
    if assessment.rules.inputs != Inputs::Samples {
        return format!("{} on your input", assessment.verdict());
    }
    let samples = &assessment.card.samples;
    let passed = samples.iter().filter(|it| it.verdict == Verdict::Accepted);
    match (passed.count(), samples.len()) {
        (passed, all) if passed == all => format!("all {all} samples pass"),
        (1, all) => format!("1 of {all} samples passes"),
        (passed, all) => format!("{passed} of {all} samples pass"),
    }
}

/// The findings, and then what happened on the user's input or on each sample.
fn runs(assessment: &Assessment) -> String {
    let mut html = String::new();
    if assessment.rules.inputs == Inputs::Samples && assessment.failure.is_none() {
        let advice = "many wrong programs pass the samples too, so try the full test next";
        html += &paragraph("note", advice);
    }
    for finding in &assessment.findings {
        html += &html::finding(&assessment.program, finding);
    }
    if let Some(attempt) = &assessment.card.given {
        html += &run(assessment, attempt);
    }

    let samples = &assessment.card.samples;
    let first_failure = samples
        .iter()
        .position(|it| it.verdict != Verdict::Accepted);
    for (index, attempt) in samples.iter().enumerate() {
        let is_open = index == first_failure.unwrap_or(0);
        html += &format!(
            "<details{}><summary>Sample {} <span class=\"{}\">{}</span></summary>\n{}</details>\n",
            if is_open { " open" } else { "" },
            index + 1,
            class(attempt.verdict),
            attempt.verdict,
            run(assessment, attempt)
        );
    }
    html
}

/// The input, the answer, all that the program printed, and why it failed if it did.
fn run(assessment: &Assessment, attempt: &Attempt) -> String {
    let problem = assessment.rules.suite.problem;
    let values = &attempt.values;
    let stdout = String::from_utf8_lossy(&attempt.run.stdout);

    let mut texts = figure("input", "Input", &shown(&format::input(values)));
    if let Some(mismatch) = &attempt.mismatch {
        texts += &html::outputs(problem, values, &attempt.run.stdout, mismatch);
    } else {
        let answer = format::answer(&problem.answer(values));
        texts += &figure("expected", "Expected", &shown(&answer));
        texts += &figure("output", "Output", &shown(&stdout));
    }
    let mut html = format!("<div class=\"texts\">\n{texts}</div>\n");
    if attempt.mismatch.is_some() && !excerpt::fits(&stdout) {
        html += &figure("whole", "All that it printed", &shown(&stdout));
    }
    if !attempt.run.stderr.is_empty() {
        html += &figure("stderr", "Standard error", &shown(&attempt.run.stderr));
    }
    if attempt.verdict != Verdict::Accepted {
        for line in reason(assessment, attempt) {
            html += &paragraph("reason", &line);
        }
    }
    html
}

/// The start of `text`, as HTML.
fn shown(text: &str) -> String {
    if text.is_empty() {
        return "(nothing)".into();
    }
    match text.char_indices().nth(SHOWN_CHARS) {
        Some((end, _)) => escape_html(&text[..end]) + "...",
        None => escape_html(text),
    }
}

fn headline(verdict: Verdict, message: &str) -> String {
    let class = class(verdict);
    let text = sentence(message);
    format!("<p class=\"verdict {class}\"><strong>{text}</strong></p>\n")
}

fn paragraph(class: &str, message: &str) -> String {
    format!("<p class=\"{class}\">{}</p>\n", sentence(message))
}

/// The CSS class for a verdict.
fn class(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Accepted => "good",
        _ => "bad",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::DICTATOR;
    use crate::program::Language;

    #[test]
    fn a_pasted_output_is_marked_where_it_differs_and_stays_text() {
        let report = checked(DICTATOR, &[5, 3, 1, 4], b"5\n3 <i>\n1\n");
        assert!(!report.is_accepted);
        assert!(report.html.contains("3·<mark>4</mark>"));
        assert!(report.html.contains("3·<mark>&lt;i&gt;</mark>"));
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
        assert!(report.html.contains("if x &lt; 1"));
    }
}
