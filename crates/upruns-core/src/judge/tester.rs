//! Running a program on inputs under the rules, and giving each run its verdict.

use super::check::{self, Mismatch};
use super::suite::Suite;
use super::{Problem, Verdict, format};
use crate::parallel;
use crate::program::{Description, Exit, Language, Limits, Program, Run};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

/// A program is stopped at this multiple of the time limit, which noise alone does not reach.
const CLEARLY_OVER: f64 = 1.5;

/// How often a run that ends late is tried again. Other work can slow a program through shared
/// caches and cores.
const RETRIES: usize = 2;

/// Up to this length, a program that passes a limit is taken to loop or recurse without end. So few
/// values cannot make it merely slow.
pub const RUNAWAY_N: usize = 100;

/// How programs are judged.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub suite: Suite,
    pub inputs: Inputs<'a>,
    /// The limit that the user set, if any. See [`Rules::time_limit_for`].
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: u64,
}

/// Which inputs a program is run on. Only the whole suite gives a score.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inputs<'a> {
    Suite,
    Samples,
    /// One list that the user gave.
    Given(&'a [i64]),
}

impl Rules<'_> {
    /// The whole suite, under the problem's own limits.
    pub fn usual(problem: &'static dyn Problem) -> Self {
        let facts = problem.facts();
        Rules {
            suite: Suite {
                problem,
                max_n: facts.max_n,
                seed: 0,
            },
            inputs: Inputs::Suite,
            time_limit: None,
            memory_limit: facts.memory_limit_mib << 20,
        }
    }

    /// The user's time limit, or else the problem's, which is stretched for a slow language.
    pub fn time_limit_for(&self, language: Option<Language>) -> Duration {
        let factor = language.map_or(1, Language::time_factor);
        let usual = self.suite.problem.facts().time_limit * factor;
        self.time_limit.unwrap_or(usual)
    }
}

/// One run of the program on one input, with its verdict.
#[derive(Clone)]
pub struct Attempt {
    pub values: Vec<i64>,
    pub verdict: Verdict,
    pub run: Run,
    /// What is wrong with the output, if the verdict is a wrong answer.
    pub mismatch: Option<Mismatch>,
}

impl Attempt {
    /// Whether the program had to be stopped for its time, on a few values.
    pub fn hangs(&self) -> bool {
        self.run.exit == Exit::OutOfTime && self.values.len() <= RUNAWAY_N
    }
}

/// A program under test. It remembers which inputs the program has passed.
pub struct Tester<'a> {
    pub suite: Suite,
    pub program: &'a dyn Program,
    /// How many runs may be under way at once.
    pub jobs: usize,
    pub time_limit: Duration,
    pub memory_limit: u64,
    /// The hashes of the inputs that it has passed.
    passed: Mutex<HashSet<u64>>,
}

impl<'a> Tester<'a> {
    pub fn new(program: &'a dyn Program, rules: Rules, jobs: usize) -> Self {
        Tester {
            suite: rules.suite,
            program,
            jobs,
            time_limit: rules.time_limit_for(program.description().language),
            memory_limit: rules.memory_limit,
            passed: Mutex::default(),
        }
    }

