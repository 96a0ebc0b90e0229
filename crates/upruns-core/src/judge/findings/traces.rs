//! Reading what a sanitizer or a language's runtime prints when a program fails.

use super::finding::{Finding, Kind};
use crate::program::Description;
use upruns_text::clipped;

/// Two lines of a report.
const QUOTED_CHARS: usize = 150;

/// Each starts the line on which a C or C++ program's end is explained.
const CAUSES: [&str; 4] = [
    "runtime error: ",
    "AddressSanitizer: ",
    "Assertion ",
    "terminate called ",
];

/// Words in that line, and what they mean. Without a meaning, the line is plain enough itself.
#[rustfmt::skip]
const MEANINGS: &[(&str, Kind, Option<&str>)] = &[
    ("out of bounds", Kind::OutOfBounds, None),
    ("stack-overflow", Kind::StackOverflow, Some("the recursion is too deep, or a local array too large")),
    ("buffer-", Kind::OutOfBounds, Some("an index or an iterator is outside its array")),
    ("insufficient space", Kind::OutOfBounds, Some("an index is outside its array")),
    ("this->size()", Kind::OutOfBounds, Some("an index is outside its vector")),
    ("__pos <= size()", Kind::OutOfBounds, Some("an index is outside its string")),
    ("out_of_range", Kind::OutOfBounds, Some("an index or a key is not in its container")),
    ("empty()", Kind::OutOfBounds, Some("it takes an element from an empty container")),
    ("-after-", Kind::OutOfBounds, Some("it uses memory that is gone, as after a vector grows or an element is erased")),
    ("null pointer", Kind::OutOfBounds, Some("it follows a null pointer, as into an empty vector")),
    ("SEGV", Kind::OutOfBounds, Some("an index, a pointer or an iterator leads far outside its memory")),
    ("negative-size", Kind::OutOfBounds, Some("a range ends before it starts")),
    ("cannot be represented", Kind::Overflow, None),
    ("shift exponent", Kind::Overflow, None),
    ("not a valid value", Kind::Uninitialised, None),
    ("without returning", Kind::MissingReturn, Some("the function ends without returning a value")),
    ("allocation-size", Kind::Exception, Some("it asks for an impossible amount of memory")),
    ("ABRT", Kind::Exception, Some("it aborts")),
];

/// The fault that standard error tells of, on the innermost line of the program's own file.
pub fn read(program: &Description, stderr: &str) -> Option<Finding> {
    let exception = |cause: &str, line| {
        Finding::new(Kind::Exception, line, clipped(cause.trim(), QUOTED_CHARS))
    };
    let first_line = |trace| program.lines_named_in(trace).first().copied();

    if let Some((_, trace)) = stderr.rsplit_once("Traceback (most recent call last):") {
        let cause = (trace.lines()).find(|it| it.starts_with(char::is_alphabetic))?;
        return Some(exception(cause, program.lines_named_in(trace).pop()));
    }
    if let Some(frames) = stderr.find("\n\tat ") {
        let (before, trace) = stderr.split_at(frames);
        let cause = before.rsplit('\n').next()?.split_inclusive("\" ");
        let cause = cause.skip_while(|it| it.starts_with("Exception in thread"));
        return Some(exception(&String::from_iter(cause), first_line(trace)));
    }
    if let Some((_, trace)) = stderr.split_once(" panicked at ") {
        return Some(exception(trace.lines().nth(1)?, first_line(trace)));
    }
    if stderr.contains("has overflowed its stack") {
        return Some(native("stack-overflow", None));
    }
    let (cause, trace) = native_report(stderr)?;
    Some(native(cause, first_line(trace)))
}

/// In a C or C++ program's standard error, the cause of its end, and all from that line on.
pub fn native_report(stderr: &str) -> Option<(&str, &str)> {
    let causes = CAUSES.iter().filter_map(|it| Some((stderr.find(it)?, it)));
    let (at, opening) = causes.min()?;
    let cause = stderr[at..].lines().next()?;
    let cause = match opening.ends_with(": ") {
        true => &cause[opening.len()..],
        false => cause,
    };
    let line_start = stderr[..at].rfind('\n').map_or(0, |end| end + 1);
    Some((cause, &stderr[line_start..]))
}

fn native(cause: &str, line: Option<usize>) -> Finding {
    let known = MEANINGS.iter().find(|(words, ..)| cause.contains(words));
    let (kind, meaning) = known.map_or((Kind::Exception, None), |it| (it.1, it.2));
    Finding::new(kind, line, clipped(meaning.unwrap_or(cause), QUOTED_CHARS))
}
