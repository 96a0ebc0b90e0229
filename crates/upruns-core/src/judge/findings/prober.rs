//! Further runs of a program that has failed, to test a guess at its fault.

use crate::judge::tester::{Attempt, Tester};
use crate::parallel;
use crate::program::Run;
use anyhow::Result;
use std::time::Duration;

/// The program may hang on any probe, and the student is waiting. So a probe gets only the time
/// limit divided by this, beyond what the program needs to start.
const TIME_DIVISOR: u32 = 4;

/// Runs a failing program on probes: inputs that cost no points, and only tell what it does.
pub struct Prober<'a> {
    pub tester: &'a Tester<'a>,
    /// The attempt that is to be explained.
    pub failed: &'a Attempt,
}

impl Prober<'_> {
    /// The time that a probe gets.
    pub fn time(&self) -> Duration {
        let limit = self.tester.time_limit;
        let has_ended_in_time = !self.failed.run.exit.is_stopped() && self.failed.run.time <= limit;
        if has_ended_in_time {
            limit / TIME_DIVISOR + self.failed.run.time
        } else {
            limit / TIME_DIVISOR
        }
    }

    /// Runs the program on `input`, which holds `values` in any form.
    pub fn run(&self, values: &[i64], input: &str) -> Result<Run> {
        let limits = self.tester.limits(values, self.time());
        self.tester.program.run(input.as_bytes(), limits)
    }

    /// Runs the program on each probe, as `write` writes it, for as long as `goes_on` holds.
    /// Tells whether that held for all.
    pub fn run_while(
        &self,
        probes: &[Vec<i64>],
        write: impl Fn(&[i64]) -> String + Sync,
        mut goes_on: impl FnMut(&[i64], Run) -> bool,
    ) -> Result<bool> {
        let run = |index: usize| (index, self.run(&probes[index], &write(&probes[index])));
        let mut indices = 0..probes.len();
        parallel::with_workers(self.tester.jobs, run, |workers| {
            while let Some((index, run)) = workers.next_result(&mut indices) {
                if !goes_on(&probes[index], run?) {
                    return Ok(false);
                }
            }
            Ok(true)
        })
    }
}
