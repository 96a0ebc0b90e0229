//! Rust, built by `rustc` alone, without Cargo.

use crate::runner::build::{Build, DebugBuild, Launch, windows_stack};
use crate::runner::compiler::{Builder, command, split};
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use upruns_core::program::{Exit, Run};
use upruns_core::shell::{self, BINARY, RUN_BINARY};

const USUAL_EDITION: u32 = 2021;

/// The editions that other judges use.
const OTHER_EDITIONS: [u32; 3] = [2024, 2018, 2015];

/// Builds the source in the usual edition, or else in the first of the others that takes it.
pub fn build(builder: &Builder) -> Result<Build> {
    let binary = builder.folder.join(format!("solution{EXE_SUFFIX}"));
    let link_flags = link_flags(builder)?;
    // The crate is named here, since a file's name need not be fit for one.
    let rustc = |edition| format!("rustc -O --edition={edition} --crate-name=solution{link_flags}");

    let mut edition = USUAL_EDITION;
    let usual = compile(builder, &rustc(edition), &binary)?;
    let mut has_built = usual.exit == Exit::Success;
    let mut others = OTHER_EDITIONS.into_iter();
    while !has_built {
        edition = match others.next() {
            Some(other) if usual.exit.status().is_some() => other,
            _ => return Err(builder.refusal(&usual)),
        };
        has_built = compile(builder, &rustc(edition), &binary)?.exit == Exit::Success;
    }

    let judged = Launch {
        words: vec![binary.into()],
        ..Launch::default()
    };
    let file = shell::quoted(&builder.source.users_path);
    Ok(Build {
        debug: Some(DebugBuild::tracing(Launch {
            variables: &[("RUST_BACKTRACE", Some("1"))],
            ..judged.clone()
        })),
        judged,
        tool: split(&rustc(edition)),
        dialect: (edition != USUAL_EDITION).then(|| format!("Rust {edition}")),
        build_command: Some(format!("{} -o {BINARY} {file}", rustc(edition))),
        run_command: RUN_BINARY.into(),
        ..Build::default()
    })
}

fn compile(builder: &Builder, rustc: &str, binary: &Path) -> Result<Run> {
    let mut rustc = command(&split(rustc));
    // Line tables let a trace lead from a panic in the standard library to its caller.
    rustc.args(["-Cdebuginfo=1", "--color=never", "-o"]);
    rustc.arg(binary).arg(&builder.source.path);
    builder.run_compiler(rustc)
}

/// The flags for the linker, each after a space.
fn link_flags(builder: &Builder) -> Result<String> {
    let Some(stack) = windows_stack(builder.memory) else {
        return Ok(String::new());
    };
    let target = builder.run_compiler(command(&["rustc", "--print=cfg"]))?;
    if String::from_utf8_lossy(&target.stdout).contains("msvc") {
        Ok(format!(" -Clink-arg=/STACK:{stack}"))
    } else {
        Ok(format!(" -Clink-arg=-Wl,--stack,{stack}"))
    }
}
