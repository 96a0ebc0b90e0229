//! The JSON forms. Fields may be added; none may change.

use crate::judge::check::Mismatch;
use crate::judge::{Problem, Verdict, format};
use crate::judge::{failure::Failure, scoring::Scorecard};
use serde_json::{Value, json};

/// How far a reported output may run past the answer's length. A flood is of no use whole.
const SPARE_BYTES: usize = 4 << 10;

pub fn check(verdict: Verdict, mismatch: Option<&Mismatch>) -> String {
    format!("{}\n", json!({ "verdict": verdict, "mismatch": mismatch }))
}

/// `replay` comes with a failure.
pub fn test(problem: &'static dyn Problem, card: &Scorecard, replay: Option<&str>) -> String {
    let groups = card.groups.iter();
    let groups =
        groups.map(|(group, verdict)| json!({ "points": group.points, "verdict": verdict }));
    let report = json!({
        "verdict": card.verdict(),
        "score": card.score(),
        "groups": Value::from_iter(groups),
        "tests": card.tests,
        "time_ms": card.time.as_millis() as u64,
        "memory_kib": card.memory >> 10,
        "failure": card.failure.as_ref().map(|found| failure(problem, found, replay)),
    });
    format!("{report}\n")
}

fn failure(problem: &'static dyn Problem, failure: &Failure, replay: Option<&str>) -> Value {
    let (values, run) = (&failure.attempt.values, &failure.attempt.run);
    let expected = format::answer(&problem.answer(values));
    let output = &run.stdout[..run.stdout.len().min(2 * expected.len() + SPARE_BYTES)];
    json!({
        "input": format::input(values),
        "smallest": failure.is_smallest(problem),
        "expected": expected,
        "output": String::from_utf8_lossy(output),
        "stderr": run.stderr,
        "status": run.status.and_then(|status| status.code()),
        "signal": run.signal(),
        "mismatch": failure.attempt.mismatch,
        "mistake": failure.mistake.map(|mistake| mistake.name),
        "replay": replay,
    })
}
