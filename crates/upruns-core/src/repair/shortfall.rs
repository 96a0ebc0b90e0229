//! What can truly be said of a program that no change mends as a whole.

use super::bases::Base;
use super::difference::Difference;
use super::edit::{self, Edit};
use super::outcome::{Ending, Lead, Shortfall, Strength};
use super::screening::Screen;
use super::searcher::{MOST_LINES, Searcher};
use super::simplify::simplify;
use super::trials::RIGHT;
use crate::judge::facts::Attainment;
use crate::judge::findings::Kind;
use crate::judge::tester::{Inputs, Tester};
use crate::judge::{Verdict, scoring};
use crate::parallel;
use crate::syntax::{Code, StatementKind};
use anyhow::Result;
use std::cmp::Reverse;

/// How many of the best partial changes are checked with a real build.
const MOST_CHECKED: usize = 2;

/// The lengths of the sorted lists on which the program is tried, to say whether it gets those right.
const SORTED_LENGTHS: [i64; 6] = [2, 3, 5, 8, 16, 100];

/// A short input gets the time limit divided by this, since a program that is late on one hangs.
const SHORT_TIME_DIVISOR: u32 = 5;

/// What a search that found no fix has to show.
pub fn shortfall(searcher: &Searcher) -> Result<Shortfall> {
    let screen = searcher.screen;
    let unchanged = &searcher.bases.all[0];
    let tester = Tester::new(
        screen.program,
        screen.assessment.rules,
        screen.runner.jobs(),
    );
    let partial = partial_change(searcher, &tester)?;
    let furthest = partial.as_ref().map_or(unchanged, |(base, _)| base);
    let ending = if furthest.is_right_but_slow() {
        Ending::SlowMethod
    } else if searcher.is_out_of_work() {
        Ending::OutOfWork
    } else {
        Ending::OutOfChanges
    };
    Ok(Shortfall {
        strengths: strengths(screen, &tester, unchanged)?,
        written_hint: fitting_hint(screen, &tester, furthest)?,
        partial: partial.map(|(_, edits)| Lead::new(&screen.source.text, &edits)),
        ending,
    })
}

/// The best base that mends the smallest failures and breaks nothing, with as few edits as do that.
fn partial_change<'a>(
    searcher: &'a Searcher,
    unchanged: &Tester,
) -> Result<Option<(&'a Base, Vec<Edit>)>> {
    let screen = searcher.screen;
    let (first, others) = (&searcher.bases.all[0], &searcher.bases.all[1..]);
    let tiny = || screen.trials.tiny.iter().zip(&first.closeness);
    let shortest = tiny()
        .find(|&(_, &it)| it != RIGHT)
        .map(|(trial, _)| trial.values.len());
    let is_partial = |base: &&Base| {
        let is_as_needed = tiny()
            .zip(&base.closeness)
            .all(|((trial, &before), &after)| {
                after == RIGHT || before != RIGHT && Some(trial.values.len()) != shortest
            });
        is_as_needed && base.merit() > first.merit()
    };
    let mut bases = Vec::from_iter(others.iter().filter(is_partial));
    // A second change that leaves some tiny trials failing has too often helped by luck.
    bases.sort_by_key(|base| match base.failures() {
        0 => (0, Reverse(base.merit())),
        _ => (base.depth, Reverse(base.merit())),
    });
    for base in bases.into_iter().take(MOST_CHECKED) {
        let further = searcher.further_trials();
        let edits = simplify(
            screen,
            base.edits.clone(),
            &further,
            base.is_sanitized,
            &mut 0,
        )?;
        if mends_and_breaks_nothing(screen, unchanged, &edit::apply(&screen.source.text, &edits))? {
            return Ok(Some((base, edits)));
        }
    }
    Ok(None)
}

/// Whether `text`, built the real way, passes the input that the report shows, and each trial and
/// scoring group that the unchanged program passes.
fn mends_and_breaks_nothing(screen: &Screen, unchanged: &Tester, text: &str) -> Result<bool> {
    let assessment = screen.assessment;
    if Difference::between(&screen.source.text, text).size() > MOST_LINES {
        return Ok(false);
    }
    let (Some(program), Some(failure)) = (screen.build_alone(text)?, &assessment.failure) else {
        return Ok(false);
    };
    let changed = Tester::new(&*program, assessment.rules, screen.runner.jobs());
    if changed
        .settle(changed.attempt(&failure.attempt.values)?)?
        .verdict
        != Verdict::Accepted
    {
        return Ok(false);
    }
    let trials = screen.trials.tiny.iter().chain(&screen.trials.medium);
    let broken = parallel::find_map(changed.jobs, trials, |trial| {
        let is_broken = !passes(&changed, &trial.values)? && passes(unchanged, &trial.values)?;
        anyhow::Ok(is_broken.then_some(()))
    })?;
    if broken.is_some() || assessment.card.score() == 0 {
        return Ok(broken.is_none());
    }
    let (card, _) = scoring::score(&changed, Inputs::Suite, &|_, _| {})?;
    let mut groups = assessment.card.groups.iter().zip(&card.groups);
    Ok(groups.all(|(before, after)| before.1 != Verdict::Accepted || after.1 == Verdict::Accepted))
}

