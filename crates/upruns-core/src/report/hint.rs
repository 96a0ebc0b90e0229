//! The reports of `hint`: a written hint, or the line to change.

use super::excerpt;
use super::style::{self, WIDTH, section};
use crate::judge::failure::Failure;
use crate::judge::{Assessment, Problem, format};
use crate::repair::{Difference, Lead, Outcome, Search, Side};
use serde_json::{Value, json};
use upruns_text::escaped;

/// How many unchanged lines are shown on either side of a change.
pub const CONTEXT_LINES: usize = 2;

/// The hint of this number, from 1, and how to get the next. `None` if there is no such hint.
pub fn written(problem: &dyn Problem, step: usize) -> Option<String> {
    let facts = problem.facts();
    let hint = facts.hints.get(step.checked_sub(1)?)?;
    let title = format!("Hint {step} of {}", facts.hints.len());
    let next = if step < facts.hints.len() {
        format!(
            "The next hint: upruns hint {} --step {}",
            facts.name,
            step + 1
        )
    } else {
        format!(
            "That was the last hint. A whole solution: upruns submission {}",
            facts.name
        )
    };
    Some(format!(
        "{}\n\n{next}\n",
        section(&title, [style::wrapped(hint)])
    ))
}

/// The outcome in plain sentences, which name no flag or command.
pub fn summary(assessment: &Assessment, search: &Search) -> String {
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

/// The report for a terminal. The change itself is shown only if `reveal`, so that the student can
/// find it.
pub fn text(assessment: &Assessment, search: &Search, reveal: bool) -> String {
    let mut parts = vec![textwrap::fill(&summary(assessment, search), WIDTH)];
    match &search.outcome {
        Outcome::Lead(lead) if reveal => parts.push(change(assessment, lead)),
        Outcome::Lead(lead) => parts.push(quoted_line(assessment, lead.line)),
        Outcome::Refused(hazard) => parts.push(quoted_line(assessment, hazard.line)),
        Outcome::Passes => {
            let findings = assessment.findings.iter();
            parts.extend(findings.map(|finding| super::text::finding(assessment, finding)));
        }
        Outcome::NoLead => {}
    }
    if let Some(failure) = &assessment.failure {
        parts.extend(failing_input(assessment, failure));
    }
    let problem = assessment.rules.suite.problem.facts().name;
    match &search.outcome {
        Outcome::Lead(_) if !reveal => parts.push("To see the change, add --reveal.".into()),
        Outcome::NoLead | Outcome::Refused(_) => {
            parts.push(format!("For a hint about the idea: upruns hint {problem}"))
        }
        _ => {}
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

fn quoted_line(assessment: &Assessment, number: usize) -> String {
    let line = assessment.program.text().lines().nth(number - 1);
    format!(
        "  {number} | {}",
        style::bold(excerpt::of_source(line.unwrap_or_default()))
    )
}

/// The section that shows the old and the new lines.
fn change(assessment: &Assessment, lead: &Lead) -> String {
    let lines = Difference::between(assessment.program.text(), &lead.source).lines(CONTEXT_LINES);
    let last_number = lines
        .iter()
        .filter_map(|line| line.number)
        .max()
        .unwrap_or(0);
    let width = last_number.to_string().len();
    let shown = lines.iter().map(|line| {
        let number = line
            .number
            .map_or(String::new(), |number| number.to_string());
        let row = format!(
            "{number:>width$} | {}",
            escaped(&line.text.replace('\t', "    "))
        );
        match line.side {
            Side::Kept => format!("  {}", row.trim_end()),
            Side::Removed => style::coloured(format!("- {row}"), false),
            Side::Added => style::coloured(format!("+ {row}"), true),
        }
    });
    section("The change", shown)
}

fn failing_input(assessment: &Assessment, failure: &Failure) -> Vec<String> {
    let attempt = &failure.attempt;
    let title = format!("An input to think about ({})", attempt.verdict);
    let mut parts = vec![section(
        &title,
        excerpt::start(&format::input(&attempt.values)),
    )];
    parts.extend(super::text::outputs(
        assessment.rules.suite.problem,
        attempt,
    ));
    parts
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
