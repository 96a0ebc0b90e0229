//! What each step of the search is reckoned to cost.
//!
//! The figures depend on the language and on lengths, and but for [`rounded_start`] on no clock,
//! so the search stops at the same change each time. They were fitted to the processor time of searches in each language.

use crate::program::{Language, Variant};
use std::time::Duration;

/// An amount of work, in about microseconds of one core.
pub type Effort = u64;

const MILLISECOND: Effort = 1_000;
const SECOND: Effort = 1_000_000;

/// The budget for a search. Spending it takes about 40 seconds on two cores.
pub const FOR_A_SEARCH: Effort = 80 * SECOND;

/// The budget once some change has mended most of what the program fails. With it, a search that
/// finds nothing still ends in about a minute.
pub const FOR_A_PROMISING_SEARCH: Effort = 110 * SECOND;

/// The budget for a program that is right, but slow by its method. It is enough for the habits that
/// make a good method slow, and no other small change is likely to help.
pub const FOR_A_SLOW_METHOD: Effort = 5 * SECOND;

/// What is left of the budget once a change has made a program right, but slow by its method. That
/// change may be what made it slow, so others still get their turn.
pub const AFTER_A_SLOW_METHOD: Effort = 20 * SECOND;

/// The cost of building a changed program as a judge would, and of running it on the inputs that it
/// used to fail.
pub const OF_A_REAL_BUILD: Effort = 2_500 * MILLISECOND;

/// The cost of giving a program the whole of `test`.
pub const OF_ALL_TESTS: Effort = 8 * SECOND;

/// The cost of making and ranking the changes to a source.
pub fn of_proposing(source: &str) -> Effort {
    30 * source.len() as Effort
}

/// The cost of a batch, besides that of its variants.
pub fn of_a_batch(language: Language) -> Effort {
    MILLISECOND
        * match language {
            Language::Python => 20,
            Language::C => 150,
            Language::Rust => 400,
            Language::Cpp => 1_000,
            Language::Java => 1_500,
        }
}

/// The budget for building the variants of one batch: enough to outweigh the start of a compiler.
pub fn for_a_batch(language: Language) -> Effort {
    MILLISECOND
        * match language {
            Language::Python => 400,
            Language::C => 600,
            Language::Cpp | Language::Rust => 2_000,
            Language::Java => 4_000,
        }
}

/// The cost of building one variant within a batch. In C and C++, one without patches is built alone.
pub fn of_building(language: Language, variant: &Variant) -> Effort {
    let length = variant.text.len() as Effort;
    let patched = variant.patches.as_ref().map(|patches| {
        let lengths = patches.iter().map(|patch| patch.text.len() as Effort);
        lengths.sum::<Effort>()
    });
    match (language, patched) {
        (Language::C, Some(patched)) => 300 + 5 * patched + length / 20,
        (Language::Cpp, Some(patched)) => 600 + 12 * patched + length / 20,
        (Language::C, None) => 80 * MILLISECOND + 5 * length,
        (Language::Cpp, None) => 700 * MILLISECOND + 12 * length,
        (Language::Python, _) => 200 + length,
        (Language::Java, _) => 6 * MILLISECOND + 4 * length,
        (Language::Rust, _) => 25 * MILLISECOND + 10 * length,
    }
}

/// The cost of asking a batch for some runs, besides that of the runs.
pub fn of_a_round_of_runs(language: Language) -> Effort {
    MILLISECOND
        * match language {
            Language::Java => 300,
            Language::Python => 25,
            _ => 4,
        }
}

/// The cost of a run on `n` values that ends by itself, besides that of its start.
pub fn of_values(language: Language, n: usize) -> Effort {
    let for_a_value = match language {
        Language::C => 1,
        Language::Python => 3,
        _ => 2,
    };
    for_a_value * n as Effort
}

/// The cost of keeping one core busy for this time.
pub fn of_time(time: Duration) -> Effort {
    time.as_micros() as Effort
}

/// What a run is reckoned to take if the program takes this long on a few values, as one does that
/// first fills large tables. No figure for its language could serve for such a program.
///
/// The steps are so coarse that nearly every program gets the same figure each time, and all that
/// start as most do get zero.
pub fn rounded_start(measured: Duration) -> Duration {
    let steps = [5, 20, 80, 320].map(Duration::from_millis);
    let reached = steps.into_iter().rfind(|&step| step <= measured);
    reached.map_or(Duration::ZERO, |step| 2 * step)
}
