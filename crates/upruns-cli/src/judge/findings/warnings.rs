//! The few warnings of a C or C++ compiler that nearly always mean a bug.

use super::finding::{Finding, Kind};
use crate::runner::Program;
use upruns_text::clipped;

/// Two lines of a report.
const QUOTED_CHARS: usize = 150;

/// As GCC and Clang word them.
const SIGNS: [(&str, Kind); 5] = [
    ("uninitialized", Kind::Uninitialised),
    ("no return statement", Kind::MissingReturn),
    ("control reaches end", Kind::MissingReturn),
    ("with no value, in function returning", Kind::MissingReturn),
    ("does not return a value", Kind::MissingReturn),
];

/// The first warning of each kind that is about the program's own file.
pub fn read(program: &Program) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    let lines: Vec<&str> = program.build.warnings.lines().collect();
    for (index, text) in lines.iter().enumerate() {
        let Some((_, warning)) = text.split_once(": warning: ") else {
            continue;
        };
        let Some(&(_, kind)) = SIGNS.iter().find(|(sign, _)| warning.contains(sign)) else {
            continue;
        };
        // A variable that is used in a header has a note on where it was declared.
        let notes = lines[index + 1..].iter();
        let notes = notes.take_while(|it| !it.contains(": warning: "));
        let places = [text].into_iter();
        let places = places.chain(notes.filter(|it| it.ends_with("declared here")));
        let line = places.flat_map(|it| program.lines_named_in(it)).next();
        if line.is_some() && findings.iter().all(|old| old.kind != kind) {
            let warning = clipped(
                warning.split(" [-W").next().unwrap_or(warning),
                QUOTED_CHARS,
            );
            let message = format!("the compiler warns: {warning}");
            findings.push(Finding::new(kind, line, message));
        }
    }
    findings
}
