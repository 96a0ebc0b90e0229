//! Trying changes batch by batch, until one is proved or the work is spent.

use super::bases::{Base, Bases, Candidate};
use super::difference::Difference;
use super::edit::{self, Edit};
use super::effort::{self, Effort};
use super::patches;
use super::proof::{Proof, prove};
use super::screening::{Batch, Effect, Screen};
use super::simplify::simplify;
use super::symptoms::Symptoms;
use super::trials::{Closeness, Obstacle, Trial, verdict_of};
use crate::judge::OnProgress;
use crate::judge::findings::Kind;
use crate::parallel;
use crate::program::Variant;
use crate::syntax::Code;
use anyhow::Result;
use std::collections::{HashSet, VecDeque};
use std::iter::from_fn;
use std::sync::Arc;

/// How many batches are chosen before the result of the first is known. It does not depend on the
/// number of jobs, so neither does the search. More would keep more cores busy, but would be slower
/// to turn to a change that helps.
const BATCHES_AHEAD: usize = 3;

/// The most variants in a base's first batch, and in any. The batches double in between, so that a
/// likely change need not wait for many unlikely ones.
const MOST_IN_FIRST_BATCH: usize = 150;
const MOST_IN_BATCH: usize = 600;

/// A mend touches at most this many lines. More would be no hint, but another program.
pub const MOST_LINES: usize = 9;

/// The state of one search.
pub struct Searcher<'a> {
    pub screen: &'a Screen<'a>,
    pub bases: Bases,
    pub tried: usize,
    /// The failure of the student's program, and those that proofs have met.
    obstacles: Vec<Arc<Obstacle>>,
    /// The texts whose proof has failed.
    disproved: HashSet<String>,
    spent: Effort,
    budget: Effort,
    on_progress: OnProgress<'a>,
}

/// A batch that has been chosen, with what is needed of its base.
struct Job {
    base: usize,
    text: String,
    closeness: Vec<Closeness>,
    obstacle: Option<Arc<Obstacle>>,
    is_sanitized: bool,
    candidates: Vec<Candidate>,
    variants: Vec<Variant>,
}

/// A batch that has been built and sifted.
struct Sifted<'a> {
    base: usize,
    candidates: Vec<Candidate>,
    effects: Vec<Effect>,
    batch: Batch<'a>,
    effort: Effort,
}

impl Job {
    fn run<'a>(self, screen: &'a Screen) -> Result<Sifted<'a>> {
        let mut effort = 0;
        let batch = screen.build(&self.text, &self.variants, self.is_sanitized, &mut effort)?;
        let failing = self.obstacle.as_ref().and_then(|it| it.trials.first());
        Ok(Sifted {
            effects: batch.effects(&self.closeness, failing, &mut effort)?,
            base: self.base,
            candidates: self.candidates,
            batch,
            effort,
        })
    }
}

impl<'a> Searcher<'a> {
    /// A search from the student's program, whose failure is `obstacle`.
    pub fn new(
        screen: &'a Screen,
        unchanged: Base,
        obstacle: Arc<Obstacle>,
        on_progress: OnProgress<'a>,
    ) -> Self {
        Searcher {
            screen,
            budget: match unchanged.is_right_but_slow() {
                true => effort::FOR_A_SLOW_METHOD,
                false => effort::FOR_A_SEARCH,
            },
            bases: Bases::new(unchanged),
            tried: 0,
            obstacles: vec![obstacle],
            disproved: HashSet::new(),
            spent: 0,
            on_progress,
        }
    }

    /// The edits of the first change that is proved.
    pub fn find_fix(&mut self) -> Result<Option<Vec<Edit>>> {
        let screen = self.screen;
        let run = |job: Job| job.run(screen);
        parallel::with_workers(screen.runner.jobs(), run, |workers| {
            let mut waiting = VecDeque::new();
            let mut ahead = 0;
            self.show_progress("trying small changes");
            while !self.is_out_of_work() {
                while ahead < self.most_ahead()
                    && let Some(job) = self.next_job()
                {
                    waiting.push_back(job);
                    ahead += 1;
                }
                let Some(sifted) = workers.next_result(from_fn(|| waiting.pop_front())) else {
                    break;
                };
                ahead -= 1;
                if let Some(edits) = self.follow_up(sifted?)? {
                    return Ok(Some(edits));
                }
                self.show_progress(&format!("{} small changes tried", self.tried));
            }
            Ok(None)
        })
    }

