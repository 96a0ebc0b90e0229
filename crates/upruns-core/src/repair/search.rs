//! Trying the changes in order until one is proved or the effort is spent.

use super::candidate::Candidate;
use super::change::Subject;
use super::effort::{self, Effort};
use super::hazards::{self, Hazard};
use super::proof::{Proof, prove};
use super::ranking::{Seen, Symptoms, ranked};
use super::screening::{Batch, Screen, Trial};
use crate::judge::{Assessment, OnProgress};
use crate::parallel;
use crate::program::{Language, Runner, Source};
use crate::syntax::Code;
use anyhow::{Context, Result};
use std::cmp::Reverse;

/// The most single changes that are tried, however cheap they are.
const MOST_CANDIDATES: usize = 5_000;

/// The most drafts in a batch, so that a likely change need not wait for many unlikely ones.
const MOST_IN_BATCH: usize = 250;

/// Python has no compiler to start, so its batches begin this small and double. The change that
/// works is often among the first.
const MOST_IN_FIRST_PYTHON_BATCH: usize = 16;

/// How many of the changes that came nearest get a second change beside them, and how many each.
const NEAR_MISSES: usize = 4;
const SECOND_CHANGES: usize = 250;

/// A change came near if it passes at least this many of the short trials. Fewer may be luck.
const NEAR_TRIALS: usize = 3;

/// The result of looking for a change that mends a program.
pub struct Search {
    pub outcome: Outcome,
    /// How many changes were tried, up to and with the one that worked.
    pub tried: usize,
}

/// How a search ended.
pub enum Outcome {
    /// The program needs no change.
    Passes,
    /// It is not safe to run changed forms of it.
    Refused(Hazard),
    /// A change was found and proved.
    Lead(Lead),
    /// None of the changes that were tried works.
    NoLead,
}

/// A change that makes every test pass.
pub struct Lead {
    /// In the student's source, from 1.
    pub line: usize,
    /// The whole changed program.
    pub source: String,
}

/// Looks for a small change that makes the program of `assessment` pass all tests.
///
/// Results are used in the order of the changes, so any number of jobs finds the same one.
pub fn search(
    runner: &dyn Runner,
    assessment: &Assessment,
    on_progress: OnProgress,
) -> Result<Search> {
    let untried = |outcome| Ok(Search { outcome, tried: 0 });
    let Some(failure) = &assessment.failure else {
        return untried(Outcome::Passes);
    };
    let source = assessment
        .program
        .source
        .as_ref()
        .context("a hint needs the program's source")?;
    let subject = Subject::new(Code::parse(&source.text, source.language));
    if !assessment.program.is_confined
        && let Some(hazard) = hazards::find(&subject.code)
    {
        return untried(Outcome::Refused(hazard));
    }
    on_progress(0.0, "building");
    let program = runner.build(source)?;
    let screen = Screen::new(runner, &*program, assessment, source, failure);
    let mut searcher = Searcher {
        runner,
        assessment,
        source,
        screen: &screen,
        on_progress,
        further_trials: screen.further_trials(failure),
        near_misses: Vec::new(),
        tried: 0,
        spent: 0,
    };
    let symptoms = Symptoms::of(assessment);
    let mut seen = Seen::default();
    let singles = single_changes(&subject, &symptoms).filter(|it| seen.is_new(it));
    let mut lead = searcher.try_all(singles.take(MOST_CANDIDATES), effort::FOR_SINGLE_CHANGES)?;
    if lead.is_none() {
        let mut pairs = Vec::new();
        for first in searcher.nearest() {
            let seconds = second_changes(&subject.code, &first)
                .into_iter()
                .filter(|it| seen.is_new(it));
            pairs.extend(seconds.take(SECOND_CHANGES));
        }
        lead = searcher.try_all(pairs.into_iter(), searcher.spent + effort::FOR_PAIRS)?;
    }
    Ok(Search {
        outcome: lead.map_or(Outcome::NoLead, Outcome::Lead),
        tried: searcher.tried,
    })
}

pub(super) fn single_changes(
    subject: &Subject,
    symptoms: &Symptoms,
) -> impl Iterator<Item = Candidate> {
    let code = &subject.code;
    let changes = ranked(subject, symptoms).into_iter();
    changes.filter_map(|change| Candidate::new(code, change.edit, code.line(change.focus)))
}

/// `first`, with each further change that keeps the two within the limit on lines.
fn second_changes(code: &Code, first: &Candidate) -> Vec<Candidate> {
    let changed = Subject::new(Code::parse(&first.draft.text, code.language));
    let changes = ranked(&changed, &Symptoms::default()).into_iter();
    let pairs = changes
        .filter_map(|second| Candidate::new(code, first.followed_by(&second.edit), first.line));
    pairs.take(2 * SECOND_CHANGES).collect()
}

/// The state of one search.
struct Searcher<'a> {
    runner: &'a dyn Runner,
    assessment: &'a Assessment<'a>,
    source: &'a Source,
    screen: &'a Screen<'a>,
    on_progress: OnProgress<'a>,
    /// The inputs for drafts that pass the short trials. Each input that a proof fails on joins
    /// them.
    further_trials: Vec<Trial>,
    /// Changes that failed late, each with the number of short trials that it passed.
    near_misses: Vec<(usize, Candidate)>,
    tried: usize,
    spent: Effort,
}

