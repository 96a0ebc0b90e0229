//! Finding the line to change: small changes are tried until one makes every test pass.
//!
//! `changes` proposes them and `ranking` orders them. Each becomes a `candidate`, whose changed
//! program is called a draft. `screening` builds many drafts cheaply and runs them on a few inputs,
//! called trials. `proof` gives the few that pass those the whole of `test`. `search` drives all
//! this within a budget of `effort`, unless `hazards` finds the program unsafe to change.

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
