//! What a toolchain needs on Windows, where a program gets its stack from the linker.

use crate::runner::compiler::compile;
use crate::runner::source::Source;
use anyhow::Result;
use std::path::Path;
use std::process::Command;

/// Python's installers make no `python3`. That name, and often `python`, only advertises the Store.
pub const PYTHONS: &[&str] = &["py", "python"];

/// Many students' compilers make 32-bit programs, which have no room for a larger stack.
const MOST_STACK: u64 = 1 << 30;

/// Static, or else the program may load another compiler's DLLs from the `PATH`.
pub fn c_link_flags(stack: u64) -> String {
    format!(" -static -Wl,--stack,{}", stack.min(MOST_STACK))
}

pub fn rust_link_flags(stack: u64, source: &Source, folder: &Path) -> Result<String> {
    let mut rustc = Command::new("rustc");
    rustc.arg("--print=cfg");
    let target = compile(rustc, source, folder)?.stdout;
    let flag = match String::from_utf8_lossy(&target).contains("msvc") {
        true => "/STACK:",
        false => "-Wl,--stack,",
    };
    Ok(format!(" -Clink-arg={flag}{}", stack.min(MOST_STACK)))
}
