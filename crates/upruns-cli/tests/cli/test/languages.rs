//! A wrong solution in each language, and sources that cannot be run. `.ci/windows` has the
//! counterparts of the tests that need a POSIX shell.

use super::{report, report_with_notes, solution, test};
use crate::upruns;
use std::fs;

#[test]
#[cfg(unix)]
fn a_rust_solution_gets_the_whole_report() {
    upruns("test dictator chunks.rs")
        .current_dir(solution(""))
        .assert()
        .code(1)
        .stdout_eq(snapbox::str![[r#"
Wrong answer at N = 3. Score: 0 of 100.

A known mistake
  The program prints the values in their old order, only cut into lines. [..]
...

An input that fails
  Input
    3
    2 1 3
  Expected
    2·3↵
      ^
    1↵
  Output
    2·↵
    1·3·↵

  · is a space and ↵ the end of a line. The first difference is marked.
  A space at the end of a line is no fault.

  The output's 1st line ends too soon: its 2nd number should be 3. The 1st
  pass should keep 3, but the output has it on a later line.

To see it fail yourself
  rustc -O --edition=2021 --crate-name=solution -o a.out chunks.rs && (echo 3; echo 2 1 3) | ./a.out

Score: 0 of 100
   0 of 15 points  N up to 100        wrong answer
   0 of 30 points  N up to 5,000      wrong answer
   0 of 10 points  values up to 2     wrong answer
   0 of 14 points  values up to 10    wrong answer
   0 of 31 points  any input          wrong answer

  A group of inputs gives its points only if every input in it is solved.
  A test may take 1 s[..]. In 8 tests, the program took up to [..]
...

Stuck?
  To have upruns look for a line to change:
    upruns hint dictator chunks.rs

"#]]);
}

#[test]
#[cfg(unix)]
fn a_c_solution_fails_at_the_first_value_that_overflows() {
    let report = report(test("dictator --max-n 20").arg(solution("narrow.c")));
    assert_eq!(report["score"], 24);
    let mut failure = report["failure"].clone();
    let replay = failure["replay"].take();
    assert!(
        replay
            .as_str()
            .unwrap()
            .ends_with("-lm && (echo 1; echo 65536) | ./a.out")
    );
    assert_eq!(
        failure,
        serde_json::json!({
            "input": "1\n65536\n", "smallest": true, "expected": "65536\n", "output": "0 \n",
            "stderr": "", "status": 0, "signal": null, "mistake": null, "replay": null,
            "mismatch": {
                "line": 1, "position": 1, "expected": 65536, "found": "0",
                "reason": "value-invented",
                "message": "the output has the value 0, which is not in the list",
            },
        })
    );
}

#[test]
#[ignore = "needs g++"]
fn a_quadratic_cpp_solution_scores_45() {
    let report = report(test("dictator").arg(solution("scans.cpp")));
    assert_eq!(report["verdict"], "time-limit");
    assert_eq!(report["score"], 45);
    assert_eq!(report["findings"][0]["kind"], "too-slow");
    assert_eq!(
        report["groups"][1],
        serde_json::json!({"points": 30, "verdict": "accepted"})
    );
    let replay = report["failure"]["replay"].as_str().unwrap();
    assert!(replay.ends_with("generate dictator --shape all-min -n 200000 --seed 0 | ./a.out"));
}

#[test]
#[ignore = "needs python3"]
fn a_python_solution_has_its_mistake_named() {
    let failure = &report(test("dictator").arg(solution("bisects.py")))["failure"];
    assert_eq!(failure["input"], "2\n1 1\n");
    assert_eq!(failure["mistake"], "keeps-equal");
    assert_eq!(failure["smallest"], false);
}

#[test]
#[ignore = "needs javac"]
fn a_java_solution_may_be_in_a_package_and_in_a_file_of_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let source = solution("Rightwards.java");
    let moved = folder.path().join("my try.java");
    let text = fs::read_to_string(&source).unwrap();
    let aid = "class Aid { public static void main(String[] arguments) {} }";
    fs::write(&moved, format!("package a.b;\n{text}\n{aid}")).unwrap();
    let which = "note: several classes have a main method, and that of a.b.Rightwards was run\n";
    for (source, notes) in [(source, ""), (moved, which)] {
        let command = test("meow --time-limit 5").arg(source);
        let failure = &report_with_notes(command, notes)["failure"];
        assert_eq!(failure["mistake"], "right-only");
        assert_eq!(failure["smallest"], true);
        #[cfg(unix)]
        snapbox::cmd::Command::new("sh")
            .args(["-c", failure["replay"].as_str().unwrap()])
            .env("TMPDIR", folder.path())
            .assert()
            .stdout_eq(failure["output"].as_str().unwrap());
    }
}

#[test]
#[ignore = "needs javac"]
fn a_java_file_that_is_not_plain_utf_8_is_built_with_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let text = crate::printed("submission meow --language java");
    let utf16 = "\u{feff}".encode_utf16().chain(text.encode_utf16());
    let gbk = [b"// \xc3\xa8\xdf\xf7\n", text.as_bytes()].concat();
    for bytes in [utf16.flat_map(u16::to_le_bytes).collect(), gbk] {
        fs::write(folder.path().join("A.JAVA"), bytes).unwrap();
        let run = upruns("test meow --max-n 1 A.JAVA").current_dir(folder.path());
        let note = "note: A.JAVA is not plain UTF-8[..]\n";
        run.assert().success().stderr_eq(note);
    }
}

#[test]
#[cfg(unix)]
fn the_replay_command_works_whatever_the_files_are_called() {
    let folder = tempfile::tempdir().unwrap();
    let (source, saved) = ("@it's $(a) b.rs", "a;b.in");
    fs::copy(solution("chunks.rs"), folder.path().join(source)).unwrap();
    let command = test("dictator --save").arg(saved).arg(source);
    let failure = &report(command.current_dir(folder.path()))["failure"];
    assert_eq!(
        failure["input"],
        fs::read_to_string(folder.path().join(saved)).unwrap()
    );
    snapbox::cmd::Command::new("sh")
        .args(["-c", failure["replay"].as_str().unwrap()])
        .current_dir(folder.path())
        .assert()
        .stdout_eq(failure["output"].as_str().unwrap());
}

#[test]
fn a_program_that_cannot_run_is_no_verdict() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["bad.rs", "bad.cpp", "bad.go"] {
        fs::write(folder.path().join(name), "fn main() { oops }").unwrap();
    }
    let refused = |command: snapbox::cmd::Command, message: &str| {
        let run = command.current_dir(folder.path()).assert().code(2);
        run.stdout_eq("").stderr_eq(format!("error: {message}\n"));
    };
    refused(
        test("meow bad.rs"),
        "bad.rs does not compile:\n[..]`oops`[..]\n...",
    );
    refused(
        test("meow bad.go"),
        "bad.go does not end in [..] after `--`",
    );
    refused(test("meow none.c"), "cannot read none.c: [..]");
    refused(test("meow -- ./none"), "cannot run ./none: [..]");
    for program in ["bad.rs", "-- interpreter bad.rs"] {
        refused(
            test(&format!("meow --save ./bad.rs {program}")),
            "./bad.rs is read by this call, [..]\n...",
        );
    }
    refused(
        test("meow bad.rs --time-limit nan"),
        "[..]seconds from 0.001 to 86400\n...",
    );
    refused(
        test("meow bad.cpp").env("PATH", folder.path()),
        "bad.cpp needs g++, which is not installed or not on the PATH",
    );
}

#[test]
#[ignore = "needs g++"]
#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
fn arrays_that_are_too_large_to_link_are_named_as_the_cause() {
    let source = tempfile::NamedTempFile::with_suffix(".cpp").unwrap();
    let text = "int a, table[200005][200005], b; int main() { return a + table[a][b] + b; }";
    fs::write(&source, text).unwrap();
    let run = test("meow").arg(source.path()).assert().code(2);
    run.stderr_eq("error: [..]\nits global arrays take more than 2 GiB\n");
}

#[test]
#[cfg(unix)]
fn a_right_output_with_a_wrong_status_is_told_so() {
    let run = upruns("test meow --max-n 1 -- sh -c").arg("echo 1; exit 1");
    let report =
        "...\n  The program ended with an error (exit status: 1). Its output is right, [..]\n...";
    run.assert().code(1).stdout_eq(report);
}

#[test]
#[ignore = "needs python3"]
fn a_python_syntax_error_is_a_compile_error() {
    let source = tempfile::NamedTempFile::with_suffix(".py").unwrap();
    fs::write(&source, "print(1").unwrap();
    let run = test("meow").arg(source.path()).assert().code(2);
    run.stderr_eq("error: [..] does not compile:\n...\nSyntaxError: [..]\n");
}
