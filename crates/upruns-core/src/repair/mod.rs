//! Finding the lines to change: small changes are tried, and built upon, until every test passes.
//!
//! `changes` proposes them, `ranking` orders them by the program's `symptoms`, and `pairs` joins
//! the likeliest. A program with a change made is a variant.
//!
//! `screening` builds variants in batches and runs them on a few short inputs, the `trials`. A
//! variant that does better there becomes a base for further changes, and `bases` shares the
//! `effort` among those. One that passes them all is cut down by `simplify`, and `proof` gives it
//! the whole of `test`. The `searcher` drives all this, once `search` has set it up. If no change
//! is proved, `shortfall` finds what can still be said.

mod bases;
mod change;
mod changes;
mod difference;
mod edit;
mod effort;
mod hazards;
mod outcome;
mod pairs;
mod patches;
mod proof;
mod ranking;
mod screening;
mod search;
mod searcher;
mod shortfall;
mod simplify;
mod subject;
mod symptoms;
#[cfg(test)]
mod tests;
mod trials;

pub use difference::{Difference, DifferenceLine, Side};
pub use hazards::Hazard;
pub use outcome::{Ending, Lead, Outcome, Search, Shortfall, Strength};
pub use search::{LARGEST_SOURCE, search};
