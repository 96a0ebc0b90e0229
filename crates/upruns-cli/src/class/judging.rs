//! Judging one student's programs, of which the best counts.

use super::hand_in::{Candidate, HandIn};
use crate::forms::{self, Form};
use crate::runner::{Neighbours, read_source};
use anyhow::{Context, Result};
use std::collections::BTreeMap;
use std::path::Path;
use upruns_core::judge::{self, OnProgress, Rules};
use upruns_core::parallel;
use upruns_core::program::{CompileError, Language, Program, Runner, Source, Submission};
use upruns_core::repair::{self, Search};
use upruns_core::report::grades::{Grade, Outcome};
use upruns_text::escaped;

/// The share of a hand-in's time that its tests are taken to need, if a search may follow.
const TESTS_SHARE: f64 = 0.5;

const FULL_SCORE: Option<u32> = Some(100);

/// Fails if this machine cannot build and run a program in some language that the class uses.
pub fn ensure_toolchains_work(
    runner: &dyn Runner,
    rules: Rules,
    hand_ins: &[HandIn],
) -> Result<()> {
    let mut first_of_each = BTreeMap::new();
    for hand_in in hand_ins {
        for candidate in &hand_in.candidates {
            let first = first_of_each.entry(hand_in.language(candidate));
            first.or_insert_with(|| cannot_judge(hand_in, candidate));
        }
    }
    let check = |(language, context): (Language, String)| {
        judge::ensure_toolchain_works(runner, language, rules)
            .context(context)
            .map(|()| None::<()>)
    };
    parallel::find_map(runner.jobs(), first_of_each, check)?;
    Ok(())
}

/// The context for an error that is the machine's fault.
fn cannot_judge(hand_in: &HandIn, candidate: &Candidate) -> String {
    format!(
        "cannot judge {}",
        escaped(&hand_in.main_file(candidate).shown)
    )
}

/// Judges hand-ins, on as many threads as call it.
pub struct Judge<'a> {
    runner: SharedRunner<'a>,
    rules: Rules<'static>,
    gives_hints: bool,
}

impl<'a> Judge<'a> {
    /// A judge for so many hand-ins at a time.
    pub fn new(
        runner: &'a dyn Runner,
        side_by_side: usize,
        rules: Rules<'static>,
        gives_hints: bool,
    ) -> Self {
        let jobs = runner.jobs().div_ceil(side_by_side);
        Judge {
            runner: SharedRunner { runner, jobs },
            rules,
            gives_hints,
        }
    }

