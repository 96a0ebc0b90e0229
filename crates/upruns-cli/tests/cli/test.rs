mod findings;
mod header_cache;
mod languages;
mod options;
mod toolchains;
#[cfg(target_os = "linux")]
mod unruly;

use serde_json::Value;
use snapbox::cmd::Command;
use std::path::{Path, PathBuf};

pub fn solution(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/solutions")
        .join(name)
}

/// `upruns test` with these arguments, asking for JSON.
fn test(arguments: &str) -> Command {
    crate::upruns(&format!("test --json {arguments}"))
}

/// The report of a run, which must agree with its exit status and leave no temporary file.
fn report(command: Command) -> Value {
    report_with_notes(command, "")
}

/// As [`report`], for a run that prints these `notes` on standard error.
fn report_with_notes(command: Command, notes: &str) -> Value {
    let temporary = tempfile::tempdir().unwrap();
    let run = command
        .envs([("TMPDIR", temporary.path()), ("TMP", temporary.path())])
        .assert()
        .stderr_eq(notes);
    let report: Value = serde_json::from_slice(&run.get_output().stdout).unwrap();
    run.code(i32::from(report["verdict"] != "accepted"));
    assert_eq!(temporary.path().read_dir().unwrap().count(), 0);
    report
}
