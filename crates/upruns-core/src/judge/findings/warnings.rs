//! The few warnings of a C or C++ compiler that nearly always mean a bug.

use super::causes::quoted;
use super::finding::{Finding, Kind};
use super::place::Place;
use crate::program::{Description, Program};
use crate::syntax::is_line_unused;

/// Added for a program that passes, since a compiler cannot always tell that a path is never taken.
const HARMLESS: &str = " It did no harm in these tests, but it might on another judge.";

/// The text between a warning's file and line, and its message.
const WARNING: &str = ": warning: ";

/// Words of GCC's and Clang's warnings, and the fault that each tells of.
const SIGNS: [(&str, Kind); 5] = [
    ("uninitialized", Kind::Uninitialised),
    ("no return statement", Kind::MissingReturn),
    ("control reaches end", Kind::MissingReturn),
    ("with no value, in function returning", Kind::MissingReturn),
    ("does not return a value", Kind::MissingReturn),
];

/// The first warning of each kind that is about the program's own files. A function that is never
/// called, as in a contest template, cannot be at fault.
pub fn read(program: &dyn Program, is_accepted: bool) -> Vec<Finding> {
    let description = program.description();
    let Some(source) = &description.source else {
        return Vec::new();
    };
    let warnings = program.warnings();
    let lines: Vec<&str> = warnings.lines().collect();
    let mut findings: Vec<Finding> = Vec::new();
    for message in lines.chunk_by(|_, next| !next.contains(WARNING)) {
        let Some((_, words)) = message[0].split_once(WARNING) else {
            continue;
        };
        let words = words.split_once(" [-W").map_or(words, |(words, _)| words);
        let Some(kind) = kind_of(words) else {
            continue;
        };
        if findings.iter().all(|old| old.kind != kind)
            && let Some(place) = place_of(description, message)
            // Only the main file shows by itself which of its functions are called.
            && (place.file.is_some() || !is_line_unused(source, place.line))
        {
            let caveat = if is_accepted { HARMLESS } else { "" };
            let message = format!(
                "The compiler warns: {}.{caveat} {}",
                quoted(words),
                advice(kind)
            );
            findings.push(Finding::at(kind, Some(place), message));
        }
    }
    findings
}

/// The source line that a warning is about, given its own line and the notes below it. If a
/// variable is used in a header, a note tells where it was declared.
fn place_of(program: &Description, message: &[&str]) -> Option<Place> {
    let declarations = message.iter().filter(|it| it.ends_with("declared here"));
    let places = message.iter().take(1).chain(declarations);
    places.flat_map(|it| Place::all_in(program, it)).next()
}

/// The fault that a warning tells of, unless it is one to ignore.
fn kind_of(warning: &str) -> Option<Kind> {
    if let Some((_, kind)) = SIGNS.iter().find(|(sign, _)| warning.contains(sign)) {
        return Some(*kind);
    }
    // A `scanf` that gets a number in place of a pointer stores its value who knows where.
    let (_, given_type) = ["*', but argument", "*' but the argument"]
        .iter()
        .find_map(|words| warning.split_once(words))?;
    let lacks_ampersand = !given_type.contains(['*', '[']);
    lacks_ampersand.then_some(Kind::OutOfBounds)
}

/// What to do about a warning of this kind.
fn advice(kind: Kind) -> &'static str {
    match kind {
        Kind::Uninitialised => "Give the variable a value where you declare it.",
        Kind::MissingReturn => "Return a value on every path, or declare the function `void`.",
        _ => "If this line reads into a variable, put `&` before its name.",
    }
}
