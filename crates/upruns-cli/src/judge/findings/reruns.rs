//! What further runs of the judged build show.

use super::debug_runs;
use super::finding::{Finding, Kind};
use crate::judge::Verdict;
use crate::judge::failure::Failure;
use crate::judge::orderings::{has_ties, untied};
use crate::judge::suite::Suite;
use crate::judge::tester::Tester;
use anyhow::Result;

/// Two results that are equally likely both show in so many runs, but for once in 2,000.
const REPEATS: usize = 12;

/// On a long input chance has many more places to show, and each run is dear.
const LONG_N: usize = 1_000;
const LONG_REPEATS: usize = 3;

/// Inputs of different values that a program must pass, besides its own failure without the ties.
const UNTIED_PROBES: usize = 24;

/// Whether the first failing input gives different results.
pub fn unsteady(tester: &mut Tester, failure: &Failure) -> Result<Option<Finding>> {
    let values = &failure.first.values;
    let repeats = if values.len() < LONG_N {
        REPEATS
    } else {
        LONG_REPEATS
    };
    if failure.attempt.run.status.is_none() || failure.attempt.verdict == Verdict::TimeLimit {
        return Ok(None);
    }
    let mut last = None;
    for _ in 0..repeats {
        let attempt = tester.attempt(values, tester.time_limit)?;
        // What a program has done by the time that it is stopped is no result.
        let Some(status) = attempt.run.status else {
            break;
        };
        let result = (status, attempt.run.stdout);
        if attempt.verdict == Verdict::Accepted || last.as_ref().is_some_and(|it| *it != result) {
            let message = "the same input gives different results: look for a variable that is \
                never set, an index out of bounds, or an order that comes from chance or a hash";
            return Ok(Some(Finding::new(Kind::Unsteady, None, message).on(values)));
        }
        last = Some(result);
    }
    Ok(None)
}

/// Whether the program fails with equal values, and passes all that is tried without them.
pub fn only_with_ties(
    suite: Suite,
    tester: &mut Tester,
    failure: &Failure,
) -> Result<Option<Finding>> {
    let (failed, first) = (&failure.attempt.values, &failure.first.values);
    let largest = suite.problem.facts().values.largest(suite.max_n);
    if !has_ties(failed) || first.len().max(suite.max_n) as i64 > largest {
        return Ok(None);
    }
    let probes = suite.assorted((4..300).step_by(12)).take(UNTIED_PROBES);
    let probes = probes.chain(suite.extremes()).map(|case| case.values);
    for values in [failed.clone(), first.clone()].into_iter().chain(probes) {
        let values = untied(&values, largest);
        if !tester.has_passed(&values) {
            match tester.attempt(&values, tester.time_limit)?.verdict {
                Verdict::Accepted => {}
                // Being slow as well is another matter.
                Verdict::TimeLimit if values.len() > LONG_N.max(first.len()) => break,
                _ => return Ok(None),
            }
        }
    }
    let message = "it is right whenever the values differ: look at what it does with equal ones";
    Ok(Some(Finding::new(Kind::OnlyWithTies, None, message)))
}

/// Whether a program that passes at the usual largest N fails at the origin's.
pub fn larger_original(suite: Suite, tester: &mut Tester) -> Result<Option<Finding>> {
    let facts = suite.problem.facts();
    let original = facts.original_max_n;
    let Some(max_n) = original.filter(|&it| (facts.max_n..it).contains(&suite.max_n)) else {
        return Ok(None);
    };
    for case in (Suite { max_n, ..suite }).every_shape([max_n]) {
        let attempt = tester.judge(&case.values)?;
        if attempt.verdict != Verdict::Accepted {
            let (fault, stopped_on) = debug_runs::of_failure(tester, &attempt)?;
            let message = format!(
                "{} allows N up to {max_n}, and there it fails ({}); try --max-n {max_n}",
                facts.origin, attempt.verdict
            );
            let line = fault.and_then(|fault| fault.line).or(stopped_on);
            return Ok(Some(Finding::new(Kind::LargerOriginal, line, message)));
        }
    }
    Ok(None)
}
