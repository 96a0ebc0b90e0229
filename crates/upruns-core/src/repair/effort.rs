//! What each step of the search is reckoned to cost.
//!
//! The unit is about a millisecond of one core. The figures depend on the language and on lengths,
//! never on a clock, so the search stops at the same candidate on every machine.

use crate::program::{Draft, Language};
use std::time::Duration;

pub type Effort = usize;

/// For single changes, which takes about half a minute on two cores.
pub const FOR_SINGLE_CHANGES: Effort = 50_000;

/// For second changes beside those that came nearest.
pub const FOR_PAIRS: Effort = 12_000;

/// For building one batch of drafts: enough to outweigh the start of a compiler.
pub const FOR_A_BATCH: Effort = 2_500;

/// To build a changed program the real way, and to run it on the inputs that it used to fail.
pub const OF_A_REAL_BUILD: Effort = 2_500;

/// To give a program the whole of `test`.
pub const OF_ALL_TESTS: Effort = 8_000;

pub fn of_building(language: Language, draft: &Draft) -> Effort {
    let by_length = draft.text.len() / 100;
    match (language, &draft.patch) {
        (Language::C, Some(patch)) => 1 + patch.text.len() / 200,
        (Language::Cpp, Some(patch)) => 3 + patch.text.len() / 50,
        (Language::C, None) => 80,
        (Language::Cpp, None) => 600,
        (Language::Python, _) => 1 + by_length / 10,
        (Language::Java, _) => 10 + by_length / 3,
        (Language::Rust, _) => 25 + by_length,
    }
}

/// Of a run on `n` values that ends by itself.
pub fn of_running(language: Language, n: usize, is_sanitized: bool) -> Effort {
    let start = if is_sanitized { 30 } else { 4 };
    let values_a_millisecond = if language == Language::C { 4_000 } else { 800 };
    start + n / values_a_millisecond
}

pub fn of_waiting(time: Duration) -> Effort {
    time.as_millis() as Effort
}
