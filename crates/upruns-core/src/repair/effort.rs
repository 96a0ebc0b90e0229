//! What each step of the search is reckoned to cost.
//!
//! The unit is about a millisecond of one core. The figures depend on the language and on lengths,
//! never on a clock, so the search stops at the same candidate on every machine.

use crate::program::{Draft, Language};
use std::time::Duration;

/// An amount of work, in about milliseconds of one core.
pub type Effort = usize;

/// The budget for single changes. Spending it takes about half a minute on two cores.
pub const FOR_SINGLE_CHANGES: Effort = 50_000;

/// The budget for second changes beside those that came nearest.
pub const FOR_PAIRS: Effort = 12_000;

/// The budget for building one batch of drafts: enough to outweigh the start of a compiler.
pub const FOR_A_BATCH: Effort = 2_500;

/// The cost of building a changed program as a judge would, and of running it on the inputs that it
/// used to fail.
pub const OF_A_REAL_BUILD: Effort = 2_500;

/// The cost of giving a program the whole of `test`.
pub const OF_ALL_TESTS: Effort = 8_000;

/// The cost of building one draft within a batch. In C and C++, one without a patch is built alone.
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

/// The cost of a run on `n` values that ends by itself.
pub fn of_running(language: Language, n: usize, is_sanitized: bool) -> Effort {
    let start = if is_sanitized { 30 } else { 4 };
    let values_a_millisecond = if language == Language::C { 4_000 } else { 800 };
    start + n / values_a_millisecond
}

/// The cost of a run that is stopped after this time.
pub fn of_waiting(time: Duration) -> Effort {
    time.as_millis() as Effort
}
