//! Judging one program: its score, its first failure, and the faults behind it.

use super::Verdict;
use super::failure::Failure;
use super::findings::{self, Finding};
use super::scoring::{self, OnProgress, Scorecard};
use super::tester::{Inputs, Rules, Tester};
use super::toolchain_check::ensure_toolchain_works;
use crate::program::{CompileError, Description, Program, Runner, Source};
use anyhow::Result;
use std::time::Duration;

/// The share of the work that is done once all tests have run.
const TESTS_DONE: f64 = 0.9;

/// All that `test` has learned about a program.
pub struct Assessment<'a> {
    pub rules: Rules<'a>,
    /// What a report says about the program.
    pub program: Description,
    /// The limit that applied to it, with any extra time for its language.
    pub time_limit: Duration,
    pub card: Scorecard,
    /// The failure to report, or `None` if every test passed.
    pub failure: Option<Failure>,
    /// What the author should look at, the most telling first.
    pub findings: Vec<Finding>,
    /// What else the user should know, each as a sentence that is safe to print.
    pub notes: Vec<String>,
    /// Whether it gave any right answer, which shows that the machine can run its language.
    has_passed_any: bool,
}

/// Builds a source and judges it. The error is a [`CompileError`] if it does not build.
///
/// A source that does not build, or never gives a right answer, is blamed only if a trivial program
/// in its language works.
pub fn test_source<'a>(
    runner: &dyn Runner,
    source: &Source,
    rules: Rules<'a>,
    on_progress: OnProgress,
) -> Result<Assessment<'a>> {
    on_progress(0.0, "building");
    let program = match runner.build(source) {
        Ok(program) => program,
        Err(error) => {
            if error.is::<CompileError>() {
                ensure_toolchain_works(runner, source.language, rules)?;
            }
            return Err(error);
        }
    };
    let assessment = assess(runner, &*program, rules, on_progress)?;
    if assessment.failure.is_some() && !assessment.has_passed_any {
        ensure_toolchain_works(runner, source.language, rules)?;
    }
    Ok(assessment)
}

/// Judges a program that is ready to run.
pub fn assess<'a>(
    runner: &dyn Runner,
    program: &dyn Program,
    rules: Rules<'a>,
    on_progress: OnProgress,
) -> Result<Assessment<'a>> {
    let tester = Tester::new(program, rules, runner.jobs());
    let (mut card, first_failure) = scoring::score(&tester, rules.inputs, on_progress)?;

    on_progress(TESTS_DONE, "looking for faults");
    let failure = match first_failure {
        Some(failed) => Some(Failure::investigate(&tester, failed, rules.inputs)?),
        None => None,
    };
    if let Some(failure) = &failure {
        // The shrunk input may fit scoring groups whose own tests all passed. It fails those too.
        card.count_in_groups(&failure.attempt);
    }
    let findings = findings::find(&tester, rules.inputs, &card, failure.as_ref())?;

    let mut notes = program.notes();
    notes.extend(extra_time_note(&tester, rules, &card));
    Ok(Assessment {
        rules,
        program: program.description().clone(),
        time_limit: tester.time_limit,
        card,
        failure,
        findings,
        notes,
        has_passed_any: tester.has_passed_any(),
    })
}

/// A warning for a program that passed some test only thanks to its language's extra time.
fn extra_time_note(tester: &Tester, rules: Rules, card: &Scorecard) -> Option<String> {
    let language = tester.description().language?;
    let usual = tester.problem().facts().time_limit;
    if rules.time_limit.is_some() || card.slowest_pass <= usual {
        return None;
    }
    Some(format!(
        "a test took {:.2} s, and passed only thanks to the extra time that {} gets here. \
         Many judges give none, and allow {} s",
        card.slowest_pass.as_secs_f64(),
        language.name(),
        usual.as_secs_f64()
    ))
}

impl Assessment<'_> {
    /// The verdict on the failure that is reported, if there is one.
    pub fn verdict(&self) -> Verdict {
        match &self.failure {
            Some(failure) => failure.attempt.verdict,
            None => Verdict::Accepted,
        }
    }

    /// The score out of 100, or `None` if only the samples or one given input were run.
    pub fn score(&self) -> Option<u32> {
        (self.rules.inputs == Inputs::Suite).then(|| self.card.score())
    }
}
