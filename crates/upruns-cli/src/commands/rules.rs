//! The options that `test`, `hint` and `grade` share.

use super::parsers::{length, seconds};
use crate::runner::{Confinement, ProcessRunner};
use anyhow::{Result, bail};
use std::time::Duration;
use upruns_core::judge::Problem;
use upruns_core::judge::facts::Facts;
use upruns_core::judge::suite::Suite;
use upruns_core::judge::{Inputs, Rules};
use upruns_core::problems;

/// The most that `--jobs` may be. Each job takes a few threads and open files.
const MOST_JOBS: i64 = 256;

#[derive(clap::Args)]
pub struct RulesArgs {
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = format!(
        "For each test [default: {}; Java 2x, Python 3x]",
        of_each_problem(|facts| facts.time_limit.as_secs_f64().to_string())
    ))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..), help = format!(
        "For each test, stack included [default: {}]",
        of_each_problem(|facts| facts.memory_limit_mib.to_string())
    ))]
    memory_limit: Option<u32>,
    #[arg(long, value_name = "N", value_parser = length(), help = format!(
        "The largest N to test [default: {}]",
        of_each_problem(|facts| facts.max_n.to_string())
    ))]
    max_n: Option<usize>,
    /// Gives other random tests
    #[arg(long, value_name = "K", default_value_t = 0)]
    seed: u64,
    /// Programs to run at once [default: one a core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MOST_JOBS))]
    jobs: Option<u16>,
    /// Give programs all your rights on this machine
    #[arg(long)]
    unconfined: bool,
}

impl RulesArgs {
    pub fn get(&self, problem: &'static dyn Problem) -> Rules<'static> {
        let facts = problem.facts();
        Rules {
            suite: Suite {
                problem,
                max_n: self.max_n.unwrap_or(facts.max_n),
                seed: self.seed,
            },
            inputs: Inputs::Suite,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map_or(facts.memory_limit_mib, u64::from) << 20,
        }
    }

    /// The runner for programs that are judged under these options. It confines them if it can.
    pub fn runner(&self, problem: &'static dyn Problem) -> ProcessRunner {
        let confinement = Confinement::of_this_machine()
            .ok()
            .filter(|_| !self.unconfined);
        let jobs = self.jobs.map(usize::from);
        ProcessRunner::new(self.get(problem).memory_limit, jobs, confinement)
    }

    /// Fails if other people's programs would get the user's rights without their consent.
    pub fn ensure_safe_for_strangers(&self) -> Result<()> {
        match Confinement::of_this_machine() {
            Err(reason) if !self.unconfined => bail!(
                "programs cannot be confined here, since {reason}. So nothing was run: each \
                 student's program could read and change all your files. Either\n  \
                 grade on Linux 6.2 or later, which on Windows is WSL 2, or\n  \
                 add --unconfined, if you trust every program"
            ),
            _ => Ok(()),
        }
    }
}

/// A fact for `--help`: once if all problems agree on it, and otherwise for each by name.
fn of_each_problem(fact: fn(&Facts) -> String) -> String {
    let all = problems::ALL.map(Problem::facts);
    if all.iter().all(|facts| fact(facts) == fact(all[0])) {
        return fact(all[0]);
    }
    let named = all.map(|facts| format!("{} for {}", fact(facts), facts.name));
    named.join(", ")
}
