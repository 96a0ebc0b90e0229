//! Patterns that show in further runs of the judged form.

use super::debug_runs;
use super::finding::{Finding, Kind};
use crate::judge::Verdict;
use crate::judge::failure::Failure;
use crate::judge::orderings::{has_ties, untied};
use crate::judge::suite::Suite;
use crate::judge::tester::Tester;
use anyhow::Result;
use std::iter::repeat_n;

/// How often a failing input is run again. Of two equally likely results, both then show but for
/// once in 2,000 times.
const REPEATS: usize = 12;

/// From this length on, an input is repeated only [`LONG_REPEATS`] times. Chance has many more
/// places to show there, and each run takes long.
const LONG_N: usize = 1_000;
const LONG_REPEATS: usize = 3;

/// How many assorted inputs without equal values a program must pass to be called right on those.
const UNTIED_PROBES: usize = 24;

/// The finding for a program that gives different results on the first input that failed.
pub fn unsteady(tester: &Tester, failure: &Failure) -> Result<Option<Finding>> {
    if failure.attempt.run.exit.is_stopped() || failure.attempt.verdict == Verdict::TimeLimit {
        return Ok(None);
    }
    let values = &failure.first.values;
    let repeats = if values.len() < LONG_N {
        REPEATS
    } else {
        LONG_REPEATS
    };
    let mut first_result = None;
    let odd_one = tester.find_attempt(repeat_n(values.clone(), repeats), |attempt| {
        let result = (attempt.run.exit.clone(), attempt.run.stdout.clone());
        let differs = *first_result.get_or_insert_with(|| result.clone()) != result;
        differs || attempt.verdict == Verdict::Accepted || attempt.run.exit.is_stopped()
    })?;
    // What a program has done by the time that it is stopped is no result.
    if odd_one.is_none_or(|attempt| attempt.run.exit.is_stopped()) {
        return Ok(None);
    }
    let message = "the same input gives different results: look for a variable that is never \
        set, an index out of bounds, or an order that comes from chance or a hash";
    Ok(Some(Finding::new(Kind::Unsteady, None, message).on(values)))
}

/// The finding for a program that fails with equal values, and passes all that is tried without.
pub fn only_with_ties(tester: &Tester, failure: &Failure) -> Result<Option<Finding>> {
    let suite = tester.suite;
    let first = &failure.first.values;
    let largest = suite.problem.facts().values.largest(suite.max_n);
    let can_all_differ = first.len().max(suite.max_n) as i64 <= largest;
    if !has_ties(&failure.attempt.values) || !can_all_differ {
        return Ok(None);
    }
    let assorted = suite.assorted((4..300).step_by(12)).take(UNTIED_PROBES);
    let others = assorted.chain(suite.extremes()).map(|case| case.values);
    let probes = [failure.attempt.values.clone(), first.clone()]
        .into_iter()
        .chain(others)
        .map(|values| untied(&values, largest));
    if let Some(failed) = tester.find_attempt(probes, |it| it.verdict != Verdict::Accepted)? {
        // Being slow on a longer input as well is another matter.
        let is_only_slow =
            failed.verdict == Verdict::TimeLimit && failed.values.len() > LONG_N.max(first.len());
        if !is_only_slow {
            return Ok(None);
        }
    }
    let message = "it is right whenever the values differ: look at what it does with equal ones";
    Ok(Some(Finding::new(Kind::OnlyWithTies, None, message)))
}

/// The finding for a program that passes at the usual largest N, but fails at the larger one of
/// the judge that the problem comes from.
pub fn larger_original(tester: &Tester) -> Result<Option<Finding>> {
    let facts = tester.problem().facts();
    let Some(max_n) = facts.original_max_n else {
        return Ok(None);
    };
    if !(facts.max_n..max_n).contains(&tester.suite.max_n) {
        return Ok(None);
    }
    let larger = Suite {
        max_n,
        ..tester.suite
    };
    let inputs = larger.every_shape([max_n]).map(|case| case.values);
    let Some(failed) = tester.find_attempt(inputs, |it| it.verdict != Verdict::Accepted)? else {
        return Ok(None);
    };
    let debugged = debug_runs::debug_failure(tester, &failed)?;
    let line = debugged.fault.and_then(|fault| fault.line);
    let message = format!(
        "{} allows N up to {max_n}, and there it fails ({})",
        facts.origin, failed.verdict
    );
    let line = line.or(debugged.stopped_on);
    Ok(Some(Finding::new(Kind::LargerOriginal, line, message)))
}
