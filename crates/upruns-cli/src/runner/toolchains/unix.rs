//! What a toolchain needs on Unix, where a program gets its stack when it is started.

use crate::runner::source::Source;
use anyhow::Result;
use std::path::Path;

pub const PYTHONS: &[&str] = &["python3"];

pub fn c_link_flags(_stack: u64) -> String {
    String::new()
}

pub fn rust_link_flags(_stack: u64, _: &Source, _: &Path) -> Result<String> {
    Ok(String::new())
}
