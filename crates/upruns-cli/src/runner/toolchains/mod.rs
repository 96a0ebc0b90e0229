//! How each language is built and started, as judges do it.

pub mod c;
pub mod java;
mod python;
mod rust;

use super::build::Build;
use super::compiler::Builder;
use anyhow::Result;
use upruns_core::program::Language;

/// Builds the builder's source. This returns as soon as the form that is judged is ready.
pub fn build(builder: &Builder) -> Result<Build> {
    let source = &builder.source;
    match source.original.language {
        Language::C => c::build(&c::C, builder),
        // `.C` means C++, but some systems put every file name in capitals.
        Language::Cpp if source.path.extension() == Some("C".as_ref()) => {
            let as_cpp = c::build(&c::CPP, builder);
            as_cpp.or_else(|error| c::build(&c::C, builder).or(Err(error)))
        }
        Language::Cpp => c::build(&c::CPP, builder),
        Language::Rust => rust::build(builder),
        Language::Python => python::build(builder),
        Language::Java => java::build(builder),
    }
}
