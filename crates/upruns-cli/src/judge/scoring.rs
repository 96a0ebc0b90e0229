//! Scoring a program on a run of cases.

use super::facts::Group;
use super::suite::{Case, Stage};
use super::tester::{Attempt, Tester};
use super::{Verdict, layout};
use anyhow::Result;
use std::time::Duration;

/// Hears what share of the work is done, and what is being done now.
pub type OnProgress<'a> = &'a dyn Fn(f64, &str);

#[derive(Default)]
pub struct Scorecard {
    /// Each scoring group, with the verdict on its first failure.
    pub groups: Vec<(Group, Verdict)>,
    /// The number of cases that were run.
    pub tests: usize,
    /// The most that any of them took.
    pub time: Duration,
    pub memory: u64,
    /// What a stricter judge would hold against the first right output that it would reject.
    pub layout: Option<String>,
}

impl Scorecard {
    pub fn score(&self) -> u32 {
        self.standing().map(|group| group.points).sum()
    }

    /// The groups that no failure has touched.
    fn standing(&self) -> impl Iterator<Item = Group> {
        let standing = self.groups.iter().filter(|g| g.1 == Verdict::Accepted);
        standing.map(|&(group, _)| group)
    }

    /// An input counts in every group that admits it.
    pub fn count(&mut self, attempt: &Attempt) {
        for (group, verdict) in &mut self.groups {
            if *verdict == Verdict::Accepted && group.limit.admits(&attempt.values) {
                *verdict = attempt.verdict;
            }
        }
    }
}

/// Runs each case that can still cost points. Gives the first that fails, too.
pub fn score(
    tester: &mut Tester,
    stages: Vec<Stage>,
    on_progress: OnProgress,
) -> Result<(Scorecard, Option<(Case, Attempt)>)> {
    let groups = tester.problem.facts().groups.iter();
    let mut card = Scorecard {
        groups: groups.map(|&group| (group, Verdict::Accepted)).collect(),
        ..Scorecard::default()
    };
    let mut first_failure = None;
    let share = 1.0 / (stages.len() + 1) as f64;
    for (done, stage) in (0..).zip(stages) {
        for case in stage {
            if card.score() == 0 {
                return Ok((card, first_failure));
            }
            let matters = card.standing().any(|g| g.limit.admits(&case.values));
            if !matters || tester.has_passed(&case.values) {
                continue;
            }
            card.tests += 1;
            let doing = format!("test {}, {}", card.tests, case.name());
            on_progress(f64::from(done) * share, &doing);
            let attempt = tester.judge(&case.values)?;
            card.count(&attempt);
            card.time = card.time.max(attempt.run.time);
            card.memory = card.memory.max(attempt.run.memory);
            if attempt.verdict != Verdict::Accepted {
                first_failure.get_or_insert((case, attempt));
            } else if card.layout.is_none() {
                card.layout = layout::warning(tester.problem, &attempt.run.stdout);
            }
        }
    }
    Ok((card, first_failure))
}
