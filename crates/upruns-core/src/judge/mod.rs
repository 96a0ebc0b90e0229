//! Judging any problem's inputs, outputs and programs. [`test_source`] is the whole of `test`.
//!
//! A `problem` gives its `facts`, its known `mistake`s and the `shape`s of input that make up its
//! `suite` of tests. A `tester` runs one program on one input, and `check` judges the output.
//! `scoring` runs the suite, `failure` shrinks the first input that fails, and `findings` looks for
//! the cause. The `assessment` holds all of that for a report.

mod assessment;
pub mod calibration;
pub mod check;
pub mod facts;
pub mod failure;
pub mod findings;
pub mod format;
pub mod mistake;
pub mod orderings;
mod output;
mod pacing;
pub mod problem;
pub mod random;
mod recognise;
pub mod scoring;
pub mod shape;
mod shrink;
pub mod solutions;
pub mod suite;
pub mod tester;
#[cfg(test)]
mod tests;
mod toolchain_check;
pub mod validate;
mod verdict;

pub use assessment::{Assessment, assess, test_source};
pub use output::CheckedOutput;
pub use problem::Problem;
pub use scoring::OnProgress;
pub use tester::{Inputs, Rules};
pub use toolchain_check::ensure_toolchain_works;
pub use verdict::Verdict;
