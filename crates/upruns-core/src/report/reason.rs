//! Why a failing run got its verdict.

use super::style::mib;
use crate::judge::Assessment;
use crate::judge::tester::Attempt;
use crate::judge::{Verdict, check};
use crate::program::Exit;

/// One sentence or two; the last says the most.
pub fn reason(assessment: &Assessment, attempt: &Attempt) -> Vec<String> {
    let run = &attempt.run;
    let (time, limit) = (run.time.as_secs_f64(), assessment.time_limit.as_secs_f64());
    let sentence = match (&attempt.mismatch, attempt.verdict, &run.exit) {
        (Some(_), ..) if run.stdout.trim_ascii().is_empty() => "it printed nothing".into(),
        (Some(wrong), ..) => return vec![wrong.difference.to_string(), wrong.message.clone()],
        (_, Verdict::OutputLimit, _) => {
            let limit = mib(check::output_limit(attempt.values.len()) as u64);
            format!("it printed more than {limit}: look for a loop that prints and never ends")
        }
        (_, Verdict::MemoryLimit, _) => {
            let (memory, limit) = (mib(run.memory), mib(assessment.rules.memory_limit));
            format!("it reached {memory}; the limit is {limit}")
        }
        (_, Verdict::RuntimeError, Exit::Crash(crash)) => {
            format!("it ended with {}{}", crash.words, hint(assessment, attempt))
        }
        (.., Exit::Success | Exit::Crash(_)) => {
            format!("it took {time:.2} s; the limit is {limit} s")
        }
        _ => format!("it was stopped after {time:.2} s; the limit is {limit} s"),
    };
    vec![sentence]
}

/// For a runtime error that no finding explains.
fn hint(assessment: &Assessment, attempt: &Attempt) -> &'static str {
    let (problem, run) = (assessment.rules.suite.problem, &attempt.run);
    if !assessment.findings.is_empty() {
        ""
    } else if run.is_memory_fault() {
        ": look for an index out of bounds, or deep recursion"
    } else if check::check(problem, &attempt.values, &run.stdout).is_ok() {
        ". The output is right, but a judge also needs the exit status 0"
    } else {
        ""
    }
}
