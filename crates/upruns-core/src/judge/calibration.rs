//! A time limit for a machine of unknown speed, such as a student's browser.
//!
//! No fixed limit would be fair there: one that lets a right solution pass on a slow laptop lets a
//! quadratic one pass on a quick one. So the limit is a multiple of the plain solution's time.

use super::tester::{Inputs, RUNAWAY_N, Rules, Tester};
use super::{Verdict, suite::Case};
use crate::program::{Language, Runner, Source};
use anyhow::{Context, Result, ensure};
use std::time::Duration;

/// The time limit, as a multiple of the plain solution's time. The slowest solution that
/// `dictator`'s contest accepted takes about ten times as long.
const HEADROOM: u32 = 15;

/// The same for C and C++, whose plain solution takes a far smaller share of a judge's limit.
const COMPILED_HEADROOM: u32 = 30;

/// How often the plain solution is timed. The fastest run counts, since other work and a cold start
/// only ever add time.
const RUNS: usize = 3;

/// A machine on which the plain solution takes longer than this is too slow to test on.
const LONGEST_PLAIN_TIME: Duration = Duration::from_secs(30);

/// A time limit, and the measurement that it comes from.
#[derive(Clone, Copy, Debug)]
pub struct Calibration {
    /// The plain solution's time on an input as long as the longest that will be run.
    pub plain_time: Duration,
    /// Whole seconds, and never less than the problem's own limit.
    pub time_limit: Duration,
}

/// Times the plain solution, and gives the limit for programs in `language` under these `rules`.
pub fn calibrate(runner: &dyn Runner, language: Language, rules: Rules) -> Result<Calibration> {
    let problem = rules.suite.problem;
    // A single short input needs no extra time, and a hang on it should be reported soon.
    let (n, least) = match rules.inputs {
        Inputs::Suite => (rules.suite.max_n, rules.time_limit_for(Some(language))),
        Inputs::Samples => (1, problem.facts().time_limit),
        Inputs::Given(values) => (values.len(), problem.facts().time_limit),
    };
    let (timed_language, headroom) = match language {
        // Any machine runs this at once, and to build the plain solution would take seconds.
        Language::C | Language::Cpp if n <= RUNAWAY_N => {
            return Ok(Calibration {
                plain_time: Duration::ZERO,
                time_limit: least,
            });
        }
        Language::C | Language::Cpp => (Language::Cpp, COMPILED_HEADROOM),
        _ => (language, HEADROOM),
    };

    let plain = problem.facts().solutions.get(timed_language);
    let plain = plain.with_context(|| format!("no plain solution is in {}", language.name()))?;
    let program = runner.build(&Source::new(plain.file_name, timed_language, plain.text))?;
    let tester = Tester::new(&*program, rules, 1);
    let shape = problem.shape("random").context("no shape is random")?;
    let case = Case::generated(shape, n, rules.suite.seed);

    let mut plain_time = Duration::MAX;
    for _ in 0..RUNS {
        let attempt = tester.attempt_within(&case.values, LONGEST_PLAIN_TIME)?;
        ensure!(
            attempt.verdict == Verdict::Accepted,
            "even a right solution fails on this machine ({}), so nothing was judged",
            attempt.verdict
        );
        plain_time = plain_time.min(attempt.run.time);
    }
    let seconds = (plain_time * headroom).as_secs_f64().ceil();
    Ok(Calibration {
        plain_time,
        time_limit: Duration::from_secs_f64(seconds).max(least),
    })
}