    /// The grade of a hand-in's best program. An error is the machine's fault.
    pub fn grade(&self, hand_in: &HandIn, on_progress: OnProgress) -> Result<Grade<'static>> {
        let mut grade = Grade {
            name: hand_in.owner.name.clone(),
            id: hand_in.owner.id.clone(),
            file: String::new(),
            own_file: String::new(),
            programs: 0,
            is_late: hand_in.is_late,
            same_as: String::new(),
            outcome: Outcome::NotJudged(hand_in.why_none.clone()),
            search: None,
        };
        let tests_share = if self.gives_hints { TESTS_SHARE } else { 1.0 };
        let on_tests = |done: f64, doing: &str| on_progress(done * tests_share, doing);
        let on_search = |done: f64, doing: &str| {
            on_progress(tests_share + done * (1.0 - tests_share), doing);
        };
        if let Some(best) = self.best(hand_in, &on_tests)? {
            if let Some(doubt) = doubt_about(&best, hand_in) {
                grade.outcome = Outcome::NotJudged(doubt);
            } else {
                let search = self.search(&best.outcome, &on_search);
                grade.search = search.with_context(|| cannot_judge(hand_in, best.candidate))?;
                let file = hand_in.main_file(best.candidate);
                grade.file = file.shown.clone();
                grade.own_file = file.unpacked_path();
                grade.programs = hand_in.candidates.len();
                grade.same_as = best.candidate.same_as.clone();
                grade.outcome = best.outcome;
            }
        }
        on_progress(1.0, "done");
        Ok(grade)
    }

    /// The candidate of the highest rank, and of those the first.
    fn best<'c>(&self, hand_in: &'c HandIn, on_progress: OnProgress) -> Result<Option<Tested<'c>>> {
        let mut candidates: Vec<&Candidate> = hand_in.candidates.iter().collect();
        candidates.sort_by_key(|candidate| candidate.may_be_starter);
        let mut best: Option<Tested> = None;
        for (index, &candidate) in candidates.iter().enumerate() {
            let on_progress = |done: f64, doing: &str| {
                on_progress((index as f64 + done) / candidates.len() as f64, doing);
            };
            let outcome = self.test(hand_in, candidate, &on_progress);
            let tested = Tested {
                candidate,
                is_main: hand_in.work.is_main(candidate.main),
                outcome: outcome.with_context(|| cannot_judge(hand_in, candidate))?,
            };
            if tested.outcome.score() == FULL_SCORE {
                return Ok(Some(tested));
            }
            if best.as_ref().is_none_or(|best| tested.rank() > best.rank()) {
                best = Some(tested);
            }
        }
        Ok(best)
    }

    /// Builds and tests one candidate. Failing to compile is an outcome, not an error.
    fn test(
        &self,
        hand_in: &HandIn,
        candidate: &Candidate,
        on_progress: OnProgress,
    ) -> Result<Outcome<'static>> {
        let source = source_of(hand_in, candidate)?;
        let mut assessment =
            match judge::test_source(&self.runner, &source, self.rules, on_progress) {
                Ok(assessment) => assessment,
                Err(error) => return Ok(Outcome::NotCompiled(error.downcast::<CompileError>()?)),
            };
        // Who has pasted their code has no such file, and saves the code to run it.
        let file = hand_in.main_file(candidate);
        if file.code.form != Form::OnlineText {
            forms::replay_through_upruns(&mut assessment, Path::new(&file.unpacked_path()));
        }
        Ok(Outcome::Judged(Box::new(assessment)))
    }

    /// Looks for the lines to change, if hints are wanted and the program fails.
    fn search(&self, outcome: &Outcome, on_progress: OnProgress) -> Result<Option<Search>> {
        match outcome {
            Outcome::Judged(assessment) if self.gives_hints && assessment.failure.is_some() => {
                repair::search(&self.runner, assessment, on_progress).map(Some)
            }
            _ => Ok(None),
        }
    }
}

/// A candidate that has been judged.
struct Tested<'a> {
    candidate: &'a Candidate,
    /// Whether it seems to be a program, and not a module of one.
    is_main: bool,
    outcome: Outcome<'static>,
}

impl Tested<'_> {
    /// The key by which the best is chosen: first the score, then being surely the student's own,
    /// being a program, and compiling. Among equal scores, that picks the report that tells most.
    fn rank(&self) -> impl Ord + use<> {
        let is_own = !self.candidate.may_be_starter;
        let compiles = matches!(self.outcome, Outcome::Judged(_));
        (self.outcome.score(), is_own, self.is_main, compiles)
    }
}

/// Why the score of the best program may not be the student's, if there is a reason. It is on their
/// page, so it speaks of nobody else.
fn doubt_about(best: &Tested, hand_in: &HandIn) -> Option<String> {
    let file = escaped(&hand_in.main_file(best.candidate).given_path());
    let score = best.outcome.score()?;
    if best.candidate.may_be_starter && score > 0 {
        return Some(format!(
            "{file} scores {score}, but may be a file that was handed out"
        ));
    }
    let unjudged = hand_in.unjudged.as_ref()?;
    (Some(score) != FULL_SCORE)
        .then(|| format!("{file} scores {score}, but there is more: {unjudged}"))
}

/// A candidate as a source. Its paths are the student's own, without the coach's folders in front.
fn source_of(hand_in: &HandIn, candidate: &Candidate) -> Result<Source> {
    let submission = match &hand_in.on_disk {
        Some(path) => Submission {
            prefix: String::new(),
            ..Submission::clone(&read_source(path, Neighbours::Classmates)?.submission)
        },
        None => Submission {
            owner: Some(hand_in.owner.name.clone()),
            ..hand_in.work.sealed(candidate.main)
        },
    };
    Ok(Source::of(submission, hand_in.language(candidate)))
}

/// A runner of whose jobs each hand-in gets a share. Whole hand-ins keep the cores busier than one
/// program's tests do, which are started ahead and wasted if an earlier one fails.
struct SharedRunner<'a> {
    runner: &'a dyn Runner,
    jobs: usize,
}

impl Runner for SharedRunner<'_> {
    fn jobs(&self) -> usize {
        self.jobs
    }

    fn build(&self, source: &Source) -> Result<Box<dyn Program + '_>> {
        self.runner.build(source)
    }
}
