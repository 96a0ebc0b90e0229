//! Naming the known mistake that does just what the program does.

use super::tester::{Attempt, Tester};
use crate::judge::mistake::{Mistake, Model};
use crate::judge::suite::{Case, Suite};
use crate::judge::{Verdict, check};
use anyhow::Result;

/// Many mistakes agree on the shortest failure. So many longer inputs tell them apart.
const PROBES: usize = 40;

/// The mistake that matches the `failed` attempt, and the program on `first` and on other inputs.
pub fn recognise(
    suite: Suite,
    tester: &mut Tester,
    failed: &Attempt,
    first: &Case,
) -> Result<Option<&'static Mistake>> {
    let problem = suite.problem;
    let explains = |mistake: &Mistake, attempt: &Attempt| {
        let (values, output) = (&attempt.values, &attempt.run.stdout);
        match (&mistake.model, attempt.verdict) {
            (Model::Prints(lines), Verdict::Accepted | Verdict::WrongAnswer) => {
                check::says(problem, &lines(values), output)
            }
            (Model::CrashesIf(crashes), Verdict::RuntimeError) => crashes(values),
            (Model::CrashesIf(crashes), Verdict::Accepted) => !crashes(values),
            // A program that is stopped shows nothing of why it was slow.
            _ => false,
        }
    };
    let mut suspects: Vec<&Mistake> = problem.mistakes().iter().collect();
    suspects.retain(|mistake| explains(mistake, failed));
    for probe in suite.assorted(5..25).take(PROBES).chain([first.clone()]) {
        if suspects.is_empty() {
            break;
        }
        let attempt = tester.attempt(&probe.values, tester.time_limit)?;
        suspects.retain(|mistake| explains(mistake, &attempt));
    }
    Ok(suspects.first().copied())
}