/// Whether a program passes a short input.
fn passes(tester: &Tester, values: &[i64]) -> Result<bool> {
    let attempt = tester.attempt_within(values, tester.time_limit / SHORT_TIME_DIVISOR)?;
    Ok(attempt.verdict == Verdict::Accepted)
}

/// The sorts of input on which the unchanged program passed every test.
fn strengths(screen: &Screen, tester: &Tester, unchanged: &Base) -> Result<Vec<Strength>> {
    let assessment = screen.assessment;
    let groups = assessment.card.groups.iter();
    let groups = groups.filter(|(_, verdict)| *verdict == Verdict::Accepted);
    let mut strengths = Vec::from_iter(groups.map(|(group, _)| Strength::Group(group.limit)));
    let has_distinct_right = assessment
        .findings
        .iter()
        .any(|it| it.kind == Kind::OnlyWithTies);
    if has_distinct_right {
        strengths.push(Strength::DistinctValues);
    }
    // The others say less than passing every short list does.
    let Some(failure) = assessment
        .failure
        .as_ref()
        .filter(|_| unchanged.failures() > 0)
    else {
        return Ok(strengths);
    };

    let failing = &failure.attempt.values;
    let mut tiny = screen.trials.tiny.iter().zip(&unchanged.closeness);
    let shorter_pass = tiny.all(|(trial, &it)| it == RIGHT || trial.values.len() >= failing.len());
    if failure.shorter_orderings_pass && shorter_pass && failing.len() > 1 {
        strengths.push(Strength::ShorterThan(failing.len()));
    }
    for (strength, step) in [(Strength::Rising, 1), (Strength::Falling, -1)] {
        let is_sorted = failing.is_sorted_by(|a, b| (b - a).signum() == step);
        let lengths = SORTED_LENGTHS
            .into_iter()
            .filter(|&n| n as usize <= tester.suite.max_n);
        let sorted = |n| Vec::from_iter((1..=n).map(|it| if step > 0 { it } else { n + 1 - it }));
        let fails = |n| anyhow::Ok((!passes(tester, &sorted(n))?).then_some(()));
        if !has_distinct_right
            && !is_sorted
            && parallel::find_map(tester.jobs, lengths, fails)?.is_none()
        {
            strengths.push(strength);
        }
    }
    Ok(strengths)
}

/// The number of the written hint that fits a program which has come as far as `base`.
fn fitting_hint(screen: &Screen, unchanged: &Tester, base: &Base) -> Result<usize> {
    let suite = unchanged.suite;
    let is_late = |values: Vec<i64>| {
        anyhow::Ok((unchanged.attempt(&values)?.verdict == Verdict::TimeLimit).then_some(()))
    };
    let longest = suite
        .extremes()
        .map(|case| case.values)
        .filter(|it| it.len() == suite.max_n);
    let is_fast = !base.symptoms.is_too_costly
        && base.symptoms.growth.is_none()
        && parallel::find_map(unchanged.jobs, longest, is_late)?.is_none();
    let tiny = screen.trials.tiny.iter().zip(&base.closeness);
    let failed = tiny.filter(|&(_, &it)| it != RIGHT);
    let attainment = Attainment {
        failed: failed.map(|(trial, _)| &trial.values[..]).collect(),
        is_fast,
        growth: base.symptoms.growth,
        repeats_a_loop: has_for_inside_while(&Code::parse(&base.text, screen.source.language)),
    };
    Ok((suite.problem.facts().fitting_hint)(&attainment))
}

/// Whether a `for` stands inside a `while` that is in no other loop, and does not just read or count
/// the input as `while (n--)` does.
fn has_for_inside_while(code: &Code) -> bool {
    let is_loop = |id: usize| code.statement(id).kind == StatementKind::Loop;
    (0..code.outline.statements.len()).any(|id| {
        let mut tokens = code.statement(id).tokens.clone();
        matches!(code.text(tokens.start), "while" | "do" | "loop")
            && !code.outline.ancestors(id).skip(1).any(is_loop)
            && !code
                .own_tokens(id)
                .any(|it| matches!(code.text(it), "--" | ">>" | "scanf"))
            && tokens.any(|it| code.text(it) == "for")
    })
}
