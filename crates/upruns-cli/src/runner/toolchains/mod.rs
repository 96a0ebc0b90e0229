//! How each language is built and started, as judges do it.

pub mod c;
mod c_installation;
pub mod java;
mod python;
mod rust;

use super::build::Build;
use super::compiler::Builder;
use super::installation::Installation;
use anyhow::Result;
use std::sync::Arc;
use upruns_core::program::Language;

/// Finds the tools for the builder's source. Each language's are looked for only once.
pub fn find(builder: &Builder) -> Result<Arc<Installation>> {
    match builder.source.original.language {
        Language::C => c::find(&c::C, builder),
        Language::Cpp if may_be_c(builder) => {
            c::find(&c::CPP, builder).or_else(|_| c::find(&c::C, builder))
        }
        Language::Cpp => c::find(&c::CPP, builder),
        Language::Rust => rust::find(builder),
        Language::Python => python::find(builder),
        Language::Java => java::find(builder),
    }
}

/// `.C` means C++, but some systems put every file name in capitals.
fn may_be_c(builder: &Builder) -> bool {
    builder.source.path.extension() == Some("C".as_ref())
}

/// Builds the builder's source. This returns as soon as the form that is judged is ready.
pub fn build(builder: &Builder) -> Result<Build> {
    match builder.source.original.language {
        Language::C => c::build(&c::C, builder),
        Language::Cpp if may_be_c(builder) => {
            let as_cpp = c::build(&c::CPP, builder);
            as_cpp.or_else(|error| c::build(&c::C, builder).or(Err(error)))
        }
        Language::Cpp => c::build(&c::CPP, builder),
        Language::Rust => rust::build(builder),
        Language::Python => python::build(builder),
        Language::Java => java::build(builder),
    }
}
