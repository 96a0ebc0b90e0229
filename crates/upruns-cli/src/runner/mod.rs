//! Running someone's program under limits. This guards against accidents; it is not a sandbox.

mod build;
mod capture;
mod compiler;
mod language;
mod limits;
mod meter;
mod process_tree;
mod program;
mod run;
pub mod shell;
mod source;
mod toolchains;

pub use compiler::CompileError;
pub use language::Language;
pub use program::{Allowance, Program};
pub use run::Run;
