//! Building and running drafts cheaply, for `hint`. A draft is the student's program with one
//! small change, and a search tries thousands.
//!
//! | language | built | run |
//! |---|---|---|
//! | C, C++ | one program with a switch at each changed statement | a process each |
//! | Rust | one program with a module each | a process each |
//! | Java | one call of javac, with a package each | one JVM, with a class loader each |
//! | Python | not at all | one interpreter, forked for each |

mod batch;
mod c;
mod java;
mod python;
mod rust;
mod server;
mod switches;

use super::build::Build;
use super::compiler::Builder;
use anyhow::Result;
use batch::Batch;
use upruns_core::program::{Draft, Drafts, Language};

/// Builds drafts of the program that `builder` made `build` of. `None` if the program is written
/// in a way that keeps its drafts from being built together.
pub fn build<'a>(
    builder: &'a Builder,
    build: &'a Build,
    drafts: &[Draft],
    with_sanitizers: bool,
) -> Result<Option<Box<dyn Drafts + 'a>>> {
    let batch = Batch::new(builder, build)?;
    match builder.source.original.language {
        Language::C | Language::Cpp => c::build(batch, drafts, with_sanitizers),
        Language::Java => java::build(batch, drafts),
        Language::Python => python::build(batch, drafts).map(Some),
        Language::Rust => rust::build(batch, drafts),
    }
}
