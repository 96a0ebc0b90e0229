//! The `SOURCE` of `test` and `hint`: any file that a student could hand in.

use crate::class;
use crate::runner::{Neighbours, read_source};
use anyhow::Result;
use std::path::Path;
use upruns_core::program::Source;

/// The program in a source file of any form, or in a zip.
pub fn read_program(path: &Path) -> Result<Source> {
    if path.is_file() && class::is_zip(&path.to_string_lossy()) {
        class::read_zipped_program(path)
    } else {
        read_source(path, Neighbours::Own)
    }
}
