//! What leaves upruns for a judge.

pub mod package;
pub mod submission;
