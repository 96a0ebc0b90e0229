//! A test run: score a program on the suite, then shrink its first failure and name the mistake.

use super::failure::Failure;
use super::tester::{Attempt, Tester};
use crate::judge::Verdict;
use crate::judge::facts::Group;
use crate::judge::suite::{Case, Suite};
use anyhow::Result;
use indicatif::ProgressBar;
use std::time::{Duration, Instant};

/// More further cases than the fastest program gets through in a stage. It ends a stage early
/// whose cases are all skipped.
const MOST_FURTHER: usize = 10_000;

/// Until a run has made this many tests, a stage may last three times as long. So a compiled
/// program meets every permutation of six cats even on a busy machine.
const FEW_TESTS: usize = 900;

/// What a test run found.
pub struct Scorecard {
    /// Each scoring group, with the verdict on its first failure.
    pub groups: Vec<(Group, Verdict)>,
    /// The number of the suite's cases that were run.
    pub tests: usize,
    /// The most that any of them took.
    pub time: Duration,
    pub memory: u64,
    pub failure: Option<Failure>,
}

impl Scorecard {
    pub fn verdict(&self) -> Verdict {
        let failure = self.failure.as_ref();
        failure.map_or(Verdict::Accepted, |failure| failure.attempt.verdict)
    }

    pub fn score(&self) -> u32 {
        self.standing().map(|group| group.points).sum()
    }

    /// The groups that no failure has touched.
    fn standing(&self) -> impl Iterator<Item = Group> {
        let standing = self.groups.iter().filter(|g| g.1 == Verdict::Accepted);
        standing.map(|&(group, _)| group)
    }

    /// An input counts in every group that admits it.
    fn count(&mut self, attempt: &Attempt) {
        for (group, verdict) in &mut self.groups {
            if *verdict == Verdict::Accepted && group.limit.admits(&attempt.values) {
                *verdict = attempt.verdict;
            }
        }
    }
}

pub fn run(suite: Suite, tester: &mut Tester, progress: &ProgressBar) -> Result<Scorecard> {
    let groups = suite.problem.facts().groups.iter();
    let mut card = Scorecard {
        groups: groups.map(|&group| (group, Verdict::Accepted)).collect(),
        tests: 0,
        time: Duration::ZERO,
        memory: 0,
        failure: None,
    };
    let mut first_failure: Option<(Case, Attempt)> = None;
    let stages = suite.stages();
    progress.set_length(stages.len() as u64);
    'stages: for stage in stages {
        let further = for_about(stage.further_time, card.tests, stage.further);
        for case in stage.required.chain(further) {
            if card.score() == 0 {
                break 'stages;
            }
            let matters = card.standing().any(|g| g.limit.admits(&case.values));
            if !matters || tester.has_passed(&case.values) {
                continue;
            }
            card.tests += 1;
            let (number, name) = (card.tests, case.name());
            progress.set_message(format!("{}: test {number}, {name}", stage.name));
            let attempt = tester.judge(&case.values)?;
            card.count(&attempt);
            card.time = card.time.max(attempt.run.time);
            card.memory = card.memory.max(attempt.run.memory);
            if attempt.verdict != Verdict::Accepted {
                first_failure.get_or_insert((case, attempt));
            }
        }
        progress.inc(1);
    }
    if let Some((case, attempt)) = first_failure {
        progress.set_message(format!("shrinking {}", case.name()));
        let failure = Failure::study(suite, tester, case, attempt)?;
        card.count(&failure.attempt);
        card.failure = Some(failure);
    }
    Ok(card)
}

/// The first `cases`, for as long as `time` lasts once they are begun.
fn for_about(
    time: Duration,
    tests_so_far: usize,
    cases: impl Iterator<Item = Case>,
) -> impl Iterator<Item = Case> {
    let mut started = None;
    cases.zip(0..MOST_FURTHER).map_while(move |(case, taken)| {
        let allowed = if tests_so_far + taken < FEW_TESTS {
            time * 3
        } else {
            time
        };
        (started.get_or_insert_with(Instant::now).elapsed() < allowed).then_some(case)
    })
}
