//! Safe Dictator Sort.

mod gather_ledger;
pub mod solve;
#[cfg(test)]
mod solve_tests;
mod table;
