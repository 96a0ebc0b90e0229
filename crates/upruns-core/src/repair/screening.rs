//! Sifting drafts on a few inputs. Nearly all fail the first, so few need a real build.

use super::effort::{self, Effort};
use crate::judge::failure::Failure;
use crate::judge::findings::Kind;
use crate::judge::suite::{Case, Origin};
use crate::judge::{Assessment, Verdict, check, format};
use crate::program::{
    CompileError, Draft, Drafts, Exit, Language, Limits, Patch, Program, Run, Runner, Source,
};
use anyhow::Result;
use std::time::Duration;

/// An input of up to this many values takes no longer than the program's start.
const SHORT_N: usize = 2_000;

/// The lengths of the inputs that follow the samples. A long list shows most faults at once, but
/// the short ones tell which wrong drafts came nearest.
const TRIAL_LENGTHS: [usize; 9] = [1, 5, 6, 8, 12, 20, 50, 150, 400];

/// The length at which every shape of input is tried.
const EVERY_SHAPE_N: usize = 100;

/// A program that is too slow is first tried on this fraction of its input. A quadratic one is
/// late even there, and is found out that much sooner.
const FRACTION_FOR_SLOWNESS: usize = 8;

/// A draft may take this many times as long to start as the unchanged program.
const START_MARGIN: u32 = 3;

/// The longest that the unchanged program is waited for, to learn how long it takes to start.
const LONGEST_START: Duration = Duration::from_millis(600);

/// Room in a draft's output besides twice the answer. A draft that prints without end is stopped there.
const SPARE_OUTPUT: usize = 4 << 10;

/// An input, and its right answer.
pub struct Trial {
    pub values: Vec<i64>,
    input: String,
    answer: Vec<Vec<i64>>,
}

/// How one program's drafts are built and tried.
pub struct Screen<'a> {
    runner: &'a dyn Runner,
    /// The unchanged program.
    program: &'a dyn Program,
    assessment: &'a Assessment<'a>,
    source: &'a Source,
    /// Whether the fault may show only under sanitizers.
    is_sanitized: bool,
    /// Every draft is run on these until it fails one.
    pub short_trials: Vec<Trial>,
}

/// Drafts that have been built and run on the short trials.
pub struct Batch<'a> {
    /// The built drafts, and after them the unchanged source.
    drafts: Box<dyn Drafts + 'a>,
    /// How long any of them may take to start.
    start: Duration,
    /// For each draft, how many of the short trials it passed before it failed one.
    pub trials_passed: Vec<usize>,
    pub effort: Effort,
}

impl<'a> Screen<'a> {
    /// Chooses the short trials: the failing input if it is short, the samples, and assorted lists.
    pub fn new(
        runner: &'a dyn Runner,
        program: &'a dyn Program,
        assessment: &'a Assessment,
        source: &'a Source,
        failure: &Failure,
    ) -> Self {
        let suite = assessment.rules.suite;
        let hidden_faults = [Kind::OutOfBounds, Kind::Overflow, Kind::MissingReturn];
        let mut screen = Screen {
            runner,
            program,
            assessment,
            source,
            is_sanitized: matches!(source.language, Language::C | Language::Cpp)
                && assessment
                    .findings
                    .iter()
                    .any(|it| hidden_faults.contains(&it.kind)),
            short_trials: Vec::new(),
        };
        let assorted = suite
            .assorted(TRIAL_LENGTHS.into_iter())
            .take(TRIAL_LENGTHS.len());
        let mut inputs: Vec<Vec<i64>> = suite
            .samples()
            .chain(assorted)
            .map(|case| case.values)
            .collect();
        let failing = &failure.attempt.values;
        if failing.len() <= SHORT_N {
            // Few drafts get past the failing input, so those can be tried on much more.
            inputs.extend(suite.every_shape([EVERY_SHAPE_N]).map(|case| case.values));
            inputs.retain(|values| values != failing);
            // The failing input comes first, since it rules out most drafts. But where the program
            // hangs, so do most drafts, and waiting for them is costly: then it comes last.
            let hangs = failure.attempt.verdict == Verdict::TimeLimit;
            inputs.insert(if hangs { inputs.len() } else { 0 }, failing.clone());
        }
        screen.short_trials = inputs.into_iter().map(|it| screen.trial(it)).collect();
        screen
    }

    /// The trial with these values as its input.
    pub fn trial(&self, values: Vec<i64>) -> Trial {
        Trial {
            input: format::input(&values),
            answer: self.assessment.rules.suite.problem.answer(&values),
            values,
        }
    }

    /// What the drafts that pass the short trials are run on next: the rest of what the program fails.
    pub fn further_trials(&self, failure: &Failure) -> Vec<Trial> {
        let failing = &failure.attempt.values;
        let mut inputs = Vec::new();
        if failing.len() > SHORT_N {
            if let (Verdict::TimeLimit, Origin::Shape(shape, seed)) =
                (failure.attempt.verdict, failure.generated.origin)
            {
                inputs.push(
                    Case::generated(shape, failing.len() / FRACTION_FOR_SLOWNESS, seed).values,
                );
            }
            inputs.push(failing.clone());
        }
        if failure.first.values != *failing {
            inputs.push(failure.first.values.clone());
        }
        inputs.into_iter().map(|it| self.trial(it)).collect()
    }

