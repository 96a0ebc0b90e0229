//! Running a program on its tests, and keeping the score.

use super::facts::Group;
use super::pacing::Pacing;
use super::suite::{Case, Origin, Stage};
use super::tester::{Attempt, Inputs, Tester};
use super::{Verdict, output};
use crate::parallel;
use anyhow::Result;
use std::iter::{from_fn, once};
use std::time::Duration;

/// A function that is told what share of the work is done, from 0 to 1, and what is being done now.
pub type OnProgress<'a> = &'a dyn Fn(f64, &str);

/// How a program did on its tests.
#[derive(Default)]
pub struct Scorecard {
    /// Each scoring group, with the verdict on its first failure.
    pub groups: Vec<(Group, Verdict)>,
    /// The number of tests that counted.
    pub tests: usize,
    /// The most time that any of them took.
    pub time: Duration,
    /// The most time that any of them took and passed.
    pub slowest_pass: Duration,
    /// The most memory that any of them took, in bytes.
    pub memory: u64,
    /// A warning on the first right output whose spacing a stricter judge would reject.
    pub layout: Option<String>,
    /// The attempt on each sample, if only the samples were run.
    pub samples: Vec<Attempt>,
    /// The attempt on the user's own input, if only that was run.
    pub given: Option<Attempt>,
}

/// A test that failed, and how.
pub struct FailedCase {
    pub case: Case,
    /// The attempt on that test, or on the smallest input if the program hangs even there.
    pub attempt: Attempt,
}

impl Scorecard {
    /// The points of the groups that have no failure, out of 100.
    pub fn score(&self) -> u32 {
        self.passing_groups().map(|group| group.points).sum()
    }

    /// Gives an attempt's verdict to each group that admits its input and has not failed yet.
    pub fn count_in_groups(&mut self, attempt: &Attempt) {
        for (group, verdict) in &mut self.groups {
            if *verdict == Verdict::Accepted && group.limit.admits(&attempt.values) {
                *verdict = attempt.verdict;
            }
        }
    }

    fn passing_groups(&self) -> impl Iterator<Item = Group> {
        self.groups
            .iter()
            .filter(|(_, verdict)| *verdict == Verdict::Accepted)
            .map(|&(group, _)| group)
    }

    /// Whether failing on `values` would lose a group that has passed so far.
    fn can_cost_points(&self, values: &[i64]) -> bool {
        self.passing_groups().any(|it| it.limit.admits(values))
    }

    fn add(&mut self, attempt: &Attempt) {
        self.tests += 1;
        self.count_in_groups(attempt);
        self.time = self.time.max(attempt.run.time);
        self.memory = self.memory.max(attempt.run.memory);
        if attempt.verdict == Verdict::Accepted {
            self.slowest_pass = self.slowest_pass.max(attempt.run.time);
        }
    }
}

/// Runs each test that can still cost points. Gives the scorecard, and the first test that failed.
///
/// Several tests run at once, but they are counted in order. One that turns out to be needless is
/// dropped, so the result is that of running them one at a time.
pub fn score(
    tester: &Tester,
    inputs: Inputs,
    on_progress: OnProgress,
) -> Result<(Scorecard, Option<FailedCase>)> {
    let problem = tester.problem();
    let groups = problem.facts().groups.iter();
    let mut card = Scorecard {
        groups: groups.map(|&group| (group, Verdict::Accepted)).collect(),
        ..Scorecard::default()
    };
    let mut first_failure = None;

    let runs_all = inputs == Inputs::Samples;
    let is_needed = |card: &Scorecard, case: &Case| {
        runs_all || card.can_cost_points(&case.values) && !tester.has_passed(&case.values)
    };
    let pacing = Pacing::new(tester);
    let run_test = |(progress, case, turn): (f64, Case, _)| {
        let (attempt, turn) = pacing.attempt(&case.values, turn);
        (progress, case, attempt, turn)
    };
    let mut tests = with_progress(stages(tester, inputs));
    parallel::with_workers(tester.jobs, run_test, |workers| {
        while runs_all || card.score() > 0 {
            let ready = from_fn(|| {
                if pacing.must_wait() {
                    return None;
                }
                let (progress, case) = tests.find(|(_, case)| is_needed(&card, case))?;
                let turn = pacing.turn_for(&case.values);
                Some((progress, case, turn))
            });
            let Some((progress, case, attempt, turn)) = workers.next_result(ready) else {
                break;
            };
            pacing.finish(turn);
            if !is_needed(&card, &case) {
                continue;
            }
            let attempt = attempt?;
            let attempt = match hang_on_smallest_input(tester, inputs, &attempt)? {
                Some(hang) => hang,
                None => tester.settle(attempt)?,
            };
            card.add(&attempt);
            on_progress(
                progress,
                &format!("test {}, on {}", card.tests, describe(&case)),
            );
            match inputs {
                Inputs::Samples => card.samples.push(attempt.clone()),
                Inputs::Given(_) => card.given = Some(attempt.clone()),
                Inputs::Suite => {}
            }
            if attempt.verdict != Verdict::Accepted {
                first_failure.get_or_insert(FailedCase { case, attempt });
            } else if card.layout.is_none() {
                card.layout = output::layout_warning(problem, &attempt.run.stdout);
            }
        }
        Ok((card, first_failure))
    })
}

