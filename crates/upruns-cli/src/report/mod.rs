//! The results of `check`, `test` and `grade`: as text for people, and as JSON and CSV.

mod excerpt;
pub mod grades;
pub mod json;
mod reason;
mod replay;
mod style;
pub mod text;
