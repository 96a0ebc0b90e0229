//! Rust.

use super::os;
use crate::runner::build::{Build, ByHand, DebugBuild};
use crate::runner::compiler::{command, compile};
use crate::runner::source::Source;
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use upruns_core::shell::{self, BINARY, RUN_BINARY};

/// A file's name need not be fit for a crate.
const FLAGS: &str = "-O --edition=2021 --crate-name=solution";

pub fn build(source: &Source, folder: &Path, stack: u64) -> Result<Build> {
    let binary = folder.join(format!("solution{EXE_SUFFIX}"));
    let rustc = format!(
        "rustc {FLAGS}{}",
        os::rust_link_flags(stack, source, folder)?
    );
    let mut command = command(&rustc);
    // Line tables let a trace lead from a panic in the standard library to its caller.
    command.arg("-Cdebuginfo=1");
    command.arg("-o").arg(&binary).arg(&source.path);
    compile(command, source, folder)?;
    let file = shell::quoted(&source.path);
    Ok(Build {
        words: vec![binary.clone().into()],
        debug: Some(DebugBuild {
            words: vec![binary.into()],
            variables: &[("RUST_BACKTRACE", "1")],
            trace_signal: None,
            is_sanitized: false,
        }),
        by_hand: ByHand {
            build: Some(format!("{rustc} -o {BINARY} {file}")),
            run: RUN_BINARY.into(),
        },
        ..Build::default()
    })
}