/// If `attempt` ran out of time on a short test, and the program does not end on the smallest input
/// either: the attempt on that one. It fails every group at once, and cannot be shrunk.
fn hang_on_smallest_input(
    tester: &Tester,
    inputs: Inputs,
    attempt: &Attempt,
) -> Result<Option<Attempt>> {
    const SMALLEST: &[i64] = &[1];
    if inputs != Inputs::Suite || !attempt.hangs() || tester.has_passed(SMALLEST) {
        return Ok(None);
    }
    let smallest = tester.attempt_alone(SMALLEST)?;
    Ok(smallest.hangs().then_some(smallest))
}

/// The cases to run, in stages by which progress is counted.
fn stages(tester: &Tester, inputs: Inputs) -> Vec<Stage> {
    match inputs {
        Inputs::Suite => tester.suite.stages(),
        Inputs::Samples => vec![Box::new(tester.suite.samples())],
        Inputs::Given(values) => vec![Box::new(once(Case::given(values)))],
    }
}

/// Each case, with the share of the work that is done when its stage starts. Looking for faults
/// afterwards counts as one more stage.
fn with_progress(stages: Vec<Stage>) -> impl Iterator<Item = (f64, Case)> {
    let share = 1.0 / (stages.len() + 1) as f64;
    let numbered = stages.into_iter().enumerate();
    numbered.flat_map(move |(done, stage)| stage.map(move |case| (done as f64 * share, case)))
}

fn describe(case: &Case) -> String {
    match case.origin {
        Origin::Sample(number) => format!("sample {number}"),
        _ => format!("a list of length {}", case.values.len()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::failure::Failure;
    use crate::judge::{Rules, format};
    use crate::problems::DICTATOR;
    use crate::program::{Description, Exit, Limits, Program, Run};
    use std::sync::Mutex;

    /// A right program that takes so many seconds at each length.
    struct SlowProgram {
        description: Description,
        seconds: fn(f64) -> f64,
        /// For each run that had to be stopped, its length and whether it ran alone.
        waits: Mutex<Vec<(usize, bool)>>,
    }

    impl Program for SlowProgram {
        fn description(&self) -> &Description {
            &self.description
        }

        fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
            let words = str::from_utf8(input)?.split_whitespace().skip(1);
            let values: Vec<i64> = words.map(str::parse).collect::<Result<_, _>>()?;
            let time = Duration::from_secs_f64((self.seconds)(values.len() as f64));
            let mut run = Run {
                time: time.min(limits.time),
                had_company: !limits.is_alone,
                stdout: format::answer(&DICTATOR.answer(&values)).into_bytes(),
                ..Run::default()
            };
            if time > limits.time {
                run.exit = Exit::OutOfTime;
                let wait = (values.len(), limits.is_alone);
                self.waits.lock().unwrap().push(wait);
            }
            Ok(run)
        }
    }

    /// The score with two jobs, and the runs that were stopped until the failure was shrunk.
    fn score_and_waits(seconds: fn(f64) -> f64) -> (u32, Vec<(usize, bool)>) {
        let program = SlowProgram {
            description: Description::default(),
            seconds,
            waits: Mutex::default(),
        };
        let tester = Tester::new(&program, Rules::usual(DICTATOR), 2);
        let (card, failed) = score(&tester, Inputs::Suite, &|_, _| {}).unwrap();
        Failure::investigate(&tester, failed.unwrap(), Inputs::Suite).unwrap();
        (card.score(), program.waits.into_inner().unwrap())
    }

    #[test]
    fn a_program_that_always_hangs_is_tried_alone_just_once() {
        let (score, waits) = score_and_waits(|_| 99.0);
        assert_eq!(score, 0);
        assert!(waits.len() <= 3, "{waits:?}");
        let alone = Vec::from_iter(waits.into_iter().filter(|&(_, is_alone)| is_alone));
        assert_eq!(alone, [(1, true)]);
    }

    #[test]
    fn a_program_that_is_seen_to_be_slow_waits_out_one_long_test() {
        let (score, waits) = score_and_waits(|n| (n / 7000.0).powi(2));
        assert_eq!((score, waits), (45, vec![(200_000, true)]));
    }
}
