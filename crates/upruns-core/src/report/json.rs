//! The JSON forms. Fields may be added; none may change.

use super::replay::replay;
use crate::judge::check::Mismatch;
use crate::judge::failure::Failure;
use crate::judge::{Assessment, Inputs};
use crate::judge::{Verdict, format};
use serde_json::{Value, json};
use std::path::Path;

/// How far a reported output may run past the answer's length, and how much of the end of
/// standard error is given. A flood is of no use whole.
const SPARE_BYTES: usize = 4 << 10;

pub fn check(verdict: Verdict, mismatch: Option<&Mismatch>) -> String {
    format!("{}\n", json!({ "verdict": verdict, "mismatch": mismatch }))
}

pub fn test(assessment: &Assessment, saved: Option<&Path>) -> Value {
    let (card, rules) = (&assessment.card, assessment.rules);
    let groups = card.groups.iter().filter(|_| rules.inputs == Inputs::Suite);
    let groups = groups.map(|(it, verdict)| json!({ "points": it.points, "verdict": verdict }));
    json!({
        "verdict": assessment.verdict(),
        "score": assessment.score(),
        "groups": Value::from_iter(groups),
        "tests": card.tests,
        "max_n": match rules.inputs { Inputs::Given(values) => values.len(), _ => rules.suite.max_n },
        "time_limit_ms": assessment.time_limit.as_millis() as u64,
        "time_ms": card.time.as_millis() as u64,
        "memory_kib": card.memory >> 10,
        "findings": assessment.findings,
        "failure": assessment.failure.as_ref().map(|it| failure(assessment, it, saved)),
    })
}

fn failure(assessment: &Assessment, failure: &Failure, saved: Option<&Path>) -> Value {
    let problem = assessment.rules.suite.problem;
    let (values, run) = (&failure.attempt.values, &failure.attempt.run);
    let expected = format::answer(&problem.answer(values));
    let output = &run.stdout[..run.stdout.len().min(2 * expected.len() + SPARE_BYTES)];
    let stderr = &run.stderr.as_bytes()[run.stderr.len().saturating_sub(SPARE_BYTES)..];
    json!({
        "input": format::input(values),
        "smallest": failure.is_smallest(problem),
        "expected": expected,
        "output": String::from_utf8_lossy(output),
        "stderr": String::from_utf8_lossy(stderr),
        "status": run.exit.status(),
        "signal": run.exit.signal(),
        "mismatch": failure.attempt.mismatch,
        "mistake": failure.mistake.map(|mistake| mistake.name),
        "replay": replay(problem, &assessment.program, failure, saved),
    })
}
