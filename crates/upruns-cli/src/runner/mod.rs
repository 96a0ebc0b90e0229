//! Building and running someone's program under limits. This guards against accidents; it is not
//! a sandbox.
//!
//! `program` is the core's `Runner`. It has `toolchains` build a `source` with the machine's
//! `compiler`s, and then starts each `run` as a `process_tree` once it has one of the `jobs`.

mod build;
mod capture;
mod compiler;
mod drafts;
mod header_cache;
mod jobs;
mod limits;
mod process_tree;
mod program;
mod run;
mod source;
mod toolchains;

pub use program::ProcessRunner;
pub use source::read_source;
