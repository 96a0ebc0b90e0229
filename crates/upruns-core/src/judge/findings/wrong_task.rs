//! A program that is no attempt at the problem: it ignores its input, or solves the other problem.

use super::finding::{Finding, Kind};
use super::loose_output::Printing;
use super::prober::Prober;
use crate::judge::suite::Suite;
use crate::judge::{Problem, Verdict, check, format};
use crate::problems;
use crate::program::Exit;
use anyhow::Result;

/// The finding for such a program. Its other faults do not matter yet.
pub fn find(prober: &Prober) -> Result<Option<Finding>> {
    if !matches!(
        prober.failed.verdict,
        Verdict::WrongAnswer | Verdict::RuntimeError
    ) {
        return Ok(None);
    }
    if let Some(finding) = ignores_input(prober)? {
        return Ok(Some(finding));
    }
    let own_name = prober.tester.problem().facts().name;
    for other in problems::ALL {
        if other.facts().name != own_name && solves(prober, other)? {
            let other_name = other.facts().name;
            let message = format!(
                "The program prints the answers of `{other_name}`, but it was tested on \
                 `{own_name}`. Test it again as a solution of `{other_name}`, or choose your \
                 program for `{own_name}`."
            );
            return Ok(Some(Finding::new(Kind::OtherProblem, None, message)));
        }
    }
    Ok(None)
}

/// The finding for a program that always prints the same: a sample's answer, or anything at all
/// without having read. It may know the samples by heart.
fn ignores_input(prober: &Prober) -> Result<Option<Finding>> {
    let failed = &prober.failed.run;
    if failed.exit != Exit::Success || failed.stdout.trim_ascii().is_empty() {
        return Ok(None);
    }
    let suite = prober.tester.suite;
    let output = String::from_utf8_lossy(&failed.stdout);
    let sample = sample_answered_by(suite.problem, &output);
    if sample.is_none() && failed.has_read_stdin {
        return Ok(None);
    }
    let mut knows_samples = false;
    let is_constant = prober.run_while(&suite.probes(), format::input, |values, run| {
        let is_same = run.exit == Exit::Success && run.stdout == failed.stdout;
        let is_sample = suite.problem.facts().samples.contains(&values);
        knows_samples |= is_sample && !is_same;
        is_same || is_sample
    })?;
    let what = match sample {
        Some(number) if knows_samples => {
            format!("prints the answer to sample {number} for lists that are not among the samples")
        }
        Some(number) => format!("prints the answer to sample {number}, whatever its input is"),
        None => "never reads its input, and always prints the same".into(),
    };
    let message = format!(
        "The program {what}. A judge gives it many different lists: work out the answer from the N \
         values that the program reads, and do not write it into the program."
    );
    Ok(is_constant.then(|| Finding::new(Kind::IgnoresInput, None, message)))
}

/// The number of the sample whose answer `output` shows, printed in any way.
fn sample_answered_by(problem: &'static dyn Problem, output: &str) -> Option<usize> {
    let answers = problem.facts().samples.iter().map(|it| problem.answer(it));
    let mut numbered = (1..).zip(answers);
    let shows = |answer: &[Vec<i64>]| {
        let mut ways = Printing::ALL.into_iter();
        ways.any(|it| it.shows(problem, answer, output))
    };
    numbered.find_map(|(number, answer)| shows(&answer).then_some(number))
}

/// Whether the program prints the answers of the `other` problem, on the probes of either problem
/// that both allow.
fn solves(prober: &Prober, other: &'static dyn Problem) -> Result<bool> {
    let own = prober.tester.suite;
    let others = Suite {
        problem: other,
        ..own
    };
    let mut probes = [own.probes(), others.probes()].concat();
    for problem in [own.problem, other] {
        probes.retain(|values| problem.facts().values.allow(values));
    }
    let mut has_failed_own = false;
    let solves_other = prober.run_while(&probes, format::input, |values, run| {
        has_failed_own |= check::check(own.problem, values, &run.stdout).is_err();
        run.exit == Exit::Success && check::check(other, values, &run.stdout).is_ok()
    })?;
    Ok(solves_other && has_failed_own)
}
