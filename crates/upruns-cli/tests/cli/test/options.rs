//! What the options of `test` change.

use super::{report, solution, test};
use crate::upruns;
use std::fs;

#[test]
fn the_way_to_the_answer_is_told_only_if_asked() {
    for (flag, is_told) in [("", false), ("--explain", true)] {
        let run = upruns(&format!("test dictator {flag}")).arg(solution("chunks.rs"));
        let text = String::from_utf8(run.output().unwrap().stdout).unwrap();
        assert_eq!(text.contains("The right answer, step by step"), is_told);
    }
}

#[test]
fn a_saved_input_can_be_run_alone() {
    let folder = tempfile::tempdir().unwrap();
    let run = |option: &str| {
        let command = test(&format!("dictator {option}")).arg(solution("chunks.rs"));
        command.current_dir(folder.path())
    };
    let (whole, alone) = (report(run("--save a.in")), report(run("--input a.in")));
    assert_eq!(alone["failure"]["input"], whole["failure"]["input"]);
    assert_eq!(alone["failure"]["mistake"], "last-run-only");
    assert_eq!(alone["tests"], 1);
    assert!(alone["score"].is_null());

    fs::write(folder.path().join("a.in"), "2\n1 2\n").unwrap();
    assert_eq!(report(run("--input a.in"))["verdict"], "accepted");
    fs::write(folder.path().join("a.in"), "2\n1 -2\n").unwrap();
    let message = "error: a.in: value 2 is -2, and not from 1 to 1000000\n";
    run("--input a.in").assert().code(2).stderr_eq(message);
}

#[test]
fn a_command_without_its_dashes_gets_a_hint() {
    let hint = "error: [..] after `--`:\n  upruns test dictator -- python3 my.py\n";
    let run = upruns("test dictator python3 my.py").assert();
    run.code(2).stdout_eq("").stderr_eq(hint);
}

#[test]
#[cfg(unix)]
fn a_command_keeps_the_current_folder() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("answer"), "1\n").unwrap();
    let command = test("meow --max-n 1 -- cat answer").current_dir(folder.path());
    assert_eq!(report(command)["verdict"], "accepted");
}

#[test]
fn the_help_gives_the_default_limits() {
    let help = crate::printed("test --help");
    let help = Vec::from_iter(help.split_whitespace()).join(" ");
    for default in ["[default: 1;", "[default: 256]", "200000", "100000"] {
        assert!(help.contains(default), "{help}");
    }
}
