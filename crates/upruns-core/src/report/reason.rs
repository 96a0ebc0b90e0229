//! The sentences about a failure that every form of report shares.

use super::style::mib;
use crate::judge::failure::Failure;
use crate::judge::findings::Kind;
use crate::judge::mistake::Mistake;
use crate::judge::orderings::has_ties;
use crate::judge::suite::Origin;
use crate::judge::tester::Attempt;
use crate::judge::{Assessment, Problem, Verdict, check};
use crate::program::{Exit, Run};

/// Why a failed attempt got its verdict, in one sentence or two. The last says the most.
pub fn reason(assessment: &Assessment, attempt: &Attempt) -> Vec<String> {
    let run = &attempt.run;
    if let Some(wrong) = &attempt.mismatch {
        if run.stdout.trim_ascii().is_empty() {
            return vec![silence(assessment, run).into()];
        }
        return vec![wrong.difference.to_string(), wrong.message.clone()];
    }
    let sentence = match (attempt.verdict, &run.exit) {
        (_, Exit::TooLargeFiles) => {
            "it wrote so much to files that it was stopped: look for a loop that never ends".into()
        }
        (Verdict::OutputLimit, _) => {
            let limit = mib(check::output_limit(attempt.values.len()) as u64);
            format!("it printed more than {limit}: look for a loop that prints and never ends")
        }
        (Verdict::MemoryLimit, _) => format!(
            "it reached {}; the limit is {}",
            mib(run.memory),
            mib(assessment.rules.memory_limit)
        ),
        (Verdict::RuntimeError, Exit::Crash(crash)) => {
            let advice = advice_on_crash(assessment, attempt);
            format!("it ended with {}{advice}", crash.words)
        }
        (_, exit) => format!(
            "it {} {:.2} s; the limit is {} s",
            if exit.is_stopped() {
                "was stopped after"
            } else {
                "took"
            },
            run.time.as_secs_f64(),
            assessment.time_limit.as_secs_f64()
        ),
    };
    vec![sentence]
}

/// The reason for a run that ended well and printed nothing.
fn silence(assessment: &Assessment, run: &Run) -> &'static str {
    let mut findings = assessment.findings.iter();
    if run.has_read_stdin {
        "it printed nothing"
    } else if findings.any(|finding| finding.kind == Kind::UsesFiles) {
        "it read nothing from standard input, and printed nothing to standard output"
    } else {
        "it read nothing and printed nothing: check that its main function is called"
    }
}

/// What to add about a crash that no finding explains.
fn advice_on_crash(assessment: &Assessment, attempt: &Attempt) -> &'static str {
    let problem = assessment.rules.suite.problem;
    if !assessment.findings.is_empty() {
        ""
    } else if attempt.run.is_memory_fault() {
        ": look for an index out of bounds, or deep recursion"
    } else if check::check(problem, &attempt.values, &attempt.run.stdout).is_ok() {
        ". The output is right, but a judge also needs the exit status 0"
    } else {
        ""
    }
}

/// Where the failing input comes from, and what is known about shorter ones.
pub fn how_found(problem: &'static dyn Problem, failure: &Failure) -> String {
    let first = &failure.first.values;
    let mut story = match failure.first.origin {
        Origin::Sample(number) => format!("Found on sample {number}"),
        Origin::Ordering => "Found by trying a few small values in every order".into(),
        Origin::Shape(shape, _) => format!("Found on a generated input, `{}`", shape.name),
        Origin::Given => "Found on the given input".into(),
    };
    if failure.attempt.values.len() < first.len() {
        story += &format!(", and shrunk from N = {}", first.len());
    }
    story += if failure.is_smallest(problem) {
        ". No input that fails is shorter."
    } else if !failure.shorter_orderings_pass {
        "."
    } else if has_ties(first) {
        ". Fewer values passed, in every order."
    } else {
        ". Fewer values, all different, passed in every order."
    };
    story
}

/// What the program does wrong. Unless the student has asked to have it `explained`, this never
/// tells what the right method is.
pub fn known_mistake(mistake: &Mistake, explained: bool) -> String {
    match mistake.symptom {
        Some(symptom) if !explained => format!("the program {symptom}"),
        _ => format!("{}: the program {}", mistake.name, mistake.description),
    }
}
