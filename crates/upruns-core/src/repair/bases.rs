//! The programs in which changes are tried, and how the work is shared among them.
//!
//! The first base is the student's program. A change that helps gives another, in which further
//! changes are tried. Many changes help a little by luck, so the search never commits to one: each
//! base gets a share of the work, by how far it has come.

use super::change::Change;
use super::edit::{self, Edit};
use super::pairs::pairs;
use super::ranking::{Penalty, STEP, ranked};
use super::screening::Effect;
use super::subject::Subject;
use super::symptoms::Symptoms;
use super::trials::{Closeness, Obstacle, RIGHT, Trial, verdict_of};
use crate::program::Language;
use crate::syntax::Code;
use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

/// A mend is made of at most this many changes.
const MOST_CHANGES: usize = 3;

/// What a point of penalty takes from a base's merit, in units of closeness. The rarest change must
/// mend about three tiny trials more than a usual one to count as much, since there are so many more
/// rare ones to be lucky.
const MERIT_OF_PENALTY: i64 = 20;

/// What it adds to a base's merit to pass an input, beyond the tiny trials, that an earlier base
/// failed. It outweighs the penalty of all but the rarest changes.
const MERIT_OF_AN_OBSTACLE: i64 = 200;

/// Only this many of the best bases with the same number of changes get any work.
const MOST_IN_USE: usize = 12;

/// The most single changes that are kept for a base other than the student's program. Its share of
/// the work seldom lasts for more, and there may be dozens of bases.
const MOST_KEPT: usize = 6_000;

/// A batch takes about as long to start as this many of its changes take to try.
const CHANGES_IN_A_START: usize = 150;

/// The share of the work, where the student's program has 1, for the best base if it has come no
/// nearer at all, and what is added to that if it passes every tiny trial.
const LEAST_SHARE: f64 = 0.2;
const SHARE_FOR_PASSING: f64 = 4.0;

/// The student's program, with some changes that help but do not mend it.
pub struct Base {
    /// Those changes, as edits of the student's source.
    pub edits: Vec<Edit>,
    pub text: String,
    /// The number of those changes, and the sum of their penalties.
    pub depth: usize,
    pub penalty: Penalty,
    /// How near it comes on each tiny trial.
    pub closeness: Vec<Closeness>,
    /// What it fails, if it passes them all.
    pub obstacle: Option<Arc<Obstacle>>,
    /// How many such failures its changes have overcome.
    pub obstacles_passed: usize,
    pub symptoms: Symptoms,
    /// Whether its fault shows only under the address sanitizer.
    pub is_sanitized: bool,
    /// How many batches of its changes have been made.
    pub batches: usize,
    /// How many changes were in those.
    pub tried: usize,
    /// The changes that are still to try, the likeliest last. They are made when first needed.
    pub untried: Option<Vec<Candidate>>,
}

/// A change that waits to be tried in some base.
pub struct Candidate {
    pub change: Change,
    pub penalty: Penalty,
    /// How many changes it is made of: one, or two for a pair.
    pub parts: usize,
    /// It is the same for the same change in any base.
    pub key: u64,
}

/// All the bases of a search, and what is known of the changes that were tried in them.
pub struct Bases {
    /// The student's program is the first.
    pub all: Vec<Base>,
    /// By a change's key, the penalty that its last effect has earned it.
    earned: HashMap<u64, Penalty>,
}

impl Base {
    /// The student's program. It fails `obstacle`, whatever else it fails.
    pub fn unchanged(text: &str, closeness: Vec<Closeness>, obstacle: &Arc<Obstacle>) -> Self {
        let passes_tiny = closeness.iter().all(|&it| it == RIGHT);
        Base {
            edits: Vec::new(),
            text: text.to_owned(),
            depth: 0,
            penalty: 0,
            closeness,
            obstacle: passes_tiny.then(|| Arc::clone(obstacle)),
            obstacles_passed: 0,
            symptoms: obstacle.symptoms.clone(),
            is_sanitized: false,
            batches: 0,
            tried: 0,
            untried: None,
        }
    }

