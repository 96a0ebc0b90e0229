//! The way in: whether a program can be searched, setting the search up, and its outcome.

use super::bases::Base;
use super::hazards;
use super::outcome::{Lead, Outcome, Search};
use super::screening::Screen;
use super::searcher::Searcher;
use super::shortfall::shortfall;
use super::symptoms::Symptoms;
use super::trials::{Obstacle, Trial, Trials};
use crate::judge::findings::Kind;
use crate::judge::{Assessment, OnProgress};
use crate::program::{Language, Runner};
use crate::syntax::Code;
use anyhow::{Context, Result};
use std::sync::Arc;
use std::time::Duration;

/// The most bytes of a source that is searched. That is some 3,000 lines, and more than most judges
/// take.
pub const LARGEST_SOURCE: usize = 100_000;

/// Looks for small changes that make the program of `assessment` pass all tests.
///
/// Results are used in a fixed order, so any number of jobs finds the same ones.
pub fn search(
    runner: &dyn Runner,
    assessment: &Assessment,
    on_progress: OnProgress,
) -> Result<Search> {
    let untried = |outcome| {
        Ok(Search {
            outcome,
            tried: 0,
            was_unbatched: false,
        })
    };
    let Some(failure) = &assessment.failure else {
        return untried(Outcome::Passes);
    };
    let source = assessment.program.source.as_ref();
    let source = source.context("a hint needs the program's source")?;
    if source.text.len() > LARGEST_SOURCE {
        let allowed = source.text.bytes().take(LARGEST_SOURCE);
        let line = 1 + allowed.filter(|&byte| byte == b'\n').count();
        return untried(Outcome::TooLong { line });
    }
    if !assessment.program.is_confined
        && let Some(hazard) = hazards::find(&Code::parse(&source.text, source.language))
    {
        return untried(Outcome::Refused(hazard));
    }

    on_progress(0.0, "building");
    let program = runner.build(source)?;
    let suite = assessment.rules.suite;
    let mut screen = Screen {
        runner,
        program: &*program,
        assessment,
        source,
        trials: Trials::new(suite, failure),
        is_batched: true,
        start: Duration::ZERO,
        slow_start: Duration::ZERO,
    };
    let obstacle = Arc::new(Obstacle {
        trials: Trial::showing(suite.problem, failure),
        symptoms: Symptoms::of(assessment),
    });
    let unchanged = first_base(&mut screen, &obstacle)?;

    let mut searcher = Searcher::new(&screen, unchanged, obstacle, on_progress);
    let outcome = match searcher.find_fix()? {
        Some(edits) => Outcome::Fix(Lead::new(&source.text, &edits)),
        None => {
            on_progress(1.0, "looking at what works");
            Outcome::NoFix(shortfall(&searcher)?)
        }
    };
    Ok(Search {
        outcome,
        tried: searcher.tried,
        was_unbatched: !screen.is_batched,
    })
}

/// The student's program as the first base. Running it also calibrates the screen.
fn first_base(screen: &mut Screen, obstacle: &Arc<Obstacle>) -> Result<Base> {
    let source = screen.source;
    let has_bad_index = obstacle.symptoms.has_any(&[Kind::OutOfBounds]);
    // The address sanitizer makes a batch several times dearer. The cheap checks see a bad index in
    // an array or a vector, so C++ seldom needs it. But C's lists are made with `malloc`.
    let is_sanitized = has_bad_index && source.language == Language::C;
    let mut base = Base::unchanged(&source.text, screen.calibrate(is_sanitized)?, obstacle);
    base.is_sanitized = is_sanitized;
    if has_bad_index && source.language == Language::Cpp && base.failures() == 0 {
        let cheap = screen.build_unchanged(false)?;
        base.is_sanitized = cheap.passes(0, &obstacle.trials, &mut 0)?;
    }
    Ok(base)
}
