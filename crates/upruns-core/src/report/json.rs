//! The JSON forms of `check` and `test`. Fields may be added; none may change.

use super::model::{Medium, Section, Topic};
use super::{assessment, replay};
use crate::judge::failure::Failure;
use crate::judge::tester::Attempt;
use crate::judge::{Assessment, CheckedOutput, Inputs, Problem, format};
use serde_json::{Value, json};
use std::path::Path;

/// How far a reported output may run past twice the answer's length, and how much of the end of
/// standard error is given. A flood is of no use whole.
const SPARE_BYTES: usize = 4 << 10;

/// The report of `check`.
pub fn check(checked: &CheckedOutput) -> Value {
    json!({ "verdict": checked.verdict, "mismatch": checked.mismatch })
}

/// The report of `test`. `saved` is a file that holds the failing input, if there is one.
pub fn test(assessment: &Assessment, saved: Option<&Path>) -> Value {
    let card = &assessment.card;
    let suite = assessment.rules.suite;
    let max_n = match assessment.rules.inputs {
        Inputs::Given(values) => values.len(),
        Inputs::Suite | Inputs::Samples => suite.max_n,
    };
    let samples = card.samples.iter().map(|it| sample(suite.problem, it));
    let explained = false;
    let report = assessment::report(assessment, Medium::Terminal { saved, explained });
    json!({
        "headline": report.headline,
        "sections": Value::from_iter(report.sections.iter().filter_map(section)),
        "verdict": assessment.verdict(),
        "score": assessment.score(),
        "groups": groups(assessment),
        "tests": card.tests,
        "max_n": max_n,
        "dialect": assessment.program.dialect,
        "time_limit_ms": assessment.time_limit.as_millis() as u64,
        "time_ms": card.time.as_millis() as u64,
        "memory_kib": card.memory >> 10,
        "findings": assessment.findings,
        "failure": assessment.failure.as_ref().map(|it| failure(assessment, it, saved)),
        "samples": Value::from_iter(samples),
    })
}

/// The words of a section on the program's faults. The others only repeat the remaining fields.
fn section(section: &Section) -> Option<Value> {
    let is_on_faults = matches!(section.topic, Topic::Finding | Topic::Mistake | Topic::Run);
    is_on_faults.then(|| {
        json!({
            "topic": section.topic,
            "title": section.title,
            "paragraphs": Vec::from_iter(section.paragraphs()),
        })
    })
}

fn groups(assessment: &Assessment) -> Vec<Value> {
    if assessment.score().is_none() {
        return Vec::new();
    }
    let groups = assessment.card.groups.iter();
    groups
        .map(|(group, verdict)| json!({ "points": group.points, "verdict": verdict }))
        .collect()
}

fn failure(assessment: &Assessment, failure: &Failure, saved: Option<&Path>) -> Value {
    let problem = assessment.rules.suite.problem;
    let mut object = attempt(problem, &failure.attempt);
    object["smallest"] = failure.is_smallest(problem).into();
    object["mistake"] = failure.mistake.map(|mistake| mistake.name).into();
    object["replay"] = replay::command(assessment, failure, saved).into();
    object
}

fn sample(problem: &'static dyn Problem, sample: &Attempt) -> Value {
    let mut object = attempt(problem, sample);
    object["verdict"] = json!(sample.verdict);
    object
}

/// What went in and came out on one run.
fn attempt(problem: &'static dyn Problem, attempt: &Attempt) -> Value {
    let run = &attempt.run;
    let expected = format::answer(&problem.answer(&attempt.values));
    let output = &run.stdout[..run.stdout.len().min(2 * expected.len() + SPARE_BYTES)];
    let stderr = &run.stderr.as_bytes()[run.stderr.len().saturating_sub(SPARE_BYTES)..];
    json!({
        "input": format::input(&attempt.values),
        "expected": expected,
        "output": String::from_utf8_lossy(output),
        "stderr": String::from_utf8_lossy(stderr),
        "status": run.exit.status(),
        "signal": run.exit.signal(),
        "mismatch": attempt.mismatch,
    })
}