    /// This base with one more change, after which it comes this near on the `tiny` trials.
    /// `source` is the student's.
    pub fn improved(
        &self,
        source: &str,
        candidate: &Candidate,
        closeness: Vec<Closeness>,
        tiny: &[Trial],
    ) -> Self {
        let first_failure = tiny.iter().zip(&closeness).find(|&(_, &it)| it != RIGHT);
        let mut symptoms = first_failure.map_or(Symptoms::default(), |(trial, &closeness)| {
            Symptoms::on(&trial.values, verdict_of(closeness))
        });
        // What the compiler and the sanitizers saw may well be the fault that is left.
        symptoms.findings.extend(&self.symptoms.findings);
        Base {
            edits: edit::compose(source, &self.edits, &candidate.change.edits),
            text: edit::apply(&self.text, &candidate.change.edits),
            depth: self.depth + candidate.parts,
            penalty: self.penalty + candidate.penalty.max(0),
            closeness,
            obstacle: None,
            obstacles_passed: self.obstacles_passed,
            symptoms,
            is_sanitized: self.is_sanitized,
            batches: 0,
            tried: 0,
            untried: None,
        }
    }

    /// This base with one more change, after which it passes the tiny trials but fails `obstacle`.
    pub fn stopped_by(&self, source: &str, candidate: &Candidate, obstacle: Arc<Obstacle>) -> Self {
        let is_known = |trial: &Trial| self.failing().iter().any(|it| it.values == trial.values);
        let has_advanced = self.obstacle.is_some() && !obstacle.trials.iter().any(is_known);
        Base {
            obstacles_passed: self.obstacles_passed + usize::from(has_advanced),
            symptoms: obstacle.symptoms.clone(),
            obstacle: Some(obstacle),
            ..self.improved(source, candidate, vec![RIGHT; self.closeness.len()], &[])
        }
    }

    /// The trials of its obstacle, if it has one.
    pub fn failing(&self) -> &[Trial] {
        self.obstacle.as_ref().map_or(&[], |it| &it.trials)
    }

    /// How promising it is: how near it comes, less how unlikely its changes are.
    pub fn merit(&self) -> i64 {
        i64::from(self.closeness.iter().sum::<Closeness>())
            + MERIT_OF_AN_OBSTACLE * self.obstacles_passed as i64
            - MERIT_OF_PENALTY * i64::from(self.penalty)
    }

    /// How many of the tiny trials it fails.
    pub fn failures(&self) -> usize {
        self.closeness.iter().filter(|&&it| it != RIGHT).count()
    }

    /// Whether its answers are right, but its method is too slow.
    pub fn is_right_but_slow(&self) -> bool {
        self.obstacle.is_some() && self.symptoms.is_slow_by_method()
    }

    fn has_changes_left(&self) -> bool {
        self.depth < MOST_CHANGES && self.untried.as_ref().is_none_or(|it| !it.is_empty())
    }

    /// The changes to try in it, whose text has been read as `code`.
    fn candidates(&self, code: Code) -> Vec<Candidate> {
        let subject = Subject::new(code);
        let mut singles = ranked(&subject, &self.symptoms);
        if self.depth > 0 {
            singles.truncate(MOST_KEPT);
        }
        let has_room_for_two = self.depth + 2 <= MOST_CHANGES && !self.symptoms.needs_large_input;
        let pairs = if has_room_for_two {
            pairs(&subject.code, &singles)
        } else {
            Vec::new()
        };
        let all = singles
            .into_iter()
            .map(|it| (1, it))
            .chain(pairs.into_iter().map(|it| (2, it)));
        let candidates = all.rev().map(|(parts, (penalty, change))| {
            let mut hasher = DefaultHasher::new();
            for edit in change.edits.iter().map(|it| it.trimmed(&self.text)) {
                let start = edit::byte_before(&self.edits, edit.bytes.start);
                (start, edit.bytes.len(), edit.text).hash(&mut hasher);
            }
            Candidate {
                change,
                penalty,
                parts,
                key: hasher.finish(),
            }
        });
        candidates.collect()
    }
}

