//! The programs in a Kattis package: validators, and submissions right and wrong.

use super::Package;
use super::catches::Catch;
use crate::export::submission;
use crate::judge::problem::{Limit, MAX_VALUE};
use crate::judge::{Problem, Verdict};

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
    let (max_value, is_permutation) = match package.problem {
        Problem::Dictator => (MAX_VALUE, false),
        Problem::Meow => (max_n as i64, true),
    };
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

/// The tuned Rust solution, a plain one in C++, and that one again with each of some mistakes.
pub fn submissions(package: &Package) -> Vec<Submission> {
    let problem = package.problem;
    let tuned = submission::source(problem);
    let accepted = [("tuned.rs", tuned), ("plain.cpp", plain(problem).into())];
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
    accepted.into_iter().chain(mistaken).collect()
}

fn mistaken(package: &Package, catch: &Catch) -> Option<Submission> {
    let Catch { mistake, score, .. } = *catch;
    // Below the contest's size, a fast judge may let a slow program through.
    let is_too_close =
        mistake.verdict() == Verdict::TimeLimit && package.max_n < package.problem.facts().max_n;
    if catch.stopped_by.is_none() || is_too_close {
        return None;
    }
    let (right, wrong) = edit(mistake.name)?;
    let source = plain(package.problem).replace(right, &wrong);
    Some(Submission {
        file_name: format!("{}.cpp", mistake.name),
        source: format!("// This program {}.\n\n{source}", mistake.description),
        verdict: mistake.verdict(),
        score,
    })
}

fn plain(problem: Problem) -> &'static str {
    match problem {
        Problem::Dictator => include_str!("assets/dictator.cpp"),
        Problem::Meow => include_str!("assets/meow.cpp"),
    }
}

/// The one edit that puts a known mistake into the plain solution, where one edit does it.
fn edit(mistake: &str) -> Option<(&'static str, String)> {
    let table = Problem::Dictator.facts().max_n + 1;
    let (right, wrong): (_, &str) = match mistake {
        "keeps-equal" => ("back() >= value", "back() > value"),
        "one-line" => ("        std::printf(\"\\n\");\n", ""),
        "sentinel" => (
            "        const auto refuses",
            &format!("        if (value == {MAX_VALUE}) continue;\n        const auto refuses"),
        ),
        "small-table" => (
            "        run->push_back(value);",
            &format!(
                "        run->push_back(value);\n        \
                 static std::vector<int> copies({table});\n        copies.at(value)++;"
            ),
        ),
        "simulates" => ("partition_point", "find_if_not"),
        "right-only" => ("times[cat + 1] > times[cat - 1] ? 1 : -1", "1"),
        "one-neighbour" => ("latest = 0; ", "latest = 0, size = 0; size++ < 2 && "),
        "16-bit-group" => ("latest = 0; ", "latest = 0, size = 0; size++ < 65535 && "),
        "rescans" => (
            "for (int earliest = 1; earliest <= n; earliest++) {\n        int cat = cat_at[earliest];",
            "for (bool is_left = true; is_left;) {
        int cat = 0;
        for (int other = 1; other <= n; other++) {
            if (times[other] != 0 && (cat == 0 || times[other] < times[cat])) cat = other;
        }
        is_left = cat != 0;",
        ),
        _ => return None,
    };
    Some((right, wrong.into()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judge::mistakes;

    #[test]
    fn every_edit_has_one_place_to_go() {
        let mut edits = 0;
        for problem in [Problem::Dictator, Problem::Meow] {
            for (right, _) in mistakes::all(problem).iter().filter_map(|m| edit(m.name)) {
                assert_eq!(plain(problem).matches(right).count(), 1, "{right}");
                edits += 1;
            }
        }
        assert_eq!(edits, 9);
    }
}
