//! Building a batch of variants, and sifting them on a few inputs. Most are ruled out by one run.

use super::effort::{self, Effort};
use super::trials::{Closeness, LATE, RIGHT, Trial, Trials};
use crate::judge::Assessment;
use crate::program::{
    CompileError, Exit, Language, Limits, Program, Run, Runner, Source, Variant, Variants,
    run_in_turn,
};
use anyhow::Result;
use std::time::Duration;

/// A variant may take this many times as long to start as the unchanged program.
const START_MARGIN: u32 = 4;

/// The longest that the unchanged program is waited for, to learn how long it takes to start.
const LONGEST_START: Duration = Duration::from_millis(600);

/// Room in a variant's output besides twice the input. One that prints without end is stopped there.
const SPARE_OUTPUT: usize = 4 << 10;

/// A variant must come nearer on one of this many of the shortest failing trials, or on the longest.
const SHORTEST_FAILING: usize = 3;

/// How one program's variants are built and tried.
pub struct Screen<'a> {
    pub runner: &'a dyn Runner,
    /// The unchanged program.
    pub program: &'a dyn Program,
    pub assessment: &'a Assessment<'a>,
    pub source: &'a Source,
    pub trials: Trials,
    /// Whether the runner's batches serve for this program. If not, each variant gets a real build.
    pub is_batched: bool,
    /// How long a variant may take on a few values.
    pub start: Duration,
    /// What such a run is reckoned to take, if the program is slow to start. Otherwise zero.
    pub slow_start: Duration,
}

/// Variants that have been built.
pub struct Batch<'a> {
    screen: &'a Screen<'a>,
    variants: Box<dyn Variants + 'a>,
    count: usize,
}

/// What a change does to the program that it is made in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    DoesNotCompile,
    /// It fails what that program passes.
    Breaks,
    /// It comes no nearer on what that program fails.
    Nothing,
    /// It does better, and comes this near on each tiny trial.
    Helps(Vec<Closeness>),
    /// It passes all the tiny trials, but comes only this near on the medium one of this index.
    FailsMedium(usize, Closeness),
    Passes,
}

impl<'a> Screen<'a> {
    /// Tries the unchanged program as a batch of one, to learn whether batches serve and how long a
    /// start takes. Gives how near it comes on each tiny trial.
    pub fn calibrate(&mut self, is_sanitized: bool) -> Result<Vec<Closeness>> {
        self.start = LONGEST_START;
        let (mut closeness, mut start) = self.try_unchanged(is_sanitized)?;
        if self.is_batched && !self.is_like_the_real_program(&closeness)? {
            self.is_batched = false;
            (closeness, start) = self.try_unchanged(is_sanitized)?;
        }
        self.start = least_start(self.source.language).max(start * START_MARGIN);
        self.slow_start = effort::rounded_start(start);
        closeness.resize(self.trials.tiny.len(), LATE);
        Ok(closeness)
    }

    /// How near the unchanged program comes on each tiny trial, and its least time on one, which
    /// other work on the machine disturbs least.
    fn try_unchanged(&self, is_sanitized: bool) -> Result<(Vec<Closeness>, Duration)> {
        let batch = self.build_unchanged(is_sanitized)?;
        let tiny = Vec::from_iter(&self.trials.tiny);
        let runs = batch.runs(&[0], &tiny, &mut 0)?.remove(0);
        let ended = runs.iter().filter(|run| !run.exit.is_stopped());
        let least_time = ended.map(|run| run.time).min().unwrap_or_default();
        Ok((self.closeness(&tiny, &runs), least_time))
    }

