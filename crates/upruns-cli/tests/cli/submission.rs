use crate::{printed, upruns};
use snapbox::cmd::Command;
use std::fs;

#[test]
fn each_rust_solution_credits_its_problem_and_solves_a_sample() {
    let cases = [
        (
            "dictator",
            "Joshua Andersson",
            "4\n5 3 1 4\n",
            "5\n3 4\n1\n",
        ),
        ("meow", "Luogu P11396", "3\n2 3 1\n", "1 3 2\n"),
    ];
    for (problem, credit, input, answer) in cases {
        for kind in ["", "--tuned"] {
            let text = printed(&format!("submission {problem} {kind}"));
            assert!(text.contains(credit));
            let folder = tempfile::tempdir().unwrap();
            let program = folder.path().join("a.exe");
            let rustc = Command::new("rustc").args(["-", "-o"]).arg(&program);
            rustc.stdin(text).assert().success().stderr_eq("");
            let run = Command::new(&program).stdin(input);
            run.assert().success().stdout_eq(answer);
        }
    }
}

#[test]
fn each_plain_solution_fits_a_screen() {
    for problem in ["dictator", "meow"] {
        for language in ["rust", "cpp", "python", "java"] {
            let text = printed(&format!("submission {problem} --language {language}"));
            assert!(text.lines().count() <= 40, "{text}");
            assert!(text.lines().all(|line| line.len() <= 100), "{text}");
        }
    }
}

#[test]
fn the_flag_picks_the_language_or_else_the_extension_does() {
    let folder = tempfile::tempdir().unwrap();
    for (flag, file, sign, note) in [
        ("", "a.rs", "fn main", ""),
        ("", "a.cpp", "#include", ""),
        ("", "A.CC", "#include", ""),
        ("", "a.py", "def main", ""),
        ("", "Main.java", "class Main", ""),
        ("", "a.java", "class Main", "note: [..] name Main.java\n"),
        ("", "a", "fn main", ""),
        ("", "a.c", "fn main", "note: a.c is in Rust; [..]\n"),
        ("--language python", "b.cpp", "def main", ""),
    ] {
        let run = upruns(&format!("submission meow {flag} -o {file}")).current_dir(folder.path());
        run.assert().success().stdout_eq("").stderr_eq(note);
        let text = fs::read_to_string(folder.path().join(file)).unwrap();
        assert!(text.contains(sign), "{file}");
    }
}

#[test]
fn the_tuned_solution_is_refused_in_another_language() {
    let folder = tempfile::tempdir().unwrap();
    for other in ["--language java", "-o meow.cpp"] {
        let run = upruns(&format!("submission meow --tuned {other}")).current_dir(folder.path());
        let message = "error: the tuned solution is in Rust only[..]\n";
        run.assert().code(2).stdout_eq("").stderr_eq(message);
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}
