//! What the reports of `hint` say: a written hint, or the line to change.

use super::model::{Block, ChangedLine, Medium, Report, Section, SourceLine, Tone, Topic};
use super::{assessment, excerpt, text};
use crate::judge::{Assessment, Problem, format};
use crate::repair::{Difference, Lead, Outcome, Search};
use serde_json::{Value, json};
use upruns_text::escaped;

/// How many unchanged lines are shown on either side of a change.
const CONTEXT_LINES: usize = 2;

/// The hint of this number, from 1, and how to get the next. `None` if there is no such hint.
pub fn written(problem: &dyn Problem, step: usize) -> Option<String> {
    let facts = problem.facts();
    let hint = *facts.hints.get(step.checked_sub(1)?)?;
    let name = facts.name;
    let next = if step < facts.hints.len() {
        format!("The next hint: upruns hint {name} --step {}", step + 1)
    } else {
        format!("That was the last hint. A whole solution: upruns submission {name}")
    };
    Some(text::layout(&Report {
        headline: format!("Hint {step} of {}", facts.hints.len()),
        tone: Tone::Neutral,
        sections: vec![
            Section::untitled(Topic::Hint, vec![Block::Paragraph(hint.into())]),
            next_step(next),
        ],
    }))
}

/// What a search has to tell the student, short of the change itself. It names no flag or command,
/// since a page shows it too.
struct Advice {
    /// The outcome in a sentence or two.
    summary: String,
    /// The lines of the source that it is about, from 1.
    lines: Vec<usize>,
    /// Paragraphs that follow those lines.
    remarks: Vec<String>,
}

fn advice(assessment: &Assessment, search: &Search) -> Advice {
    Advice {
        summary: summary(assessment, search),
        lines: match &search.outcome {
            Outcome::Lead(lead) => vec![lead.line],
            Outcome::Refused(hazard) => vec![hazard.line],
            Outcome::Passes | Outcome::NoLead => Vec::new(),
        },
        remarks: Vec::new(),
    }
}

fn summary(assessment: &Assessment, search: &Search) -> String {
    match &search.outcome {
        Outcome::Passes if assessment.findings.is_empty() => {
            "The program passes every test, so there is nothing to change.".into()
        }
        Outcome::Passes => "The program passes every test, so no changes were tried. But testing \
                            it found something to look at."
            .into(),
        Outcome::Refused(hazard) => format!(
            "No changes were tried, because line {} {}, and a changed program could do that to \
             the wrong ones. Take that out and ask again.",
            hazard.line, hazard.action
        ),
        Outcome::Lead(lead) if is_insertion(assessment, lead) => {
            format!(
                "A small addition next to line {} makes every test pass.",
                lead.line
            )
        }
        Outcome::Lead(lead) => format!(
            "A small change on line {} makes every test pass.",
            lead.line
        ),
        Outcome::NoLead => format!(
            "No small change makes every test pass: {} were tried. The fault may be larger than \
             a line or two, or it may lie in the idea.",
            search.tried
        ),
    }
}

/// Whether the change only adds lines.
fn is_insertion(assessment: &Assessment, lead: &Lead) -> bool {
    Difference::between(assessment.program.text(), &lead.source)
        .removed
        .is_empty()
}

impl Advice {
    /// All that follows the summary.
    fn details(self, assessment: &Assessment) -> Vec<Block> {
        let source = assessment.program.source.as_ref();
        let quoted = |number| {
            Some(Block::Source(SourceLine {
                number,
                text: excerpt::of_source(source?.line(number)?),
                is_in_main_file: true,
            }))
        };
        let lines = self.lines.into_iter().filter_map(quoted);
        let remarks = self.remarks.into_iter().map(Block::Paragraph);
        lines.chain(remarks).collect()
    }
}

/// The report on a search. The change itself is shown only if `reveal`, so that the student can
/// find it.
pub(super) fn report(
    assessment: &Assessment,
    search: &Search,
    medium: Medium,
    reveal: bool,
) -> Report {
    let advice = advice(assessment, search);
    let headline = advice.summary.clone();
    let change = change(assessment, search);
    let has_change = change.is_some();

    let mut sections = Vec::new();
    let details = advice.details(assessment);
    if !details.is_empty() {
        sections.push(Section::untitled(Topic::Hint, details));
    }
    sections.extend(change.filter(|_| reveal));
    match &assessment.failure {
        Some(failure) => sections.push(assessment::failing_input(assessment, failure)),
        None => sections.extend(assessment::findings(assessment, medium)),
    }
    if matches!(medium, Medium::Terminal { .. }) && assessment.failure.is_some() {
        let problem = assessment.rules.suite.problem.facts().name;
        if !has_change {
            let offer = format!("For a hint about the idea: upruns hint {problem}");
            sections.push(next_step(offer));
        } else if !reveal {
            sections.push(next_step("To see the change, add --reveal.".into()));
        }
    }
    Report {
        headline,
        tone: Tone::Neutral,
        sections,
    }
}

/// What a search adds to the report of a test, whether it found a line or not.
pub(super) fn section(assessment: &Assessment, search: &Search) -> Section {
    let advice = advice(assessment, search);
    let mut blocks = vec![Block::Paragraph(advice.summary.clone())];
    blocks.extend(advice.details(assessment));
    Section::new(Topic::Hint, "Hint", blocks)
}

/// The section that shows the old and the new lines, if a change was found.
pub(super) fn change(assessment: &Assessment, search: &Search) -> Option<Section> {
    let Outcome::Lead(lead) = &search.outcome else {
        return None;
    };
    let difference = Difference::between(assessment.program.text(), &lead.source);
    let lines = difference.lines(CONTEXT_LINES).into_iter();
    let lines = lines.map(|line| ChangedLine {
        side: line.side,
        number: line.number,
        text: escaped(&line.text.replace('\t', "    ")),
    });
    let blocks = vec![Block::Change(lines.collect())];
    Some(Section::new(Topic::Hint, "The change", blocks))
}

fn next_step(advice: String) -> Section {
    Section::untitled(Topic::NextStep, vec![Block::Paragraph(advice)])
}

/// The report for a terminal.
pub fn text(assessment: &Assessment, search: &Search, reveal: bool) -> String {
    text::layout(&report(assessment, search, Medium::TERMINAL, reveal))
}

/// The report as JSON. Fields may be added; none may change.
pub fn json(assessment: &Assessment, search: &Search, reveal: bool) -> Value {
    let mut fix = Value::Null;
    let mut refused = Value::Null;
    match &search.outcome {
        Outcome::Lead(lead) if reveal => fix = json!({ "line": lead.line, "source": lead.source }),
        Outcome::Lead(lead) => fix = json!({ "line": lead.line }),
        Outcome::Refused(hazard) => {
            refused = json!({ "line": hazard.line, "reason": hazard.action })
        }
        Outcome::Passes | Outcome::NoLead => {}
    }
    json!({
        "verdict": assessment.verdict(),
        "fix": fix,
        "candidates": search.tried,
        "refused": refused,
        "input": assessment.failure.as_ref().map(|it| format::input(&it.attempt.values)),
    })
}
