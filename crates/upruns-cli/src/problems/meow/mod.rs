//! The largest queue of cat groups.

mod arrivals;
pub mod greedy;
pub mod solve;
#[cfg(test)]
mod solve_tests;
