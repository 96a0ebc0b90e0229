//! Patterns that show in further runs of the judged form.

use super::debug_runs;
use super::finding::{Finding, Kind};
use super::prober::Prober;
use crate::judge::failure::Failure;
use crate::judge::orderings::{has_ties, untied};
use crate::judge::suite::Suite;
use crate::judge::tester::Tester;
use crate::judge::{Verdict, check, format};
use crate::program::Exit;
use crate::render::words::{counted, grouped};
use anyhow::Result;
use std::iter::repeat_n;

/// How often a failing input is run again. Of two equally likely results, both then show but for
/// once in 2,000 times.
const REPEATS: usize = 12;

/// From this length on, an input is repeated only [`LONG_REPEATS`] times. Chance has many more
/// places to show there, and each run takes long.
const LONG_N: usize = 1_000;
const LONG_REPEATS: usize = 3;

/// How many of a problem's shapes are run at the original judge's larger N, where every right
/// program waits for them. The later ones are for rare faults that show at the usual N too.
const LARGER_SHAPES: usize = 12;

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
    let message = "The program gives different results when it runs twice on the same input. Look \
        for a variable that is never set, an index out of bounds, or an order that comes from \
        chance or from a set.";
    Ok(Some(Finding::new(Kind::Unsteady, None, message).on(values)))
}

/// The finding for a program that fails with equal values, and passes all that is tried without.
/// `first` is the test that it failed first.
pub fn only_with_ties(prober: &Prober, first: &[i64]) -> Result<Option<Finding>> {
    let suite = prober.tester.suite;
    let largest = suite.problem.facts().values.largest(suite.max_n);
    let can_all_differ = first.len().max(suite.max_n) as i64 <= largest;
    if !has_ties(&prober.failed.values) || !can_all_differ {
        return Ok(None);
    }
    let mut passed = 0;
    let mut longest = 0;
    // The exit of the first run that is not right, if any.
    let mut first_miss = |lists: Vec<Vec<i64>>| -> Result<Option<Exit>> {
        let mut probes = Vec::from_iter(lists.iter().map(|values| untied(values, largest)));
        probes.dedup();
        let mut miss = None;
        prober.run_while(&probes, format::input, |values, run| {
            if run.exit == Exit::Success && check::check(suite.problem, values, &run.stdout).is_ok()
            {
                passed += 1;
                longest = longest.max(values.len());
            } else {
                miss = Some(run.exit);
            }
            miss.is_none()
        })?;
        Ok(miss)
    };

    let failures = vec![prober.failed.values.clone(), first.to_vec()];
    if first_miss(failures)?.is_some() || first_miss(suite.probes())?.is_some() {
        return Ok(None);
    }
    // Being slow on a long list as well is another matter, and then the message claims less.
    let extremes = suite.extremes().map(|case| case.values).collect();
    if first_miss(extremes)?.is_some_and(|exit| exit != Exit::OutOfTime) {
        return Ok(None);
    }
    let message = format!(
        "The program fails on a list with equal values. It was right on {} whose values all \
         differ, up to N = {}. Check what it does when two values are equal.",
        counted(passed, "list"),
        grouped(longest)
    );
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
    let cases = larger.every_shape([max_n]).take(LARGER_SHAPES);
    let inputs = cases.map(|case| case.values);
    let Some(failed) = tester.find_attempt(inputs, |it| it.verdict != Verdict::Accepted)? else {
        return Ok(None);
    };
    let fault = debug_runs::debug_failure(tester, &failed)?.fault;
    let advice = match failed.verdict {
        Verdict::TimeLimit => "make it faster",
        Verdict::MemoryLimit => "make it use less memory",
        _ => "check that its arrays are large enough for that N",
    };
    let message = format!(
        "The program passes here, but {} allows N up to {}, and at that length it fails ({}). If \
         you want to hand it in there, {advice}.",
        facts.origin,
        grouped(max_n),
        failed.verdict
    );
    let finding = Finding::new(Kind::LargerOriginal, None, message);
    Ok(Some(match fault {
        Some(Finding { file, line, .. }) => Finding {
            file,
            line,
            ..finding
        },
        None => finding,
    }))
}
