//! The options that `test` and `grade` share.

use super::parsers::{length, seconds};
use crate::judge::Problem;
use crate::judge::assessment::Rules;
use crate::judge::suite::Suite;
use crate::problems::each;
use std::time::Duration;

#[derive(clap::Args)]
pub struct RulesArgs {
    #[arg(long, value_name = "SECONDS", value_parser = seconds, help = format!(
        "The time for each test [default: {}; twice that for Java, three times for Python]",
        each(|facts| facts.time_limit.as_secs_f64().to_string())
    ))]
    time_limit: Option<Duration>,
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u32).range(1..), help = format!(
        "The memory for each test, stack included [default: {}]",
        each(|facts| facts.memory_limit_mib.to_string())
    ))]
    memory_limit: Option<u32>,
    #[arg(long, value_name = "N", value_parser = length(), help = format!(
        "The largest N to test [default: {}]",
        each(|facts| facts.max_n.to_string())
    ))]
    max_n: Option<usize>,
    /// Another seed gives other random tests
    #[arg(long, value_name = "K", default_value_t = 0)]
    seed: u64,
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
            only: None,
            time_limit: self.time_limit,
            memory_limit: self.memory_limit.map_or(facts.memory_limit_mib, u64::from) << 20,
        }
    }
}
