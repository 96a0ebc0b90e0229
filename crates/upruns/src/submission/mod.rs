//! One file to hand to a judge, assembled from this library's own source.
//!
//! The files that it takes must compile without warnings on Rust 1.63 and under every edition.
//! They name each other by full paths, never through a `mod.rs`, and hold no tests.

mod assemble;
// These three run only in a submission. Here they are formatted, linted and tested.
#[cfg(test)]
mod dictator;
#[cfg(test)]
mod meow;
#[cfg(test)]
mod streams;
#[cfg(test)]
mod tests;

use self::assemble::{assemble, File};

macro_rules! files {
    ($($path:literal),* $(,)?) => {
        &[$(&File { path: $path, text: include_str!(concat!("../", $path, ".rs")) }),*]
    };
}

/// Comes first, because a macro must stand before its uses.
const ISA: &[&File] = files!["machine/isa"];

const COMMON: &[&File] = files![
    "submission/streams",
    "decimal/scan",
    "decimal/parse",
    "decimal/print",
    "decimal/kernel",
    "decimal/portable",
    "decimal/avx2",
    "machine/prefetch",
    "machine/arena",
    "machine/advice",
];

const DICTATOR: &[&File] = files![
    "submission/dictator",
    "runs/tuned/dealer",
    "runs/tuned/sorted",
    "runs/tuned/kernel",
    "runs/tuned/portable",
    "runs/tuned/avx2",
    "runs/tuned/settle",
    "runs/tuned/gather",
];

const MEOW: &[&File] = files!["submission/meow", "queue/walk", "queue/invert",];

/// The source of a program that solves Safe Dictator Sort, under a heading.
pub fn dictator(title: &str) -> String {
    assemble("dictator", title, &[ISA, DICTATOR, COMMON].concat())
}

/// The source of a program that finds the largest queue of cat groups, under a heading.
pub fn meow(title: &str) -> String {
    assemble("meow", title, &[ISA, MEOW, COMMON].concat())
}
