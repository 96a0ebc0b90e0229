//! How each language is built and started, as judges do it.

mod c;
mod java;
mod java_classes;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod os;
mod python;
mod rust;

use super::build::Build;
use super::source::Source;
use anyhow::Result;
use std::path::Path;
use upruns_core::program::Language;

/// Builds `source` in `folder`, for a program that may use `memory` bytes.
pub fn build(source: &mut Source, folder: &Path, memory: u64) -> Result<Build> {
    match source.language {
        Language::C => c::build(c::C, source, folder, memory),
        // Some systems put every file name in capitals.
        Language::Cpp if source.path.extension() == Some("C".as_ref()) => {
            let as_cpp = c::build(c::CPP, source, folder, memory);
            as_cpp.or_else(|error| c::build(c::C, source, folder, memory).or(Err(error)))
        }
        Language::Cpp => c::build(c::CPP, source, folder, memory),
        Language::Rust => rust::build(source, folder, memory),
        Language::Python => python::build(source, folder),
        Language::Java => java::build(source, folder, memory),
    }
}
