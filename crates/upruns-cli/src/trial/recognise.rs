//! Naming the known mistake that does just what the program does.

use super::{Attempt, Bench};
use crate::judge::mistakes::{self, Mistake};
use crate::judge::suite::{Case, Suite};
use crate::judge::{Verdict, check};
use anyhow::Result;

/// Many mistakes agree on the shortest failure. So many longer inputs tell them apart.
const PROBES: usize = 40;

/// The mistake that matches the `failed` attempt, and the program on `first` and on other inputs.
pub fn recognise(
    suite: Suite,
    bench: &mut Bench,
    failed: &Attempt,
    first: &Case,
) -> Result<Option<&'static Mistake>> {
    let problem = suite.problem;
    let explains = |mistake: &Mistake, attempt: &Attempt| {
        match (mistake.run(problem, &attempt.values), attempt.verdict) {
            (Ok(lines), Verdict::Accepted | Verdict::WrongAnswer) => {
                check::says(problem, &lines, &attempt.run.stdout)
            }
            (Err(Verdict::RuntimeError), Verdict::RuntimeError) => true,
            // A program that is stopped shows nothing of why it was slow.
            _ => false,
        }
    };
    let mut suspects: Vec<&Mistake> = mistakes::all(problem).iter().collect();
    suspects.retain(|mistake| explains(mistake, failed));
    for probe in suite.assorted(5..25).take(PROBES).chain([first.clone()]) {
        if suspects.is_empty() {
            break;
        }
        let attempt = bench.attempt(&probe.values, bench.time_limit)?;
        suspects.retain(|mistake| explains(mistake, &attempt));
    }
    Ok(suspects.first().copied())
}
