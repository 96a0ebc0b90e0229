//! Where inputs come from and results go, and what happens when either runs out.
#![cfg(unix)]

mod limits;
mod sinks;
mod sources;
#[cfg(target_os = "linux")]
mod terminal;

use snapbox::cmd::OutputAssert;
use std::fs;
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use tempfile::TempDir;

const LIST: &str = "4\n5 3 1 4\n";
const RUNS: &str = "5\n3 4\n1\n";

/// A scratch folder that holds `LIST` as `list`.
fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("list"), LIST).unwrap();
    folder
}

/// Runs a script in `folder`, where `upruns` is the binary.
fn shell(folder: &TempDir, script: &str) -> OutputAssert {
    let script = format!("upruns() {{ \"$UPRUNS\" \"$@\"; }}\n{script}");
    snapbox::cmd::Command::new("sh")
        .args(["-c", &script])
        .env("UPRUNS", env!("CARGO_BIN_EXE_upruns"))
        .current_dir(folder.path())
        .assert()
}

/// The binary with a pipe on each standard stream.
fn piped(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_upruns"));
    command.args(arguments.split_whitespace());
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    command
}

/// Polls until `is_done`. The deadline only turns a hang into a failure.
#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_done() {
        assert!(Instant::now() < deadline, "it hangs");
        sleep(Duration::from_millis(2));
    }
}

/// Waits for a command with little to say to end, while its input stays open.
#[track_caller]
fn ended(mut child: Child) -> OutputAssert {
    wait_until(|| child.try_wait().unwrap().is_some());
    OutputAssert::new(child.wait_with_output().unwrap())
}