    pub fn is_out_of_work(&self) -> bool {
        self.spent >= self.budget
    }

    /// The trials of all the failures that have been met.
    pub fn further_trials(&self) -> Vec<&Trial> {
        let mut trials: Vec<&Trial> = Vec::new();
        for trial in self.obstacles.iter().flat_map(|it| &it.trials) {
            if trials.iter().all(|it| it.values != trial.values) {
                trials.push(trial);
            }
        }
        trials
    }

    /// How many batches to have under way. Any that the budget leaves no room for would be waited
    /// for in vain.
    fn most_ahead(&self) -> usize {
        let a_batch = 2 * effort::for_a_batch(self.screen.source.language);
        BATCHES_AHEAD.min(self.budget.saturating_sub(self.spent).div_ceil(a_batch) as usize)
    }

    /// A batch of the likeliest changes to the base whose turn it is.
    fn next_job(&mut self) -> Option<Job> {
        let language = self.screen.source.language;
        let index = self.bases.most_due()?;
        let base = &mut self.bases.all[index];
        let most = MOST_IN_BATCH.min(MOST_IN_FIRST_BATCH << base.batches.min(8));
        if base.batches == 0 {
            self.spent += effort::of_proposing(&base.text);
        }
        base.batches += 1;
        let mut job = Job {
            base: index,
            text: base.text.clone(),
            closeness: base.closeness.clone(),
            obstacle: base.obstacle.clone(),
            is_sanitized: base.is_sanitized,
            candidates: Vec::new(),
            variants: Vec::new(),
        };
        let code = Code::parse(&job.text, language);
        let untried = self.bases.untried(index, language);
        let mut building = 0;
        while building < effort::for_a_batch(language)
            && job.candidates.len() < most
            && let Some(candidate) = untried.pop()
        {
            let variant = patches::variant(&code, &candidate.change.edits);
            building += self.screen.effort_of(&variant);
            job.candidates.push(candidate);
            job.variants.push(variant);
        }
        self.bases.all[index].tried += job.candidates.len();
        Some(job)
    }

    /// Learns from a batch, and takes the variants that passed it further. Gives the edits of one
    /// that is proved.
    fn follow_up(&mut self, sifted: Sifted) -> Result<Option<Vec<Edit>>> {
        let source = &self.screen.source.text;
        let trials = &self.screen.trials;
        let mut passing = Vec::new();
        for (index, (candidate, effect)) in
            sifted.candidates.iter().zip(&sifted.effects).enumerate()
        {
            self.bases.note(candidate, effect);
            let base = &self.bases.all[sifted.base];
            match effect {
                Effect::Helps(closeness) => {
                    self.add(base.improved(source, candidate, closeness.clone(), &trials.tiny));
                }
                &Effect::FailsMedium(index, closeness) => {
                    let trial = &trials.medium[index];
                    let obstacle = Arc::new(Obstacle {
                        symptoms: Symptoms::on(&trial.values, verdict_of(closeness)),
                        trials: vec![trial.clone()],
                    });
                    self.add(base.stopped_by(source, candidate, obstacle));
                }
                Effect::Passes => passing.push(index),
                _ => {}
            }
        }

        // Of several changes that work, the likeliest is the one that a person would make.
        passing.sort_by_key(|&index| sifted.candidates[index].penalty);
        let mut passing = VecDeque::from(passing);
        while let Some(index) = self.next_past_obstacles(&sifted, &mut passing)? {
            if let Some(edits) = self.try_to_prove(&sifted, index)? {
                self.tried += index + 1;
                return Ok(Some(edits));
            }
        }
        self.spent += sifted.effort;
        // Those that the budget left no room for were not tried.
        self.tried += sifted.candidates.len() - passing.len();
        Ok(None)
    }

