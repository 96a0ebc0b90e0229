//! Building and running someone's program under limits. This guards against accidents; it is not
//! a sandbox.
//!
//! | module | its job |
//! |---|---|
//! | `program` | implements the core's `Runner` and `Program`; start here |
//! | `source` | reads a submission, with its `neighbours`, and makes its private copy |
//! | `toolchains` | knows how each language is built, and gives a `build` |
//! | `compiler`, `header_cache` | run compilers, and keep a precompiled header for C++ |
//! | `drafts` | builds many changed programs at once, for `hint` |
//! | `jobs` | caps how many processes run at once |
//! | `run` | runs one process under its `limits`, and has `capture` read its output |
//! | `process_tree` | measures and ends a process with all that it starts |

mod build;
mod capture;
mod compiler;
mod drafts;
mod header_cache;
mod jobs;
mod limits;
mod neighbours;
mod process_tree;
mod program;
mod run;
mod source;
mod toolchains;

pub use neighbours::Neighbours;
pub use program::ProcessRunner;
pub use source::read_source;
