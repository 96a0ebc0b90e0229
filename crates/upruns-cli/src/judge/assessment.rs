//! Judging one program: its score, its first failure, and the faults behind it.

use super::failure::Failure;
use super::findings::{self, Finding};
use super::scoring::{self, OnProgress, Scorecard};
use super::suite::{Case, Stage, Suite};
use super::{Verdict, tester::Tester};
use crate::runner::{Language, Program};
use anyhow::Result;
use std::iter::once;
use std::time::Duration;

/// How programs are judged.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub suite: Suite,
    /// The one input to run in place of the suite.
    pub only: Option<&'a [i64]>,
    /// Without one, the problem's, stretched for a slow language.
    pub time_limit: Option<Duration>,
    /// In bytes.
    pub memory_limit: u64,
}

pub struct Assessment<'a> {
    pub rules: Rules<'a>,
    pub program: Program,
    pub time_limit: Duration,
    pub card: Scorecard,
    pub failure: Option<Failure>,
    /// The most telling first.
    pub findings: Vec<Finding>,
}

impl<'a> Assessment<'a> {
    pub fn of(program: Program, rules: Rules<'a>, on_progress: OnProgress) -> Result<Self> {
        let (suite, problem) = (rules.suite, rules.suite.problem);
        let usual = problem.facts().time_limit * program.language.map_or(1, Language::time_factor);
        let time_limit = rules.time_limit.unwrap_or(usual);
        let mut tester = Tester::new(problem, &program, time_limit, rules.memory_limit);

        let stages = match rules.only {
            Some(values) => vec![Box::new(once(Case::given(values))) as Stage],
            None => suite.stages(),
        };
        let (mut card, first_failure) = scoring::score(&mut tester, stages, on_progress)?;
        on_progress(0.9, "looking for faults");
        let failure = first_failure.map(|(case, it)| Failure::study(suite, &mut tester, case, it));
        let failure = failure.transpose()?;
        if let Some(failure) = &failure {
            card.count(&failure.attempt);
        }
        let findings = findings::find(suite, rules.only, &mut tester, &card, failure.as_ref())?;
        Ok(Assessment {
            rules,
            program,
            time_limit,
            card,
            failure,
            findings,
        })
    }

    pub fn verdict(&self) -> Verdict {
        let failure = self.failure.as_ref();
        failure.map_or(Verdict::Accepted, |failure| failure.attempt.verdict)
    }

    /// One input alone earns none.
    pub fn score(&self) -> Option<u32> {
        (self.rules.only.is_none()).then(|| self.card.score())
    }
}
