//! One file to hand to a judge, bundled from this crate's own source.
//!
//! The files that it takes must compile without warnings on Rust 1.63 and under every edition.
//! They name each other by full paths, never through a `mod.rs`, and hold no tests. Their
//! comments take whole lines, and their strings no more than one.

mod bundle;
// These three run only in a submission. Here they are formatted, linted and tested.
#[cfg(test)]
mod dictator;
#[cfg(test)]
mod input;
#[cfg(test)]
mod meow;
#[cfg(test)]
mod tests;

use self::bundle::{bundle, File};

/// The files that both programs need, and those of one problem.
macro_rules! files {
    ($($own:literal),*) => {
        files!(@embed
            // First, because its macro must stand before its uses.
            "isa",
            "arena", "prefetch",
            "decimal/avx2", "decimal/kernel", "decimal/parse", "decimal/portable",
            "decimal/print", "decimal/scan",
            "submission/input", $($own),*
        )
    };
    (@embed $($path:literal),*) => {
        &[$(File { path: $path, text: include_str!(concat!("../", $path, ".rs")) }),*]
    };
}

/// The source of a program that solves Safe Dictator Sort, under a heading.
pub fn dictator(title: &str) -> String {
    let files = files!(
        "submission/dictator",
        "runs/avx2",
        "runs/collisions",
        "runs/gather",
        "runs/index",
        "runs/kernel",
        "runs/portable",
        "runs/tails",
        "runs/sorted"
    );
    bundle("dictator", title, files)
}

/// The source of a program that finds the largest queue of cat groups, under a heading.
pub fn meow(title: &str) -> String {
    let files = files!("submission/meow", "queue/invert", "queue/walk");
    bundle("meow", title, files)
}