    /// Whether the unchanged program works in a batch as it does alone, given how near it came there.
    fn is_like_the_real_program(&self, closeness: &[Closeness]) -> Result<bool> {
        if closeness.is_empty() || closeness.contains(&RIGHT) {
            return Ok(!closeness.is_empty());
        }
        // A batch stops at faults that the judged form gets away with, as the debug form does.
        for trial in self
            .trials
            .tiny
            .iter()
            .take(closeness.len().min(SHORTEST_FAILING))
        {
            let (input, limits) = (trial.input.as_bytes(), self.limits(&[trial]));
            let passes = |run: &Run| self.closeness(&[trial], std::slice::from_ref(run)) == [RIGHT];
            if passes(&self.program.run(input, limits)?)
                && self
                    .program
                    .debug(input, limits)?
                    .as_ref()
                    .is_none_or(passes)
            {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// What it costs to build this variant.
    pub fn effort_of(&self, variant: &Variant) -> Effort {
        match self.source.language {
            Language::Python => effort::of_building(Language::Python, variant),
            language if self.is_batched => effort::of_building(language, variant),
            _ => effort::OF_A_REAL_BUILD,
        }
    }

    /// Builds variants of the source `base`, and adds what that costs to `spent`.
    pub fn build(
        &self,
        base: &str,
        variants: &[Variant],
        is_sanitized: bool,
        spent: &mut Effort,
    ) -> Result<Batch<'_>> {
        let built: Box<dyn Variants> = if self.is_batched {
            let built = self.program.build_variants(base, variants, is_sanitized)?;
            built.unwrap_or_else(|| Box::new(OneByOne(variants.iter().map(|_| None).collect())))
        } else {
            let programs = variants.iter().map(|it| self.build_alone(&it.text));
            Box::new(OneByOne(programs.collect::<Result<_>>()?))
        };
        *spent += effort::of_a_batch(self.source.language);
        *spent += variants.iter().map(|it| self.effort_of(it)).sum::<Effort>();
        Ok(Batch {
            screen: self,
            variants: built,
            count: variants.len(),
        })
    }

    /// Builds the unchanged program as a batch of one.
    pub fn build_unchanged(&self, is_sanitized: bool) -> Result<Batch<'_>> {
        let unchanged = Variant {
            text: self.source.text.clone(),
            patches: Some(Vec::new()),
        };
        self.build(&self.source.text, &[unchanged], is_sanitized, &mut 0)
    }

    /// Builds `text` in the place of the source, as a judge would. `None` if it does not compile.
    pub fn build_alone(&self, text: &str) -> Result<Option<Box<dyn Program + 'a>>> {
        let changed = Source {
            text: text.to_owned(),
            ..self.source.clone()
        };
        match self.runner.build(&changed) {
            Ok(program) => Ok(Some(program)),
            Err(error) if error.is::<CompileError>() => Ok(None),
            Err(error) => Err(error),
        }
    }

    fn closeness(&self, trials: &[&Trial], runs: &[Run]) -> Vec<Closeness> {
        let problem = self.assessment.rules.suite.problem;
        let pairs = trials.iter().zip(runs);
        pairs
            .map(|(trial, run)| trial.closeness(problem, run))
            .collect()
    }

    /// The share of the time limit that the values of the longest trial may take. Variants are not
    /// optimised.
    fn time_for_values(&self, trials: &[&Trial]) -> Duration {
        let slowdown = match self.source.language {
            Language::Python | Language::Java => 1.5,
            _ => 6.0,
        };
        let suite = self.assessment.rules.suite;
        let longest = trials.iter().map(|it| it.values.len()).fold(0, usize::max);
        let share = longest as f64 / suite.max_n.max(suite.problem.facts().max_n) as f64;
        self.assessment.time_limit.mul_f64(slowdown * share)
    }

    /// Limits that suit the longest trial.
    fn limits(&self, trials: &[&Trial]) -> Limits {
        let longest = trials.iter().map(|it| it.input.len()).fold(0, usize::max);
        Limits {
            time: self.start + self.time_for_values(trials),
            memory: self.assessment.rules.memory_limit,
            stdout: 2 * longest + SPARE_OUTPUT,
            is_alone: false,
        }
    }
}

