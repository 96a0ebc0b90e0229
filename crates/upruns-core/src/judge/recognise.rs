//! Naming the known mistake that does just what the program does.

use super::mistake::{Lines, Mistake, Model};
use super::orderings::{has_ties, untied};
use super::tester::{Attempt, Tester};
use super::{Problem, Verdict, check};
use anyhow::Result;

/// The mistake that matches the `failed` attempt, the `first` input that failed, and the suite's
/// probes. Many mistakes agree on the shortest failure.
///
/// If the failure has no equal values, it is enough to match on inputs without them: the program
/// may well have a second mistake for equal ones.
pub fn recognise(
    tester: &Tester,
    failed: &Attempt,
    first: &[i64],
) -> Result<Option<&'static Mistake>> {
    let problem = tester.problem();
    let mut suspects = Vec::from_iter(problem.mistakes().iter().flat_map(Suspect::all_of));
    suspects.retain(|suspect| suspect.explains(problem, failed));
    if suspects.is_empty() {
        return Ok(None);
    }

    let may_tie = has_ties(&failed.values);
    let mut probes = tester.suite.probes();
    if !may_tie {
        for values in &mut probes {
            *values = untied(values, problem.facts().values.largest(values.len()));
        }
    }
    if may_tie || !has_ties(first) {
        probes.push(first.to_vec());
    }
    tester.find_attempt(probes, |attempt| {
        suspects.retain(|suspect| suspect.explains(problem, attempt));
        suspects.is_empty()
    })?;
    Ok(suspects.first().map(|suspect| suspect.mistake))
}

/// One way in which a mistake can show.
struct Suspect {
    mistake: &'static Mistake,
    behaviour: Behaviour,
}

/// What a program with a mistake can be seen to do.
enum Behaviour {
    Prints(Lines),
    CrashesIf(fn(&[i64]) -> bool),
}

impl Suspect {
    /// Each way in which this mistake can show.
    fn all_of(mistake: &'static Mistake) -> Vec<Suspect> {
        let suspect = |behaviour| Suspect { mistake, behaviour };
        match mistake.model {
            Model::Prints(lines) => vec![suspect(Behaviour::Prints(lines))],
            Model::PrintsOneOf(forms) => forms
                .iter()
                .map(|&lines| suspect(Behaviour::Prints(lines)))
                .collect(),
            Model::CrashesIf(crashes) => vec![suspect(Behaviour::CrashesIf(crashes))],
            // A program that is stopped shows nothing of why it was slow.
            Model::Steps(_) => Vec::new(),
        }
    }

    /// Whether a program with this mistake would have done what `attempt` shows.
    fn explains(&self, problem: &'static dyn Problem, attempt: &Attempt) -> bool {
        let values = &attempt.values;
        match (&self.behaviour, attempt.verdict) {
            (Behaviour::Prints(lines), Verdict::Accepted | Verdict::WrongAnswer) => {
                check::output_equals(problem, &lines(values), &attempt.run.stdout)
            }
            (Behaviour::CrashesIf(crashes), Verdict::RuntimeError) => crashes(values),
            (Behaviour::CrashesIf(crashes), Verdict::Accepted) => !crashes(values),
            _ => false,
        }
    }
}
