//! The few warnings of a C or C++ compiler that nearly always mean a bug.

use super::finding::{Finding, Kind};
use crate::program::Program;
use upruns_text::clipped;

/// Two lines of a report.
const QUOTED_CHARS: usize = 150;

/// A compiler cannot always tell that a path is never taken.
const HARMLESS: &str = ". It did no harm in these tests, but check that it cannot happen";

/// As GCC and Clang word them.
const SIGNS: [(&str, Kind); 5] = [
    ("uninitialized", Kind::Uninitialised),
    ("no return statement", Kind::MissingReturn),
    ("control reaches end", Kind::MissingReturn),
    ("with no value, in function returning", Kind::MissingReturn),
    ("does not return a value", Kind::MissingReturn),
];

/// The first warning of each kind that is about the program's own file.
pub fn read(program: &dyn Program, is_accepted: bool) -> Vec<Finding> {
    let mut findings: Vec<Finding> = Vec::new();
    let warnings = program.warnings();
    let lines: Vec<&str> = warnings.lines().collect();
    for (index, text) in lines.iter().enumerate() {
        let Some((_, warning)) = text.split_once(": warning: ") else {
            continue;
        };
        let warning = warning.split(" [-W").next().unwrap_or(warning);
        let Some(kind) = kind_of(warning) else {
            continue;
        };
        // A variable that is used in a header has a note on where it was declared.
        let notes = lines[index + 1..].iter();
        let notes = notes.take_while(|it| !it.contains(": warning: "));
        let places = [text].into_iter();
        let places = places.chain(notes.filter(|it| it.ends_with("declared here")));
        let line = places
            .flat_map(|it| program.description().lines_named_in(it))
            .next();
        if line.is_some() && findings.iter().all(|old| old.kind != kind) {
            let warning = clipped(warning, QUOTED_CHARS);
            let caveat = if is_accepted { HARMLESS } else { "" };
            let message = format!("the compiler warns: {warning}{caveat}");
            findings.push(Finding::new(kind, line, message));
        }
    }
    findings
}

fn kind_of(warning: &str) -> Option<Kind> {
    // A `scanf` that gets a number in place of a pointer stores its value who knows where.
    let lacks_ampersand = (warning.split_once("*', but argument"))
        .is_some_and(|(_, given)| !given.contains(['*', '[']));
    let known = SIGNS.iter().find(|(sign, _)| warning.contains(sign));
    (known.map(|it| it.1)).or(lacks_ampersand.then_some(Kind::OutOfBounds))
}
