//! Rust, built by `rustc` alone, without Cargo.

use super::c_installation;
use crate::runner::build::{Build, DebugBuild, Launch, windows_stack};
use crate::runner::compiler::{Builder, command, split};
use crate::runner::installation::Installation;
use anyhow::Result;
use std::env::consts::EXE_SUFFIX;
use std::path::Path;
use std::sync::{Arc, OnceLock};
use upruns_core::program::{Exit, Run};
use upruns_core::shell::{self, BINARY, RUN_BINARY};

const USUAL_EDITION: u32 = 2021;

/// The editions that other judges use.
const OTHER_EDITIONS: [u32; 3] = [2024, 2018, 2015];

/// The environment variables by which rustc finds Microsoft's linker, and that its libraries.
const MSVC_VARIABLES: [&str; 7] = [
    "LIB",
    "ProgramData",
    "ProgramFiles",
    "ProgramFiles(x86)",
    "VCINSTALLDIR",
    "VSINSTALLDIR",
    "VSCMD_ARG_TGT_ARCH",
];

pub fn find(builder: &Builder) -> Result<Arc<Installation>> {
    static FOUND: OnceLock<Arc<Installation>> = OnceLock::new();
    if let Some(found) = FOUND.get() {
        return Ok(Arc::clone(found));
    }
    let mut installation = c_installation::of_linker();
    if cfg!(windows) {
        installation.keep_variables(&MSVC_VARIABLES);
    }
    let mut rustc = command(&["rustc", "--print=sysroot"]);
    // In the current folder, a student's `rust-toolchain.toml` could name any program as the compiler.
    rustc.current_dir(&builder.folder);
    if let Some(run) = builder.probe(rustc, b"")? {
        let output = String::from_utf8_lossy(&run.stdout);
        let sysroot = Path::new(output.trim_end());
        installation.add_prefix(sysroot);
        installation.bypass_wrapper("rustc", &sysroot.join("bin"));
    }
    installation.add_program("rustc");
    Ok(Arc::clone(FOUND.get_or_init(|| Arc::new(installation))))
}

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
            variables: &[("RUST_BACKTRACE", "1")],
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
