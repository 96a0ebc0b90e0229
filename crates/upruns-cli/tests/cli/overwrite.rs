//! No verb loses a file to a slip on the command line, and each can be forced.

use crate::upruns;
use std::fs;
use tempfile::TempDir;

/// What every file holds. It is a valid input too.
const WORK: &str = "3\n2 3 1\n";

fn folder_with(names: &[&str]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for name in names {
        fs::write(folder.path().join(name), WORK).unwrap();
    }
    folder
}

fn is_kept(folder: &TempDir, name: &str) -> bool {
    fs::read(folder.path().join(name)).unwrap() == WORK.as_bytes()
}

#[test]
fn a_slip_is_refused_with_the_files_name_unless_it_is_forced() {
    for (call, name) in [
        ("solve meow cats.in -o", "cats.in"),
        ("solve meow cats.in -o", "Main.java"),
        ("solve meow cats.in -o", "scores.tsv"),
        ("explain meow cats.in --svg", "other.in"),
        ("explain meow cats.in --html", "picture.svg"),
        ("statement meow --html", "notes.txt"),
        ("submission meow -o", "mine.rs"),
        ("submission meow -o", "mine"),
        ("package meow --format plain --max-n 10 -o", "class.zip"),
    ] {
        let folder = folder_with(&["cats.in", name]);
        let run = |option| upruns(&format!("{call} {name} {option}")).current_dir(&folder);
        let message = format!("error: {name} [..]\nhint: [..]--force[..]\n");
        run("").assert().code(2).stdout_eq("").stderr_eq(message);
        assert!(is_kept(&folder, name), "{call} {name}");
        run("--force").assert().success();
        assert!(!is_kept(&folder, name), "{call} {name}");
    }
}

#[test]
fn a_failing_input_is_not_saved_over_a_source_or_the_given_input() {
    for (call, name) in [
        ("--save mine.py other.py", "mine.py"),
        ("--save cats.in --input cats.in other.py", "cats.in"),
        ("--save script -- sh script", "script"),
    ] {
        let folder = folder_with(&["other.py", name]);
        let run = upruns(&format!("test meow {call}")).current_dir(&folder);
        run.assert()
            .code(2)
            .stderr_eq(format!("error: {name} [..]\n..."));
        assert!(is_kept(&folder, name), "{call}");
    }
}

#[test]
fn an_earlier_result_is_replaced() {
    for (call, name) in [
        ("solve meow cats.in -o", "answer.txt"),
        ("explain meow cats.in --svg", "cats.svg"),
        ("explain meow cats.in --html", "cats.htm"),
        ("statement meow --html", "handout.html"),
    ] {
        let folder = folder_with(&["cats.in", name]);
        let run = upruns(&format!("{call} {name}")).current_dir(&folder);
        run.assert().success();
        assert!(!is_kept(&folder, name), "{call} {name}");
    }
}

#[test]
fn not_even_force_replaces_a_folder() {
    let folder = folder_with(&["cats.in"]);
    let run = upruns("package meow --format plain --max-n 10 --force -o .").current_dir(&folder);
    run.assert()
        .code(2)
        .stderr_eq("error: [..]already exists\n");
    assert!(is_kept(&folder, "cats.in"));
}