impl Bases {
    pub fn new(students: Base) -> Self {
        Bases {
            all: vec![students],
            earned: HashMap::new(),
        }
    }

    /// Adds a base, unless the same changes have been reached in another order.
    pub fn add(&mut self, base: Base) {
        if self.all.iter().all(|other| other.edits != base.edits) {
            self.all.push(base);
        }
    }

    /// Notes what a change did in one base. Faults are mostly independent, so it is likely to do the
    /// same in the others.
    pub fn note(&mut self, candidate: &Candidate, effect: &Effect) {
        let steps = match effect {
            Effect::DoesNotCompile => 6,
            Effect::Breaks => 3,
            Effect::Nothing => 0,
            Effect::Helps(_) | Effect::FailsMedium(..) => -3,
            // Among those that pass are all that do nothing, if only long inputs fail.
            Effect::Passes => 0,
        };
        self.earned.insert(candidate.key, STEP * steps);
    }

    /// The changes that are still to try in a base, the likeliest last.
    pub fn untried(&mut self, index: usize, language: Language) -> &mut Vec<Candidate> {
        let base = &mut self.all[index];
        let mut untried = match base.untried.take() {
            Some(untried) => untried,
            None => base.candidates(Code::parse(&base.text, language)),
        };
        let earned = |candidate: &Candidate| self.earned.get(&candidate.key).copied().unwrap_or(0);
        untried.sort_by_cached_key(|it| Reverse(it.penalty + earned(it)));
        base.untried.insert(untried)
    }

    /// The index of the base that is furthest behind its share of the work, if any has changes left.
    pub fn most_due(&self) -> Option<usize> {
        let load = |&(index, share): &(usize, f64)| {
            let base = &self.all[index];
            ((base.batches + 1) * CHANGES_IN_A_START + base.tried) as f64 / share
        };
        let shares = self.shares().into_iter();
        Some(shares.min_by(|a, b| load(a).total_cmp(&load(b)))?.0)
    }

    /// The bases that get work, each with its share.
    ///
    /// They are ranked only against those that have as many changes, since a lucky change on top of
    /// another would outshine a true one that stands alone. Bases that behave the same share a rank:
    /// there are many ways to spoil one line, and they must not crowd out all the others.
    fn shares(&self) -> Vec<(usize, f64)> {
        let mut open =
            Vec::from_iter((0..self.all.len()).filter(|&it| self.all[it].has_changes_left()));
        open.sort_by_key(|&index| Reverse(self.all[index].merit()));
        let mut shares = Vec::new();
        for depth in 0..MOST_CHANGES {
            // Each behaviour so far, and how many bases have it.
            let mut behaviours: Vec<(&[Closeness], usize)> = Vec::new();
            let mut class = Vec::new();
            for &index in open.iter().filter(|&&it| self.all[it].depth == depth) {
                let base = &self.all[index];
                let known = behaviours.iter().position(|it| it.0 == base.closeness);
                let rank = known.unwrap_or_else(|| {
                    behaviours.push((&base.closeness, 0));
                    behaviours.len() - 1
                });
                behaviours[rank].1 += 1;
                let place = (rank + 1) * behaviours[rank].1;
                class.push((index, self.best_share(base) / (place * place) as f64));
            }
            class.sort_by(|a, b| b.1.total_cmp(&a.1));
            shares.extend(class.into_iter().take(MOST_IN_USE));
        }
        shares
    }

    /// The share of a base if it is the best of its class. Luck brings a program a little nearer, and
    /// only a true mend brings it much nearer. Two changes must do more than one to show that.
    fn best_share(&self, base: &Base) -> f64 {
        if base.depth == 0 {
            return 1.0;
        }
        let distance = |base: &Base| {
            f64::from(
                base.closeness
                    .iter()
                    .map(|it| RIGHT - it)
                    .sum::<Closeness>(),
            )
        };
        let gain = (1.0 - distance(base) / distance(&self.all[0]).max(1.0)).max(0.0);
        LEAST_SHARE / base.depth as f64 + SHARE_FOR_PASSING * gain.powi(base.depth as i32 + 1)
    }
}