    /// Takes variants from the front of `passing` until one gets past every known obstacle, or the
    /// work is spent.
    fn next_past_obstacles(
        &mut self,
        sifted: &Sifted,
        passing: &mut VecDeque<usize>,
    ) -> Result<Option<usize>> {
        // The base's own obstacle comes first. A change that fails even that has done nothing.
        let own = self.bases.all[sifted.base].obstacle.clone();
        let is_own =
            |obstacle: &Arc<Obstacle>| own.as_ref().is_some_and(|it| Arc::ptr_eq(it, obstacle));
        let others = self.obstacles.iter().filter(|it| !is_own(it));
        let obstacles = Vec::from_iter(own.iter().chain(others).cloned());
        let batch = &sifted.batch;
        let first_failed = |index: usize| {
            let mut effort = 0;
            for obstacle in &obstacles {
                if !batch.passes(index, &obstacle.trials, &mut effort)? {
                    return anyhow::Ok((index, Some(obstacle), effort));
                }
            }
            Ok((index, None, effort))
        };
        let mut waiting = passing.clone().into_iter();
        parallel::with_workers(self.screen.runner.jobs(), first_failed, |workers| {
            while !self.is_out_of_work()
                && let Some(result) = workers.next_result(&mut waiting)
            {
                let (index, failed, effort) = result?;
                self.spent += effort;
                passing.pop_front();
                match failed {
                    None => return Ok(Some(index)),
                    Some(obstacle) if is_own(obstacle) => {}
                    Some(obstacle) => self.add(self.stopped(sifted, index, Arc::clone(obstacle))),
                }
            }
            Ok(None)
        })
    }

    /// The edits of a variant, less any that it works without, if it is proved. If not, it becomes a
    /// base, and what it fails becomes an obstacle to all.
    fn try_to_prove(&mut self, sifted: &Sifted, index: usize) -> Result<Option<Vec<Edit>>> {
        let source = &self.screen.source.text;
        let base = &self.bases.all[sifted.base];
        let whole = edit::compose(source, &base.edits, &sifted.candidates[index].change.edits);
        let mut effort = 0;
        let further = self.further_trials();
        let simple = simplify(
            self.screen,
            whole.clone(),
            &further,
            base.is_sanitized,
            &mut effort,
        )?;
        self.spent += effort;
        // A part that no trial needs may still be needed for speed, or by the sanitizers.
        if simple != whole && matches!(self.prove(&simple)?, Proof::Holds) {
            return Ok(Some(simple));
        }
        let obstacle = match self.prove(&whole)? {
            Proof::Holds => return Ok(Some(whole)),
            Proof::Fails { obstacle: None, .. } => return Ok(None),
            Proof::Fails {
                obstacle: Some(obstacle),
                ..
            } => Arc::new(obstacle),
        };
        let mut base = self.stopped(sifted, index, Arc::clone(&obstacle));
        if obstacle.symptoms.has_any(&[Kind::OutOfBounds]) && !base.is_sanitized {
            base.is_sanitized = sifted
                .batch
                .passes(index, &obstacle.trials, &mut self.spent)?;
        }
        self.obstacles.push(obstacle);
        self.add(base);
        Ok(None)
    }

    fn prove(&mut self, edits: &[Edit]) -> Result<Proof> {
        let source = &self.screen.source.text;
        let text = edit::apply(source, edits);
        if Difference::between(source, &text).size() > MOST_LINES || self.disproved.contains(&text)
        {
            return Ok(Proof::Fails {
                obstacle: None,
                effort: 0,
            });
        }
        let on_progress =
            |_, doing: &str| self.show_progress(&format!("checking a change: {doing}"));
        on_progress(0.0, "building");
        let proof = prove(self.screen, &text, &self.further_trials(), &on_progress)?;
        if let Proof::Fails { effort, .. } = proof {
            self.spent += effort;
            self.disproved.insert(text);
        }
        Ok(proof)
    }

    /// A variant that passed its batch but fails `obstacle`, as a base.
    fn stopped(&self, sifted: &Sifted, index: usize, obstacle: Arc<Obstacle>) -> Base {
        let source = &self.screen.source.text;
        self.bases.all[sifted.base].stopped_by(source, &sifted.candidates[index], obstacle)
    }

    /// Adds a base, and fits the budget to what it shows.
    fn add(&mut self, base: Base) {
        let mends_most =
            2 * base.failures() < self.bases.all[0].failures() || base.obstacles_passed > 0;
        let has_met_slow_method = self.bases.all.iter().any(Base::is_right_but_slow);
        if !has_met_slow_method && base.is_right_but_slow() {
            self.budget = self.budget.min(self.spent + effort::AFTER_A_SLOW_METHOD);
        } else if !has_met_slow_method && mends_most {
            self.budget = effort::FOR_A_PROMISING_SEARCH;
        }
        self.bases.add(base);
    }

    fn show_progress(&self, doing: &str) {
        // The budget may grow, and the share must not go back when it does.
        let share = self.spent as f64 / (self.spent + effort::FOR_A_SEARCH / 2) as f64;
        (self.on_progress)(share, doing);
    }
}
