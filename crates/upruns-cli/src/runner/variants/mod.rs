//! Building and running variants cheaply, for `hint`. A variant is the student's program with a
//! small change, and a search tries thousands.
//!
//! | language | built | run |
//! |---|---|---|
//! | C, C++ | one program with a switch at each changed statement | that program, forked for each run |
//! | Rust | one program with a module each | a process for each run |
//! | Java | one call of javac, with a package each | one JVM, with a class loader for each run |
//! | Python | not at all | one interpreter, forked for each run |
//!
//! Windows cannot fork, so there each run of C, C++ or Python is a process.

mod batch;
mod c;
mod java;
mod processes;
mod python;
mod rust;
mod server;

use super::build::Build;
use super::compiler::Builder;
use anyhow::Result;
use batch::Batch;
use upruns_core::program::{Language, Variant, Variants};

/// Builds variants of `base`, which is the source that `builder` made `build` of, or a changed form
/// of it. `None` if it is written in a way that keeps its variants from being run together.
pub fn build<'a>(
    builder: &'a Builder,
    build: &'a Build,
    base: &str,
    variants: &[Variant],
    with_sanitizers: bool,
) -> Result<Option<Box<dyn Variants + 'a>>> {
    let batch = Batch::new(builder, build)?;
    Ok(Some(match builder.source.original.language {
        Language::C | Language::Cpp => c::build(batch, base, variants, with_sanitizers)?,
        Language::Java if java::bypasses_the_server(base) => return Ok(None),
        Language::Java => java::build(batch, variants)?,
        Language::Python => python::build(batch, variants)?,
        Language::Rust => rust::build(batch, variants)?,
    }))
}
