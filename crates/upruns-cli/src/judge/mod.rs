//! What a judge knows about the problems. Nothing here prints.

pub mod check;
pub mod format;
pub mod mistakes;
mod orderings;
pub mod problem;
mod random;
pub mod shapes;
pub mod shrink;
pub mod suite;
pub mod validate;
mod verdict;

pub use problem::Problem;
pub use verdict::Verdict;
