//! Patience sorting for integers, at several times the plain form's speed.
//!
//! `dealer` chooses each value's run, with the kernels in `portable` and `avx2` and the shortcuts
//! in `sorted` and `guesses`. `gather` then puts the values in order of their runs.

mod avx2;
pub mod dealer;
pub mod gather;
pub mod guesses;
mod guessing;
mod kernel;
pub mod ledger;
mod portable;
mod settle;
mod sorted;
pub mod whole;

#[cfg(test)]
mod tests;