impl Searcher<'_> {
    /// The first of `candidates` that is proved before the effort in all reaches `budget`.
    fn try_all(
        &mut self,
        mut candidates: impl Iterator<Item = Candidate>,
        budget: Effort,
    ) -> Result<Option<Lead>> {
        let language = self.source.language;
        let mut most_in_batch = match language {
            Language::Python => MOST_IN_FIRST_PYTHON_BATCH,
            _ => MOST_IN_BATCH,
        };
        let mut batches = std::iter::from_fn(|| {
            let mut batch = Vec::new();
            let mut building = 0;
            while building < effort::FOR_A_BATCH
                && batch.len() < most_in_batch
                && let Some(candidate) = candidates.next()
            {
                building += effort::of_building(language, &candidate.draft);
                batch.push(candidate);
            }
            most_in_batch = MOST_IN_BATCH.min(2 * most_in_batch);
            (!batch.is_empty()).then_some(batch)
        });
        let screen = self.screen;
        let sift = |candidates: Vec<Candidate>| {
            let batch =
                screen.run_short_trials(candidates.iter().map(|it| it.draft.clone()).collect());
            (candidates, batch)
        };
        parallel::with_workers(self.runner.jobs(), sift, |workers| {
            self.show_progress("trying small changes");
            while self.spent < budget
                && let Some((candidates, batch)) = workers.next_result(&mut batches)
            {
                if let Some(lead) = self.follow_up(candidates, &batch?, budget)? {
                    return Ok(Some(lead));
                }
                self.show_progress(&format!("{} small changes tried", self.tried));
            }
            Ok(None)
        })
    }

    /// Takes the drafts that passed the short trials through the further ones and the proof.
    fn follow_up(
        &mut self,
        candidates: Vec<Candidate>,
        batch: &Batch,
        budget: Effort,
    ) -> Result<Option<Lead>> {
        let all_trials = self.screen.short_trials.len();
        let survivors =
            (0..batch.trials_passed.len()).filter(|&it| batch.trials_passed[it] == all_trials);
        let mut survivors: Vec<usize> = survivors.collect();
        while let Some(position) =
            self.first_to_pass_further_trials(batch, &mut survivors, budget)?
        {
            let candidate = &candidates[position];
            if self.is_proved(candidate)? {
                self.tried += position + 1;
                return Ok(Some(Lead {
                    line: candidate.line,
                    source: candidate.draft.text.clone(),
                }));
            }
        }
        self.spent += batch.effort;
        // Those that the budget left no room for were not tried.
        self.tried += batch.trials_passed.len() - survivors.len();
        let scored = batch.trials_passed.iter().copied().zip(candidates);
        self.near_misses
            .extend(scored.filter(|(passed, _)| *passed >= NEAR_TRIALS));
        Ok(None)
    }

    /// Takes drafts from the front of `survivors` until one passes, or the budget is spent.
    fn first_to_pass_further_trials(
        &mut self,
        batch: &Batch,
        survivors: &mut Vec<usize>,
        budget: Effort,
    ) -> Result<Option<usize>> {
        let screen = self.screen;
        let trials = &self.further_trials;
        let run_trials = |index: usize| {
            let mut spent = 0;
            for trial in trials {
                let (passing, effort) = screen.run(batch, &[index], trial)?;
                spent += effort;
                if passing.is_empty() {
                    return anyhow::Ok((false, spent));
                }
            }
            Ok((true, spent))
        };
        let mut waiting = survivors.clone().into_iter();
        parallel::with_workers(self.runner.jobs(), run_trials, |workers| {
            while self.spent < budget
                && let Some(result) = workers.next_result(&mut waiting)
            {
                let (passes, effort) = result?;
                self.spent += effort;
                let index = survivors.remove(0);
                if passes {
                    return Ok(Some(index));
                }
            }
            Ok(None)
        })
    }

    /// Whether a candidate passes the proof. If not, the input that it fails becomes a further
    /// trial.
    fn is_proved(&mut self, candidate: &Candidate) -> Result<bool> {
        let known = self.screen.short_trials.iter().chain(&self.further_trials);
        let known: Vec<&Trial> = known.collect();
        let on_progress =
            |_, doing: &str| self.show_progress(&format!("checking a change: {doing}"));
        on_progress(0.0, "building");
        match prove(
            self.runner,
            self.assessment,
            self.source,
            &candidate.draft.text,
            &known,
            &on_progress,
        )? {
            Proof::Holds => Ok(true),
            Proof::Fails { input, effort } => {
                self.spent += effort;
                self.further_trials
                    .extend(input.map(|values| self.screen.trial(values)));
                Ok(false)
            }
        }
    }

    /// The failed changes that passed the most trials.
    fn nearest(&mut self) -> Vec<Candidate> {
        let mut scored = std::mem::take(&mut self.near_misses);
        scored.sort_by_key(|(passed, _)| Reverse(*passed));
        scored
            .into_iter()
            .take(NEAR_MISSES)
            .map(|(_, candidate)| candidate)
            .collect()
    }

    fn show_progress(&self, doing: &str) {
        let all = effort::FOR_SINGLE_CHANGES + effort::FOR_PAIRS;
        (self.on_progress)((self.spent as f64 / all as f64).min(1.0), doing);
    }
}