    pub fn problem(&self) -> &'static dyn Problem {
        self.suite.problem
    }

    pub fn description(&self) -> &'a Description {
        self.program.description()
    }

    /// Runs the program once, under the real limits. The verdict does not count until it has been
    /// through [`Self::settle`], so this may be called ahead of need, on any thread.
    pub fn attempt(&self, values: &[i64]) -> Result<Attempt> {
        self.attempt_within(values, self.time_limit)
    }

    /// As [`Self::attempt`], under another time limit than the real one.
    pub fn attempt_within(&self, values: &[i64], time_limit: Duration) -> Result<Attempt> {
        let limits = self.limits(values, time_limit.mul_f64(CLEARLY_OVER));
        self.run_and_check(values, time_limit, limits)
    }

    /// The verdict that counts for an attempt. A run that was late, or whose files another run may
    /// have spoilt, is first tried again alone.
    pub fn settle(&self, mut attempt: Attempt) -> Result<Attempt> {
        let shared_its_folder = self.description().shares_folder && attempt.run.had_company;
        if shared_its_folder && attempt.verdict != Verdict::Accepted {
            attempt = self.attempt_alone(&attempt.values)?;
        }
        for _ in 0..RETRIES {
            let may_be_unlucky = attempt.run.had_company || !attempt.run.exit.is_stopped();
            if attempt.verdict != Verdict::TimeLimit || !may_be_unlucky {
                break;
            }
            attempt = self.attempt_alone(&attempt.values)?;
        }
        if attempt.verdict == Verdict::Accepted {
            self.note_passed(&attempt.values);
        }
        Ok(attempt)
    }

    /// Runs the program once, with nothing beside it that could slow it.
    pub fn attempt_alone(&self, values: &[i64]) -> Result<Attempt> {
        let limits = Limits {
            is_alone: true,
            ..self.limits(values, self.time_limit.mul_f64(CLEARLY_OVER))
        };
        self.run_and_check(values, self.time_limit, limits)
    }

    /// The first settled attempt on `inputs` that `is_wanted`. The inputs run on all cores.
    pub fn find_attempt(
        &self,
        inputs: impl IntoIterator<Item = Vec<i64>>,
        mut is_wanted: impl FnMut(&Attempt) -> bool,
    ) -> Result<Option<Attempt>> {
        let mut inputs = inputs.into_iter();
        let attempt = |values: Vec<i64>| self.attempt(&values);
        parallel::with_workers(self.jobs, attempt, |workers| {
            while let Some(attempt) = workers.next_result(&mut inputs) {
                let attempt = self.settle(attempt?)?;
                if is_wanted(&attempt) {
                    return Ok(Some(attempt));
                }
            }
            Ok(None)
        })
    }

    /// A run of the debug form, if there is one, which is stopped after `time`.
    pub fn debug(&self, values: &[i64], time: Duration) -> Result<Option<Run>> {
        let input = format::input(values);
        let limits = self.limits(values, time);
        self.program.debug(input.as_bytes(), limits)
    }

    /// The time in which the debug form should end, if the judged form keeps to its limit.
    pub fn debug_time_limit(&self) -> Duration {
        /// Sanitizers make a program about this many times slower.
        const SLOWDOWN: u32 = 4;
        self.time_limit * SLOWDOWN
    }

    /// The limits for a run on `values` that is stopped after `time`.
    pub fn limits(&self, values: &[i64], time: Duration) -> Limits {
        Limits {
            time,
            memory: self.memory_limit,
            stdout: check::output_limit(values.len()),
            is_alone: false,
        }
    }

    pub fn note_passed(&self, values: &[i64]) {
        self.passed().insert(hash(values));
    }

    pub fn has_passed(&self, values: &[i64]) -> bool {
        self.passed().contains(&hash(values))
    }

    pub fn has_passed_any(&self) -> bool {
        !self.passed().is_empty()
    }

    fn passed(&self) -> MutexGuard<'_, HashSet<u64>> {
        self.passed.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Runs the program and gives the verdict. It is late after `time_limit`, and is stopped at
    /// `limits`.
    fn run_and_check(
        &self,
        values: &[i64],
        time_limit: Duration,
        limits: Limits,
    ) -> Result<Attempt> {
        let run = self.program.run(format::input(values).as_bytes(), limits)?;
        let mut mismatch = None;
        // A program can pass a limit and still end by itself, so the figures count too.
        let verdict = match run.exit {
            Exit::TooMuchOutput | Exit::TooLargeFiles => Verdict::OutputLimit,
            Exit::OutOfMemory => Verdict::MemoryLimit,
            _ if run.memory > limits.memory => Verdict::MemoryLimit,
            Exit::OutOfTime => Verdict::TimeLimit,
            _ if run.time > time_limit => Verdict::TimeLimit,
            Exit::Crash(_) => Verdict::RuntimeError,
            Exit::Success => {
                mismatch = check::check(self.problem(), values, &run.stdout).err();
                match mismatch {
                    Some(_) => Verdict::WrongAnswer,
                    None => Verdict::Accepted,
                }
            }
        };
        Ok(Attempt {
            values: values.to_vec(),
            verdict,
            run,
            mismatch,
        })
    }
}

fn hash(values: &[i64]) -> u64 {
    let mut hasher = DefaultHasher::new();
    values.hash(&mut hasher);
    hasher.finish()
}
