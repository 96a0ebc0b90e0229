//! Finding the line to change: small changes are tried until one makes every test pass.
//!
//! `changes` proposes them and `ranking` orders them. `screening` sifts them in cheap builds on a
//! few inputs, and `proof` gives the few that are left the whole of `test`.

mod candidate;
mod change;
mod changes;
mod difference;
mod effort;
mod hazards;
mod proof;
mod ranking;
mod screening;
mod search;
#[cfg(test)]
mod tests;

pub use difference::{Difference, DifferenceLine, Side};
pub use hazards::Hazard;
pub use search::{Lead, Outcome, Search, search};
