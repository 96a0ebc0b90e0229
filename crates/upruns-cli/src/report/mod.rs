//! Verdicts, as text for people and as JSON for scripts.

mod excerpt;
pub mod json;
mod replay;
pub mod text;

pub use replay::replay;
