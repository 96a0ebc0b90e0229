//! Reading what a sanitizer or a language's runtime prints when a program fails.

use super::finding::{Finding, Kind};
use crate::program::Description;
use upruns_text::clipped;

/// The most characters of a cause that are quoted: what fits on two lines of a report.
const QUOTED_CHARS: usize = 150;

/// The words with which a sanitizer or a library starts to say why a C or C++ program ends.
const CAUSES: [&str; 5] = [
    "runtime error: ",
    "AddressSanitizer: ",
    "Assertion ",
    // Clang's library: `vector.h:412: assertion !empty() failed: ...`
    " assertion ",
    "terminate called ",
];

/// Words in that line, and what they mean. Without a meaning, the line is plain enough itself.
#[rustfmt::skip]
const MEANINGS: &[(&str, Kind, Option<&str>)] = &[
    ("index out of bounds", Kind::OutOfBounds, Some("an index is outside its vector or string")),
    ("out-of-bounds access", Kind::OutOfBounds, Some("an index is outside its array")),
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
    let languages = [python, java, rust, native];
    languages.iter().find_map(|read| read(program, stderr))
}

/// Python lists the calls from the outermost in, and then the exception.
fn python(program: &Description, stderr: &str) -> Option<Finding> {
    let (_, trace) = stderr.rsplit_once("Traceback (most recent call last):")?;
    let mut lines = trace.lines();
    let cause = lines.find(|line| line.starts_with(char::is_alphabetic))?;
    Some(exception(cause, program.lines_named_in(trace).pop()))
}

/// Java names the thread and the exception, and then lists the calls from the innermost out.
fn java(program: &Description, stderr: &str) -> Option<Finding> {
    let (before, trace) = stderr.split_once("\n\tat ")?;
    let heading = before.lines().last()?;
    let cause = match heading.split_once("\" ") {
        Some((thread, cause)) if thread.starts_with("Exception in thread") => cause,
        _ => heading,
    };
    Some(exception(cause, first_line(program, trace)))
}

/// Rust gives the place of a panic, and its message on the next line.
fn rust(program: &Description, stderr: &str) -> Option<Finding> {
    if stderr.contains("has overflowed its stack") {
        return Some(in_plain_words("stack-overflow", None));
    }
    let (_, trace) = stderr.split_once(" panicked at ")?;
    let cause = trace.lines().nth(1)?;
    Some(exception(cause, first_line(program, trace)))
}

/// C and C++ give a sanitizer's or a library's report, with the calls from the innermost out.
fn native(program: &Description, stderr: &str) -> Option<Finding> {
    let (cause, trace) = native_report(stderr)?;
    Some(in_plain_words(cause, first_line(program, trace)))
}

/// In a C or C++ program's standard error, the cause of its end, and all from that line on.
pub fn native_report(stderr: &str) -> Option<(&str, &str)> {
    let found = CAUSES.iter().filter_map(|it| Some((stderr.find(it)?, it)));
    let (start, opening) = found.min()?;
    let mut cause = stderr[start..].lines().next()?;
    // An opening that ends in a colon only names the tool.
    if opening.ends_with(": ") {
        cause = &cause[opening.len()..];
    }
    let line_start = stderr[..start].rfind('\n').map_or(0, |end| end + 1);
    Some((cause, &stderr[line_start..]))
}

/// The first line of the program's own source that a trace names.
fn first_line(program: &Description, trace: &str) -> Option<usize> {
    program.lines_named_in(trace).first().copied()
}

fn exception(cause: &str, line: Option<usize>) -> Finding {
    Finding::new(Kind::Exception, line, clipped(cause.trim(), QUOTED_CHARS))
}

/// The finding for a sanitizer's or a library's words, by [`MEANINGS`].
fn in_plain_words(cause: &str, line: Option<usize>) -> Finding {
    match MEANINGS.iter().find(|(words, ..)| cause.contains(words)) {
        Some(&(_, kind, meaning)) => {
            Finding::new(kind, line, clipped(meaning.unwrap_or(cause), QUOTED_CHARS))
        }
        None => exception(cause, line),
    }
}
