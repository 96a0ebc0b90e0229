//! The programs in a Kattis package: validators, and submissions right and wrong.

use super::Package;
use super::catches::Catch;
use crate::judge::Verdict;
use crate::judge::facts::Limit;

pub const INPUT_VALIDATOR: &str = include_str!("assets/validate_input.cpp");
pub const OUTPUT_VALIDATOR: &str = include_str!("assets/validate_output.cpp");

/// An example submission, and what a judge should make of it.
pub struct Submission {
    pub file_name: String,
    pub source: String,
    pub verdict: Verdict,
    pub score: u32,
}

/// The header from which the input validator takes the problem's limits.
pub fn bounds(package: &Package) -> String {
    let max_n = package.max_n;
    let values = package.problem.facts().values;
    let (max_value, is_permutation) = (values.largest(max_n), !values.can_tie());
    format!(
        "constexpr long long MAX_N = {max_n};\n\
         constexpr long long MAX_VALUE = {max_value};\n\
         constexpr bool IS_PERMUTATION = {is_permutation};\n"
    )
}

/// The argument that makes the input validator hold a group to its limit.
pub fn validator_argument(limit: Limit) -> Option<String> {
    match limit {
        Limit::Length(most) => Some(format!("max_n={most}")),
        Limit::Value(most) => Some(format!("max_value={most}")),
        Limit::Valley => Some("valley".into()),
        Limit::None => None,
    }
}

/// The tuned Rust solution, the plain ones, and the C++ one again with each of some mistakes.
pub fn submissions(package: &Package) -> Vec<Submission> {
    let problem = package.problem;
    let tuned = problem.tuned_submission();
    let plain = problem.facts().solutions.all();
    let plain = plain.map(|solution| (solution.file_name, solution.text.into()));
    let accepted = [("tuned.rs", tuned)].into_iter().chain(plain);
    let accepted = accepted.map(|(name, source)| Submission {
        file_name: name.into(),
        source,
        verdict: Verdict::Accepted,
        score: 100,
    });
    let mistaken = package
        .catches
        .iter()
        .filter_map(|catch| mistaken(package, catch));
    accepted.chain(mistaken).collect()
}

fn mistaken(package: &Package, catch: &Catch) -> Option<Submission> {
    let Catch { mistake, score, .. } = *catch;
    // Below the contest's size, a fast judge may let a slow program through.
    let is_too_close =
        mistake.verdict() == Verdict::TimeLimit && package.max_n < package.problem.facts().max_n;
    if catch.stopped_by.is_none() || is_too_close {
        return None;
    }
    let (right, wrong) = mistake.cpp_edit?;
    let source = package.problem.facts().solutions.cpp.replace(right, wrong);
    Some(Submission {
        file_name: format!("{}.cpp", mistake.name),
        source: format!("// This program {}.\n\n{source}", mistake.description),
        verdict: mistake.verdict(),
        score,
    })
}
