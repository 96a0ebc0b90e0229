//! The verdict on an output alone, and what a stricter judge would say to it.

use super::check::{self, Mismatch};
use super::problem::Problem;
use super::verdict::Verdict;
use upruns_text::{decode, transcode};

/// What `check` says about an output.
pub struct CheckedOutput {
    pub problem: &'static dyn Problem,
    pub verdict: Verdict,
    /// What is wrong with a wrong answer.
    pub mismatch: Option<Mismatch>,
    /// Why a judge that compares lines would reject a right answer.
    pub layout_warning: Option<String>,
}

impl CheckedOutput {
    /// Judges a saved `output` as the answer to `values`. Its encoding is forgiven, since that is
    /// the work of a shell or an editor and not of the program.
    pub fn new(problem: &'static dyn Problem, values: &[i64], output: &[u8]) -> Self {
        let mut checked = CheckedOutput {
            problem,
            verdict: Verdict::Accepted,
            mismatch: None,
            layout_warning: None,
        };
        if output.len() > check::output_limit(values.len()) {
            checked.verdict = Verdict::OutputLimit;
        } else if let Err(mismatch) = check::check(problem, values, &transcode(output)) {
            checked.verdict = Verdict::WrongAnswer;
            checked.mismatch = Some(mismatch);
        } else {
            checked.layout_warning = layout_warning(problem, output);
        }
        checked
    }
}

/// What a judge that compares lines would hold against a right `output`. Such a judge forgives only
/// white space at the ends of lines.
pub fn layout_warning(problem: &dyn Problem, output: &[u8]) -> Option<String> {
    let text = decode(output);
    let lines = || text.trim_end().lines().map(|it| it.trim_end_matches(' '));
    // Most outputs have a part nowhere, which is far quicker to find out than line by line.
    let in_a_line = |part| text.contains(part) && lines().any(|line| line.contains(part));
    let may_be_indented = text.starts_with(' ') || text.contains("\n ");
    let fault = if text.as_bytes() != output {
        "has a byte order mark, or is not in UTF-8"
    } else if !problem.facts().has_lines && lines().count() > 1 {
        "is on several lines, where the answer is one"
    } else if may_be_indented && lines().any(|line| line.starts_with(' ')) {
        "has a space at the start of a line"
    } else if in_a_line("  ") {
        "has several spaces between two values"
    } else if ["\t", "\r", "\x0c"].into_iter().any(in_a_line) {
        "has a tab, or other white space than spaces"
    } else {
        return None;
    };
    Some(format!(
        "the output {fault}: a judge that compares lines, as Luogu and Hydro do, would reject it"
    ))
}

#[cfg(test)]
mod tests {
    use crate::problems::{DICTATOR, MEOW};

    #[test]
    fn only_the_ends_of_lines_are_forgiven() {
        for (problem, output, fault) in [
            (MEOW, "1 3 2", None),
            (MEOW, "1 3 2  \r\n\r\n", None),
            (DICTATOR, "5 \r\n3 4 \r\n1 \r\n", None),
            (MEOW, "\u{feff}1 3 2\n", Some("byte order mark")),
            (MEOW, "1\n3\n2\n", Some("several lines")),
            (MEOW, "\n1 3 2\n", Some("several lines")),
            (DICTATOR, "5\n 3 4\n1\n", Some("start of a line")),
            (MEOW, " 1 3 2\n", Some("start of a line")),
            (DICTATOR, "5\n3  4\n1\n", Some("several spaces")),
            (DICTATOR, "5\n3\t4\n1\n", Some("tab")),
        ] {
            match (super::layout_warning(problem, output.as_bytes()), fault) {
                (Some(warning), Some(fault)) => assert!(warning.contains(fault), "{warning}"),
                (warning, _) => assert_eq!(warning.as_deref(), fault, "{output:?}"),
            }
        }
    }
}