    /// Builds the drafts, and runs each on the short trials until it fails one.
    pub fn run_short_trials(&self, drafts: Vec<Draft>) -> Result<Batch<'a>> {
        let mut batch = self.build(drafts)?;
        let count = batch.trials_passed.len();
        let mut passing: Vec<usize> = (0..count).collect();
        for trial in &self.short_trials {
            if passing.is_empty() {
                break;
            }
            let (still_passing, effort) = self.run(&batch, &passing, trial)?;
            passing = still_passing;
            batch.effort += effort;
            for &index in &passing {
                batch.trials_passed[index] += 1;
            }
        }
        Ok(batch)
    }

    /// Those of the drafts at `indices` that pass a trial, and what it took to find that out.
    pub fn run(
        &self,
        batch: &Batch,
        indices: &[usize],
        trial: &Trial,
    ) -> Result<(Vec<usize>, Effort)> {
        let language = self.source.language;
        let time_for_values = self.time_for(trial.values.len());
        let limits = self.limits(trial, batch.start + time_for_values);
        let runs = batch.drafts.run(indices, trial.input.as_bytes(), limits)?;
        let mut passing = Vec::new();
        let mut effort = 0;
        for (&index, run) in indices.iter().zip(runs) {
            let Some(run) = run else {
                continue;
            };
            effort += match run.exit {
                Exit::OutOfTime => effort::of_waiting(least_start(language) + time_for_values),
                _ => effort::of_running(language, trial.values.len(), self.is_sanitized),
            };
            let problem = self.assessment.rules.suite.problem;
            if run.exit == Exit::Success
                && check::output_equals(problem, &trial.answer, &run.stdout)
            {
                passing.push(index);
            }
        }
        Ok((passing, effort))
    }

    /// The source as a draft, which shows how long the others should take to start.
    fn unchanged(&self) -> Draft {
        Draft {
            text: self.source.text.clone(),
            patch: Some(Patch {
                starts: Vec::new(),
                scope_end: None,
                text: String::new(),
            }),
        }
    }

    /// Builds the drafts as one batch, in the runner's cheap way if it has one.
    fn build(&self, mut drafts: Vec<Draft>) -> Result<Batch<'a>> {
        let language = self.source.language;
        drafts.push(self.unchanged());
        let mut effort = drafts
            .iter()
            .map(|it| effort::of_building(language, it))
            .sum();
        let built = match self.program.build_drafts(&drafts, self.is_sanitized)? {
            Some(built) => built,
            None => {
                // Real builds by a compiler are so dear that the budget allows only the first few.
                if language != Language::Python {
                    let affordable = effort::FOR_SINGLE_CHANGES / effort::OF_A_REAL_BUILD;
                    let unchanged = drafts.len() - 1;
                    drafts.drain(affordable.min(unchanged)..unchanged);
                    effort = drafts.len() * effort::OF_A_REAL_BUILD;
                }
                Box::new(OneByOne::build(self.runner, self.source, &drafts)?)
            }
        };
        let unchanged = drafts.len() - 1;
        Ok(Batch {
            start: self.time_to_start(&*built, unchanged)?,
            drafts: built,
            trials_passed: vec![0; unchanged],
            effort,
        })
    }

    /// How long a draft may take on a few values, going by the one at `unchanged`.
    fn time_to_start(&self, drafts: &dyn Drafts, unchanged: usize) -> Result<Duration> {
        let least = least_start(self.source.language);
        let simplest = self.trial(vec![1]);
        let limits = self.limits(&simplest, LONGEST_START);
        // The first run also loads what the later ones share.
        let mut runs = drafts.run(&[unchanged; 2], simplest.input.as_bytes(), limits)?;
        Ok(match runs.pop().flatten() {
            Some(run) if !run.exit.is_stopped() => least.max(run.time * START_MARGIN),
            _ => least * START_MARGIN,
        })
    }

    /// The share of the time limit that `n` values may take. Drafts are not optimised.
    fn time_for(&self, n: usize) -> Duration {
        let slowdown = match self.source.language {
            Language::Python | Language::Java => 1.5,
            Language::C | Language::Cpp if !self.is_sanitized => 3.0,
            _ => 6.0,
        };
        let share = n as f64 / self.assessment.rules.suite.max_n as f64;
        self.assessment
            .time_limit
            .mul_f64(slowdown * share.min(1.0))
    }

    fn limits(&self, trial: &Trial, time: Duration) -> Limits {
        Limits {
            time,
            memory: self.assessment.rules.memory_limit,
            stdout: 2 * trial.input.len() + SPARE_OUTPUT,
            is_alone: false,
        }
    }
}

/// The least time that a draft is given to start. It is far more than a program needs for a few
/// values, so that noise cannot fail a right draft.
fn least_start(language: Language) -> Duration {
    Duration::from_millis(if language == Language::Java { 150 } else { 40 })
}

/// Drafts of a runner that has no cheaper way than to build each as a program of its own.
struct OneByOne<'a>(Vec<Option<Box<dyn Program + 'a>>>);

impl<'a> OneByOne<'a> {
    fn build(runner: &'a dyn Runner, source: &Source, drafts: &[Draft]) -> Result<Self> {
        let programs = drafts
            .iter()
            .map(|draft| build_changed(runner, source, &draft.text));
        Ok(OneByOne(programs.collect::<Result<_>>()?))
    }
}

impl Drafts for OneByOne<'_> {
    fn run(&self, indices: &[usize], input: &[u8], limits: Limits) -> Result<Vec<Option<Run>>> {
        let run = |&index: &usize| match &self.0[index] {
            Some(program) => program.run(input, limits).map(Some),
            None => Ok(None),
        };
        indices.iter().map(run).collect()
    }
}

/// Builds `text` in the place of `source`. `None` if it does not compile.
pub fn build_changed<'a>(
    runner: &'a dyn Runner,
    source: &Source,
    text: &str,
) -> Result<Option<Box<dyn Program + 'a>>> {
    let changed = Source {
        text: text.to_owned(),
        ..source.clone()
    };
    match runner.build(&changed) {
        Ok(program) => Ok(Some(program)),
        Err(error) if error.is::<CompileError>() => Ok(None),
        Err(error) => Err(error),
    }
}
