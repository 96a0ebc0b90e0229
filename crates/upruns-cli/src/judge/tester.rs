//! Running the program on one input, and giving the verdict.

use super::check::{self, Mismatch};
use super::{Problem, Verdict, format};
use crate::runner::{Allowance, Program, Run};
use anyhow::Result;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

/// A program is stopped at this multiple of the time limit, which noise alone does not reach.
const CLEARLY_OVER: f64 = 1.5;

/// Other work slows a program through shared caches and cores, so one that ends late gets this
/// many more chances.
const RETRIES: usize = 2;

/// The program on one input.
#[derive(Clone)]
pub struct Attempt {
    pub values: Vec<i64>,
    pub verdict: Verdict,
    pub run: Run,
    /// Of a wrong answer.
    pub mismatch: Option<Mismatch>,
}

pub struct Tester<'a> {
    pub problem: &'static dyn Problem,
    pub program: &'a Program,
    pub time_limit: Duration,
    pub memory_limit: u64,
    /// Hashes of the inputs that the program has passed.
    passed: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Tester<'a> {
    pub fn new(
        problem: &'static dyn Problem,
        program: &'a Program,
        time_limit: Duration,
        memory_limit: u64,
    ) -> Self {
        Tester {
            problem,
            program,
            time_limit,
            memory_limit,
            passed: HashSet::new(),
            hasher: RandomState::new(),
        }
    }

    pub fn has_passed(&self, values: &[i64]) -> bool {
        self.passed.contains(&self.hasher.hash_one(values))
    }

    /// The verdict that counts.
    pub fn judge(&mut self, values: &[i64]) -> Result<Attempt> {
        let mut attempt = self.attempt(values, self.time_limit)?;
        for _ in 0..RETRIES {
            if attempt.verdict == Verdict::TimeLimit && attempt.run.status.is_some() {
                attempt = self.attempt(values, self.time_limit)?;
            }
        }
        Ok(attempt)
    }

    /// One run, under a time limit no longer than the real one.
    pub fn attempt(&mut self, values: &[i64], time_limit: Duration) -> Result<Attempt> {
        let allowance = self.allowance(values, time_limit.mul_f64(CLEARLY_OVER));
        let input = format::input(values);
        let run = self.program.run(input.as_bytes(), allowance)?;
        let mut mismatch = None;
        let verdict = if run.stdout.len() > allowance.stdout {
            Verdict::OutputLimit
        } else if run.memory > allowance.memory {
            Verdict::MemoryLimit
        } else if run.time > time_limit {
            Verdict::TimeLimit
        } else if !run.has_succeeded() {
            Verdict::RuntimeError
        } else if let Err(wrong) = check::check(self.problem, values, &run.stdout) {
            mismatch = Some(wrong);
            Verdict::WrongAnswer
        } else {
            self.passed.insert(self.hasher.hash_one(values));
            Verdict::Accepted
        };
        Ok(Attempt {
            values: values.to_vec(),
            verdict,
            run,
            mismatch,
        })
    }

    /// A run of the debug build, if there is one, which is stopped after `time`.
    pub fn debug(&self, values: &[i64], time: Duration) -> Result<Option<Run>> {
        let input = format::input(values);
        (self.program).debug(input.as_bytes(), self.allowance(values, time))
    }

    fn allowance(&self, values: &[i64], time: Duration) -> Allowance {
        Allowance {
            time,
            memory: self.memory_limit,
            stdout: check::output_limit(values.len()),
        }
    }
}
