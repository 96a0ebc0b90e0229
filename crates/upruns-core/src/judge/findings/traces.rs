//! Reading what a sanitizer or a language's runtime prints when a program fails.

use super::causes;
use super::finding::Finding;
use super::place::Place;
use super::stack::Stack;
use crate::program::{Description, Run};

/// The words with which a sanitizer or a library starts to say why a C or C++ program ends.
const NATIVE_OPENINGS: [&str; 5] = [
    "runtime error: ",
    "AddressSanitizer: ",
    "Assertion ",
    // Clang's library: `vector.h:412: assertion !empty() failed: ...`
    " assertion ",
    "terminate called ",
];

/// What a trace tells: the fault, as yet without a line, and the calls from the innermost out.
type Trace = (Finding, Vec<Place>);

/// The fault that standard error tells of, on the innermost line of the program's own files.
pub fn read(program: &Description, stderr: &str) -> Option<Finding> {
    read_with_stack(program, stderr).map(|(fault, _)| fault)
}

/// As [`read`], with the calls that led to the fault.
pub fn read_with_stack(program: &Description, stderr: &str) -> Option<(Finding, Stack)> {
    let languages = [python, java, rust, native];
    let (fault, calls) = languages.iter().find_map(|read| read(program, stderr))?;
    let fault = Finding::at(fault.kind, calls.first().cloned(), fault.message);
    Some((fault, Stack::new(calls)))
}

/// Where a debug form was when it was stopped. Every language then lists the innermost call first.
pub fn stack_when_stopped(program: &Description, run: &Run) -> Stack {
    // The JVM prints its threads to standard output.
    let trace = format!("{}\n{}", run.stderr, String::from_utf8_lossy(&run.stdout));
    Stack::new(Place::all_in(program, &trace))
}

/// Python lists the calls from the outermost in, and then the exception.
fn python(program: &Description, stderr: &str) -> Option<Trace> {
    let (_, trace) = stderr.rsplit_once("Traceback (most recent call last):")?;
    let mut lines = trace.lines();
    let cause = lines.find(|line| line.starts_with(char::is_alphabetic))?;
    let mut calls = Place::all_in(program, trace);
    calls.reverse();
    Some((causes::of_exception(cause), calls))
}

/// Java names the thread and the exception, and then lists the calls from the innermost out.
fn java(program: &Description, stderr: &str) -> Option<Trace> {
    let (before, trace) = stderr.split_once("\n\tat ")?;
    // A fault in a static initialiser is wrapped in an error that says nothing itself.
    let (cause, trace) = match trace.rsplit_once("\nCaused by: ") {
        Some((_, inner)) => inner.split_once('\n')?,
        None => (before.lines().last()?, trace),
    };
    let cause = match cause.split_once("\" ") {
        Some((thread, cause)) if thread.starts_with("Exception in thread") => cause,
        _ => cause,
    };
    Some((causes::of_exception(cause), Place::all_in(program, trace)))
}

/// Rust gives the place of a panic, and its message on the next line.
fn rust(program: &Description, stderr: &str) -> Option<Trace> {
    if stderr.contains("has overflowed its stack") {
        return Some((causes::of_native_fault("stack-overflow"), Vec::new()));
    }
    let (_, trace) = stderr.split_once(" panicked at ")?;
    let cause = trace.lines().nth(1)?;
    Some((causes::of_exception(cause), Place::all_in(program, trace)))
}

/// C and C++ give a sanitizer's or a library's report, with the calls from the innermost out.
fn native(program: &Description, stderr: &str) -> Option<Trace> {
    let (cause, report) = native_report(stderr)?;
    let mut calls = Place::all_in(program, report);
    // After an empty line come other stacks, such as the one that allocated the memory.
    let own_stack = report.split("\n\n").next().unwrap_or(report);
    calls.truncate(Place::all_in(program, own_stack).len().max(1));
    Some((causes::of_native_fault(cause), calls))
}

/// In a C or C++ program's standard error, the cause of its end, and all from that line on.
pub fn native_report(stderr: &str) -> Option<(&str, &str)> {
    let openings = NATIVE_OPENINGS.iter();
    let found = openings.filter_map(|it| Some((stderr.find(it)?, it)));
    let (start, opening) = found.min()?;
    let mut cause = stderr[start..].lines().next()?;
    // An opening that ends in a colon only names the tool.
    if opening.ends_with(": ") {
        cause = &cause[opening.len()..];
    }
    let line_start = stderr[..start].rfind('\n').map_or(0, |end| end + 1);
    Some((cause, &stderr[line_start..]))
}
