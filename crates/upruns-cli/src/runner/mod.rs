//! Running someone's program under limits. This guards against accidents; it is not a sandbox.

mod build;
mod capture;
mod java;
mod limits;
mod meter;
mod process_tree;
mod program;
mod run;
pub mod shell;

pub use limits::{Limits, Role};
pub use program::Program;
pub use run::Run;
