//! Judging one student's programs, of which the best counts.

use super::programs::Copied;
use super::roster::{Candidate, Submission};
use crate::runner::read_source;
use anyhow::{Context, Result};
use upruns_core::judge::{self, OnProgress, Rules};
use upruns_core::parallel;
use upruns_core::program::{CompileError, Language, Program, Runner, Source};
use upruns_core::report::grades::{Grade, Outcome};
use upruns_text::escaped;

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

fn cannot_judge(candidate: &Candidate) -> String {
    format!("cannot judge {}", escaped(&candidate.shown()))
}

/// Judges submissions, on as many threads as call it.
pub struct Judge<'a> {
    runner: SharedRunner<'a>,
    rules: Rules<'static>,
    #[expect(dead_code)]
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
            outcome: Outcome::NotJudged(submission.why_none.clone()),
            hint: None,
        };
        if let Some((candidate, outcome)) = self.best(&submission.candidates, on_progress)? {
            grade.file = candidate.shown();
            grade.own_file = candidate.own_name();
            grade.outcome = outcome;
        }
        on_progress(1.0, "done");
        Ok(grade)
    }

    /// The candidate with the highest score. Among equals, a program goes before a module, then one
    /// that compiles before one that does not, and then the earlier in `candidates`.
    fn best<'c>(
        &self,
        candidates: &'c [Candidate],
        on_progress: OnProgress,
    ) -> Result<Option<(&'c Candidate, Outcome<'static>)>> {
        let rank = |candidate: &Candidate, outcome: &Outcome| {
            let compiles = matches!(outcome, Outcome::Judged(_));
            (outcome.score(), candidate.is_main(), compiles)
        };
        let mut best: Option<(&Candidate, Outcome)> = None;
        for (index, candidate) in candidates.iter().enumerate() {
            let on_progress = |done: f64, doing: &str| {
                on_progress((index as f64 + done) / candidates.len() as f64, doing);
            };
            let outcome = self.test(candidate, &on_progress)?;
            if outcome.score() == Some(100) {
                return Ok(Some((candidate, outcome)));
            }
            match &best {
                Some((other, theirs)) if rank(other, theirs) >= rank(candidate, &outcome) => {}
                _ => best = Some((candidate, outcome)),
            }
        }
        Ok(best)
    }

    fn test(&self, candidate: &Candidate, on_progress: OnProgress) -> Result<Outcome<'static>> {
        let (source, _copy) = source_of(candidate)?;
        match judge::test_source(&self.runner, &source, self.rules, on_progress) {
            Ok(assessment) => Ok(Outcome::Judged(Box::new(assessment))),
            Err(error) => match error.downcast::<CompileError>() {
                Ok(error) => Ok(Outcome::NotCompiled(error)),
                Err(error) => Err(error.context(cannot_judge(candidate))),
            },
        }
    }
}

/// A candidate as a source, and the copy that must be kept for as long as that is built or run.
fn source_of(candidate: &Candidate) -> Result<(Source, Option<Copied>)> {
    match candidate {
        Candidate::OnDisk(path) => Ok((read_source(path)?, None)),
        Candidate::InWork(work, index) => {
            let copy = work.copy(*index)?;
            let source = Source {
                name: escaped(&copy.name),
                ..read_source(&copy.path)?
            };
            Ok((source, Some(copy)))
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
