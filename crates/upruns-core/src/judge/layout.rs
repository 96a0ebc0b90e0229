//! Outputs that are right here, but that a judge which compares lines would reject.

use super::problem::Problem;
use upruns_text::decode;

/// What such a judge would hold against a right `output`. It forgives only the ends of lines.
pub fn warning(problem: &dyn Problem, output: &[u8]) -> Option<String> {
    let text = decode(output);
    let lines = || text.trim_end().lines().map(|it| it.trim_end_matches(' '));
    let fault = if text.as_bytes() != output {
        "has a byte order mark, or is not in UTF-8"
    } else if !problem.facts().has_lines && lines().count() > 1 {
        "is on several lines, where the answer is one"
    } else if lines().any(|line| line.starts_with(' ')) {
        "has a space at the start of a line"
    } else if lines().any(|line| line.contains("  ")) {
        "has several spaces between two values"
    } else if lines().any(|line| line.contains(['\t', '\r', '\x0c'])) {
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
            (DICTATOR, "5\n3  4\n1\n", Some("several spaces")),
            (DICTATOR, "5\n3\t4\n1\n", Some("tab")),
        ] {
            match (super::warning(problem, output.as_bytes()), fault) {
                (Some(warning), Some(fault)) => assert!(warning.contains(fault), "{warning}"),
                (warning, _) => assert_eq!(warning.as_deref(), fault, "{output:?}"),
            }
        }
    }
}
