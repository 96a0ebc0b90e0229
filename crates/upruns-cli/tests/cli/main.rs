//! The command, run as users run it: one module a verb or topic.

mod check;
#[cfg(target_os = "linux")]
mod confinement;
mod explain;
mod generate;
mod grade;
mod help;
mod hint;
mod input;
mod overwrite;
mod package;
mod solve;
mod statement;
mod streams;
mod submission;
mod test;
mod validate;

use snapbox::cmd::Command;

/// The binary with these space-separated arguments. It keeps out of the user's cache folder.
fn upruns(arguments: &str) -> Command {
    let needs_consent = arguments.starts_with("grade ") && !cfg!(target_os = "linux");
    Command::new(env!("CARGO_BIN_EXE_upruns"))
        .env("UPRUNS_CACHE", "off")
        .args(arguments.split_whitespace())
        .args(needs_consent.then_some("--unconfined"))
}

/// The standard output of a run that must succeed.
fn printed(arguments: &str) -> String {
    let run = upruns(arguments).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}
