//! Judging any problem's inputs, outputs and programs. Nothing here prints.

pub mod assessment;
pub mod check;
pub mod facts;
pub mod failure;
pub mod findings;
pub mod format;
pub mod layout;
pub mod mistake;
pub mod orderings;
pub mod problem;
pub mod random;
mod recognise;
pub mod scoring;
pub mod shape;
mod shrink;
pub mod solutions;
pub mod suite;
pub mod tester;
pub mod validate;
mod verdict;

pub use problem::Problem;
pub use verdict::Verdict;
