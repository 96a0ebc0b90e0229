//! Running someone's program under limits. This guards against accidents; it is not a sandbox.

mod build;
mod capture;
mod compiler;
mod limits;
mod meter;
mod process_tree;
mod program;
mod run;
mod source;
mod toolchains;

pub use program::ProcessRunner;
pub use source::read_source;
