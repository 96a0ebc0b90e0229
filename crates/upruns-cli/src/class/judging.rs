//! Judging one student's programs, of which the best counts.

use super::roster::{Candidate, Submission};
use crate::runner::{Neighbours, read_source};
use anyhow::{Context, Result};
use upruns_core::judge::{self, OnProgress, Rules};
use upruns_core::parallel;
use upruns_core::program::{CompileError, Language, Program, Runner, Source};
use upruns_core::repair::{self, Search};
use upruns_core::report::grades::{Grade, Outcome};
use upruns_text::escaped;

/// The share of a submission's time that its tests are taken to need, if a search may follow.
const TESTS_SHARE: f64 = 0.5;

/// Fails if this machine cannot build and run a program in some language that the class uses.
pub fn ensure_toolchains_work(
    runner: &dyn Runner,
    rules: Rules,
    submissions: &[Submission],
) -> Result<()> {
    let mut first_of_each: Vec<(Language, &Candidate)> = Vec::new();
    for candidate in submissions.iter().flat_map(|it| &it.candidates) {
        if let Some(language) = candidate.language()
            && first_of_each.iter().all(|&(other, _)| other != language)
        {
            first_of_each.push((language, candidate));
        }
    }
    let check = |(language, candidate): (Language, &Candidate)| {
        judge::ensure_toolchain_works(runner, language, rules)
            .with_context(|| cannot_judge(candidate))
            .map(|()| None::<()>)
    };
    parallel::find_map(runner.jobs(), first_of_each, check)?;
    Ok(())
}

/// The context for an error that is the machine's fault.
fn cannot_judge(candidate: &Candidate) -> String {
    format!("cannot judge {}", escaped(&candidate.shown()))
}

/// Judges submissions, on as many threads as call it.
pub struct Judge<'a> {
    runner: SharedRunner<'a>,
    rules: Rules<'static>,
    gives_hints: bool,
}

impl<'a> Judge<'a> {
    /// A judge for so many submissions at a time.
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

    /// The grade of a submission's best program. An error is the machine's fault.
    pub fn grade(
        &self,
        submission: &Submission,
        on_progress: OnProgress,
    ) -> Result<Grade<'static>> {
        let mut grade = Grade {
            name: submission.owner.name.clone(),
            id: submission.owner.id.clone(),
            file: String::new(),
            own_file: String::new(),
            programs: submission.candidates.len(),
            is_late: false,
            same_as: String::new(),
            outcome: Outcome::NotJudged(submission.why_none.clone()),
            search: None,
        };
        let tests_share = if self.gives_hints { TESTS_SHARE } else { 1.0 };
        let on_tests = |done: f64, doing: &str| on_progress(done * tests_share, doing);
        if let Some(best) = self.best(&submission.candidates, &on_tests)? {
            let on_search = |done: f64, doing: &str| {
                on_progress(tests_share + done * (1.0 - tests_share), doing);
            };
            grade.search = self.search(&best, &on_search)?;
            grade.file = best.candidate.shown();
            grade.own_file = best.candidate.own_name();
            grade.outcome = best.outcome;
        }
        on_progress(1.0, "done");
        Ok(grade)
    }

    /// The candidate of the highest rank, and of those the first.
    fn best<'c>(
        &self,
        candidates: &'c [Candidate],
        on_progress: OnProgress,
    ) -> Result<Option<Tested<'c>>> {
        let mut best: Option<Tested> = None;
        for (index, candidate) in candidates.iter().enumerate() {
            let on_progress = |done: f64, doing: &str| {
                on_progress((index as f64 + done) / candidates.len() as f64, doing);
            };
            let tested = self.test(candidate, &on_progress)?;
            if tested.outcome.score() == Some(100) {
                return Ok(Some(tested));
            }
            if best.as_ref().is_none_or(|best| tested.rank() > best.rank()) {
                best = Some(tested);
            }
        }
        Ok(best)
    }

    /// Builds and tests one candidate. Failing to compile is an outcome, not an error.
    fn test<'c>(&self, candidate: &'c Candidate, on_progress: OnProgress) -> Result<Tested<'c>> {
        let source = source_of(candidate)?;
        let outcome = match judge::test_source(&self.runner, &source, self.rules, on_progress) {
            Ok(assessment) => Outcome::Judged(Box::new(assessment)),
            Err(error) => {
                let error = error.downcast::<CompileError>();
                Outcome::NotCompiled(error.with_context(|| cannot_judge(candidate))?)
            }
        };
        Ok(Tested { candidate, outcome })
    }

    /// Looks for the line to change, if hints are wanted and the program fails.
    fn search(&self, tested: &Tested, on_progress: OnProgress) -> Result<Option<Search>> {
        match &tested.outcome {
            Outcome::Judged(assessment) if self.gives_hints && assessment.failure.is_some() => {
                let search = repair::search(&self.runner, assessment, on_progress);
                Ok(Some(
                    search.with_context(|| cannot_judge(tested.candidate))?,
                ))
            }
            _ => Ok(None),
        }
    }
}

/// A candidate that has been judged.
struct Tested<'a> {
    candidate: &'a Candidate,
    outcome: Outcome<'static>,
}

impl Tested<'_> {
    /// The key by which the best is chosen: first the score, then being a program and not a module,
    /// and then compiling. Among equal scores, that picks the report that tells most.
    fn rank(&self) -> impl Ord + use<> {
        let compiles = matches!(self.outcome, Outcome::Judged(_));
        (self.outcome.score(), self.candidate.is_main(), compiles)
    }
}

fn source_of(candidate: &Candidate) -> Result<Source> {
    match candidate {
        Candidate::OnDisk(path) => read_source(path, Neighbours::Classmates),
        Candidate::InWork(work, index) => {
            let language = candidate.language().expect("a candidate is a source");
            Ok(Source::of(work.sealed(*index), language))
        }
    }
}

/// A runner of whose jobs each submission gets a share. Whole submissions keep the cores busier
/// than one program's tests do, which are started ahead and wasted if an earlier one fails.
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
