//! Naming the known mistake that does just what the program does.

use super::mistake::{Lines, Mistake, Model};
use super::orderings::{has_ties, untied};
use super::suite::Suite;
use super::tester::{Attempt, Tester};
use super::{Verdict, check};
use anyhow::Result;
use std::slice;

/// Many mistakes agree on the shortest failure. So many longer inputs tell them apart.
const PROBES: usize = 24;

/// The mistake that matches the `failed` attempt, the `first` failure and other inputs.
///
/// If the failure has no ties, it is enough to match on different values: the program may well
/// have a second mistake for equal ones.
pub fn recognise(
    suite: Suite,
    tester: &mut Tester,
    failed: &Attempt,
    first: &[i64],
) -> Result<Option<&'static Mistake>> {
    let problem = suite.problem;
    let explains = |(mistake, form): &(&Mistake, Option<&Lines>), attempt: &Attempt| {
        let (values, output) = (&attempt.values, &attempt.run.stdout);
        match (form, &mistake.model, attempt.verdict) {
            (Some(lines), _, Verdict::Accepted | Verdict::WrongAnswer) => {
                check::says(problem, &lines(values), output)
            }
            (_, Model::CrashesIf(crashes), Verdict::RuntimeError) => crashes(values),
            (_, Model::CrashesIf(crashes), Verdict::Accepted) => !crashes(values),
            // A program that is stopped shows nothing of why it was slow.
            _ => false,
        }
    };
    let mut suspects = Vec::from_iter(problem.mistakes().iter().flat_map(forms));
    suspects.retain(|suspect| explains(suspect, failed));
    let probes = suite.assorted(5..25).take(PROBES).map(|case| case.values);
    let probes = probes.map(|values| match has_ties(&failed.values) {
        true => values,
        false => untied(&values, problem.facts().values.largest(values.len())),
    });
    let is_comparable = has_ties(&failed.values) || !has_ties(first);
    for values in probes.chain(is_comparable.then(|| first.to_vec())) {
        if suspects.is_empty() {
            break;
        }
        let attempt = tester.attempt(&values, tester.time_limit)?;
        suspects.retain(|suspect| explains(suspect, &attempt));
    }
    Ok(suspects.first().map(|&(mistake, _)| mistake))
}

/// The mistake, once for each way in which it prints.
fn forms(mistake: &Mistake) -> Vec<(&Mistake, Option<&Lines>)> {
    let forms = match &mistake.model {
        Model::Prints(lines) => slice::from_ref(lines),
        Model::PrintsOneOf(forms) => forms,
        _ => return vec![(mistake, None)],
    };
    forms.iter().map(|lines| (mistake, Some(lines))).collect()
}
