//! Rust.

use crate::runner::build::{Build, ByHand, DebugBuild};
use crate::runner::compiler::compile;
use crate::runner::shell;
use crate::runner::source::Source;
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::process::Command;

/// A file's name need not be fit for a crate.
const FLAGS: &str = "-O --edition=2021 --crate-name=solution";

pub fn build(source: &Source, folder: &Path) -> Result<Build> {
    let binary = folder.join(format!("solution{EXE_SUFFIX}"));
    let mut command = Command::new("rustc");
    // Line tables let a trace lead from a panic in the standard library to its caller.
    command.args(FLAGS.split(' ')).arg("-Cdebuginfo=1");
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
            build: Some(format!("rustc {FLAGS} -o a.out {file}")),
            run: "./a.out".into(),
        },
        ..Build::default()
    })
}
