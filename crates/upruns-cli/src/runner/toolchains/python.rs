//! Python, whose build is a check of its syntax.

use super::os;
use crate::runner::build::{Build, ByHand, DebugBuild};
use crate::runner::compiler::{compile, first_working};
use crate::runner::limits::TraceSignal;
use crate::runner::source::Source;
use anyhow::Result;
use std::path::{self, Path};
use std::process::Command;
use upruns_core::shell;

/// Fails on a syntax error, and otherwise prints the words that start the interpreter:
/// - its own path, since a version manager's wrapper can take longer than most tests;
/// - `-B`, which writes no compiled modules;
/// - `-P`, so that a file called `bisect.py` in the same folder cannot stand in for that module.
const PROBE: &str = "import sys; sys.tracebacklimit = 0; \
    compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec'); \
    words = [sys.executable, '-B'] + ['-P'] * (sys.version_info >= (3, 11)); \
    sys.stdout.buffer.write(chr(0).join(words).encode())";

/// Otherwise a trace may spell the file's name in the system's code page.
const TRACES_IN_UTF_8: (&str, &str) = ("PYTHONIOENCODING", "utf-8");

pub fn build(source: &Source, folder: &Path) -> Result<Build> {
    let python = first_working(&os::PYTHONS.join(" or "), os::PYTHONS, "--version", source)?;
    let mut command = Command::new(python);
    command.envs([TRACES_IN_UTF_8]);
    command.args(["-Wignore", "-c", PROBE]).arg(&source.path);
    let interpreter = String::from_utf8(compile(command, source, folder)?.stdout)?;
    let mut words = Vec::from_iter(interpreter.split('\0').map(Into::into));
    words.push(path::absolute(&source.path)?.into());
    Ok(Build {
        debug: Some(DebugBuild {
            words: words.clone(),
            variables: &[("PYTHONFAULTHANDLER", "1"), TRACES_IN_UTF_8],
            trace_signal: Some(TraceSignal::Abort),
            is_sanitized: false,
        }),
        words,
        by_hand: ByHand {
            build: None,
            run: format!("{python} {}", shell::quoted(&source.path)),
        },
        ..Build::default()
    })
}