/// Each method adds what it costs to `spent`.
impl Batch<'_> {
    /// What each variant does to a program that comes this near on the tiny trials. If it passes
    /// them all, `failing` is the first trial that it fails.
    pub fn effects(
        &self,
        before: &[Closeness],
        failing: Option<&Trial>,
        spent: &mut Effort,
    ) -> Result<Vec<Effect>> {
        let Trials { tiny, medium } = &self.screen.trials;
        let mut effects = vec![None; self.count];
        // Runs the variants that have no effect yet, and gives each the one that it shows, if any.
        let mut sift = |trials: &[&Trial], effect_of: &dyn Fn(&[Closeness]) -> Option<Effect>| {
            let undecided = Vec::from_iter((0..self.count).filter(|&it| effects[it].is_none()));
            if undecided.is_empty() || trials.is_empty() {
                return anyhow::Ok(());
            }
            let results = self.closeness(&undecided, trials, spent)?;
            for (index, after) in undecided.into_iter().zip(results) {
                effects[index] = after.map_or(Some(Effect::DoesNotCompile), |it| effect_of(&it));
            }
            Ok(())
        };

        // The longest input that passes is the one that most changes break.
        if let Some(longest) = before.iter().rposition(|&it| it == RIGHT) {
            sift(&[&tiny[longest]], &|after| {
                (after != [RIGHT]).then_some(Effect::Breaks)
            })?;
        }
        let telling = telling_failures(before);
        sift(
            &Vec::from_iter(telling.iter().map(|&it| &tiny[it])),
            &|after| {
                let is_nearer = |(&index, &after): (&usize, &Closeness)| after > before[index];
                (!telling.iter().zip(after).any(is_nearer)).then_some(Effect::Nothing)
            },
        )?;
        if let Some(trial) = failing.filter(|trial| trial.is_quick()) {
            sift(&[trial], &|after| {
                (after != [RIGHT]).then_some(Effect::Nothing)
            })?;
        }
        sift(&Vec::from_iter(tiny), &|after| {
            effect_on_tiny_trials(before, after)
        })?;
        let passed_medium = failing.is_some_and(|trial| !trial.is_quick());
        sift(&Vec::from_iter(medium), &|after| {
            let index = after.iter().position(|&it| it != RIGHT)?;
            Some(match passed_medium {
                true => Effect::Breaks,
                false => Effect::FailsMedium(index, after[index]),
            })
        })?;
        Ok(Vec::from_iter(
            effects.into_iter().map(|it| it.unwrap_or(Effect::Passes)),
        ))
    }

    /// How near each of the variants at `indices` comes on each trial, if it compiled.
    pub fn closeness(
        &self,
        indices: &[usize],
        trials: &[&Trial],
        spent: &mut Effort,
    ) -> Result<Vec<Option<Vec<Closeness>>>> {
        let closeness_of = |runs: Vec<Run>| {
            let mut closeness = self.screen.closeness(trials, &runs);
            closeness.resize(trials.len(), LATE);
            (!runs.is_empty()).then_some(closeness)
        };
        Ok(self
            .runs(indices, trials, spent)?
            .into_iter()
            .map(closeness_of)
            .collect())
    }

    /// Whether the variant at `index` passes all of `trials`. Each has the time that suits its length.
    pub fn passes(&self, index: usize, trials: &[Trial], spent: &mut Effort) -> Result<bool> {
        for trial in trials {
            if self.closeness(&[index], &[trial], spent)? != [Some(vec![RIGHT])] {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// The runs of variants on `trials`, under limits that suit the longest.
    fn runs(
        &self,
        indices: &[usize],
        trials: &[&Trial],
        spent: &mut Effort,
    ) -> Result<Vec<Vec<Run>>> {
        let language = self.screen.source.language;
        let inputs = Vec::from_iter(trials.iter().map(|it| it.input.as_bytes()));
        let runs = self
            .variants
            .run(indices, &inputs, self.screen.limits(trials))?;

        let waiting = least_start(language).max(self.screen.slow_start * START_MARGIN)
            + self.screen.time_for_values(trials);
        let starting = effort::of_time(self.variants.reckoned_start().max(self.screen.slow_start));
        let effort_of = |(trial, run): (&&Trial, &Run)| match run.exit {
            Exit::OutOfTime => effort::of_time(waiting),
            _ => starting + effort::of_values(language, trial.values.len()),
        };
        let each = runs.iter().flat_map(|runs| trials.iter().zip(runs));
        *spent += effort::of_a_round_of_runs(language) + each.map(effort_of).sum::<Effort>();
        Ok(runs)
    }
}

/// The indices of the failing trials on which a change that helps is likeliest to show it: the
/// shortest, since each shows few faults, and the longest, since it shows all.
fn telling_failures(closeness: &[Closeness]) -> Vec<usize> {
    // Nothing is known of the trials after the first late one.
    let known = closeness.iter().position(|&it| it == LATE);
    let known = known.map_or(closeness.len(), |late| late + 1);
    let mut failing = Vec::from_iter((0..known).filter(|&it| closeness[it] != RIGHT));
    if failing.len() > SHORTEST_FAILING {
        failing.drain(SHORTEST_FAILING..failing.len() - 1);
    }
    failing
}

/// The effect of a change, unless it passes all the tiny trials.
fn effect_on_tiny_trials(before: &[Closeness], after: &[Closeness]) -> Option<Effect> {
    if after.iter().all(|&it| it == RIGHT) {
        return None;
    }
    let count = |from: &[Closeness], to: &[Closeness]| {
        let pairs = from.iter().zip(to);
        pairs
            .filter(|&(&from, &to)| from == RIGHT && to != RIGHT)
            .count()
    };
    let (broken, mended) = (count(before, after), count(after, before));
    // Two faults can cancel out on a few inputs, which then fail once one of them is mended.
    Some(if 2 * broken > mended {
        Effect::Breaks
    } else if after.iter().sum::<Closeness>() > before.iter().sum() {
        Effect::Helps(after.to_vec())
    } else {
        Effect::Nothing
    })
}

/// The least time that a variant is given to start. It is far more than a program needs for a few
/// values, so that noise cannot fail a right one. Many variants hang, so it must not be much more.
fn least_start(language: Language) -> Duration {
    Duration::from_millis(if language == Language::Java { 100 } else { 20 })
}

/// Variants that are each built as a program of its own.
struct OneByOne<'a>(Vec<Option<Box<dyn Program + 'a>>>);

impl Variants for OneByOne<'_> {
    fn run(&self, indices: &[usize], inputs: &[&[u8]], limits: Limits) -> Result<Vec<Vec<Run>>> {
        run_in_turn(indices, inputs, |index, input| {
            let program = self.0[index].as_ref();
            program.map(|it| it.run(input, limits)).transpose()
        })
    }
}
