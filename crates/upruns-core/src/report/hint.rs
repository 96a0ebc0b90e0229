//! What the reports of `hint` say: a written hint, or the lines to change.

use super::advice::Advice;
use super::model::{Block, ChangedLine, Medium, Report, Section, SourceLine, Tone, Topic};
use super::{assessment, excerpt, text};
use crate::judge::{Assessment, Problem, format};
use crate::repair::{Difference, Ending, Lead, Outcome, Search};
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

/// All of the advice that follows its summary.
fn details(advice: Advice, assessment: &Assessment) -> Vec<Block> {
    let source = assessment.program.source.as_ref();
    let quoted = |number| {
        Some(Block::Source(SourceLine {
            number,
            text: excerpt::of_source(source?.line(number)?),
            is_in_main_file: true,
        }))
    };
    let lines = advice.lines.into_iter().filter_map(quoted);
    let remarks = advice.remarks.into_iter().map(Block::Paragraph);
    lines.chain(remarks).collect()
}

/// The report on a search. The change itself is shown only if `reveal`, so that the student can
/// find it.
pub(super) fn report(
    assessment: &Assessment,
    search: &Search,
    medium: Medium,
    reveal: bool,
) -> Report {
    let advice = Advice::of(assessment, search);
    let headline = advice.summary.clone();
    let change = change(assessment, search);
    let has_change = change.is_some();

    let mut sections = Vec::new();
    let details = details(advice, assessment);
    if !details.is_empty() {
        sections.push(Section::untitled(Topic::Hint, details));
    }
    sections.extend(change.filter(|_| reveal));
    match &assessment.failure {
        Some(failure) => sections.push(assessment::failing_input(assessment, failure)),
        None => sections.extend(assessment::findings(assessment, medium)),
    }
    if has_change && !reveal && matches!(medium, Medium::Terminal { .. }) {
        sections.push(next_step("To see the change, add --reveal.".into()));
    }
    sections.extend(written_hint_to_read(assessment, search, medium).map(next_step));
    Report {
        headline,
        tone: Tone::Neutral,
        sections,
    }
}

/// Where to read on, if the search has not mended the program.
fn written_hint_to_read(
    assessment: &Assessment,
    search: &Search,
    medium: Medium,
) -> Option<String> {
    let step = match &search.outcome {
        Outcome::Passes | Outcome::Fix(_) => return None,
        Outcome::Refused(_) | Outcome::TooLong { .. } => 1,
        Outcome::NoFix(shortfall) => shortfall.written_hint,
    };
    let problem = assessment.rules.suite.problem.facts().name;
    Some(match medium {
        Medium::Terminal { .. } => {
            format!("For a hint about the idea: upruns hint {problem} --step {step}")
        }
        _ => format!("Of the hints about the idea, number {step} is the one to read next."),
    })
}

/// What a search adds to the report of a test, whether it found a line or not.
pub(super) fn section(assessment: &Assessment, search: &Search) -> Section {
    let advice = Advice::of(assessment, search);
    let mut blocks = vec![Block::Paragraph(advice.summary.clone())];
    blocks.extend(details(advice, assessment));
    Section::new(Topic::Hint, "Hint", blocks)
}

/// The section that shows the old and the new lines, if a change was found.
pub(super) fn change(assessment: &Assessment, search: &Search) -> Option<Section> {
    let lead = search.lead()?;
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
    let lead_json = |lead: &Lead| {
        let mut object = json!({ "line": lead.lines.first(), "lines": lead.lines });
        if reveal {
            object["source"] = json!(lead.source);
        }
        object
    };
    let mut report = json!({
        "verdict": assessment.verdict(),
        "fix": null,
        "partial": null,
        "ending": null,
        "written_hint": null,
        "candidates": search.tried,
        "batched": !search.was_unbatched,
        "refused": null,
        "input": assessment.failure.as_ref().map(|it| format::input(&it.attempt.values)),
    });
    match &search.outcome {
        Outcome::Passes => {}
        Outcome::Refused(hazard) => {
            report["refused"] = json!({ "line": hazard.line, "reason": hazard.action });
        }
        Outcome::TooLong { line } => {
            report["refused"] = json!({ "line": line, "reason": "is too long" });
        }
        Outcome::Fix(lead) => report["fix"] = lead_json(lead),
        Outcome::NoFix(shortfall) => {
            report["partial"] = json!(shortfall.partial.as_ref().map(lead_json));
            report["written_hint"] = json!(shortfall.written_hint);
            report["ending"] = json!(match shortfall.ending {
                Ending::OutOfChanges => "out of changes",
                Ending::OutOfWork => "out of work",
                Ending::SlowMethod => "slow method",
            });
        }
    }
    report
}
