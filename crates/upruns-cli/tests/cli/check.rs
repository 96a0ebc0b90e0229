use crate::upruns;
use snapbox::cmd::OutputAssert;
use snapbox::str;

fn check(arguments: &str, input: &str, output: impl Into<Vec<u8>>) -> OutputAssert {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    let command = upruns(&format!("check {arguments}")).arg(file.path());
    command.arg("-").stdin(output.into()).assert()
}

#[test]
fn a_right_output_is_accepted() {
    check("dictator", "4\n5 3 1 4\n", "5 \r\n3 4 \r\n1 \r\n\r\n")
        .success()
        .stdout_eq("accepted\n");
    check("meow --no-count", "2 3 1\n", "1 3 2\n").success();
    check("meow --json", "3\n2 3 1\n", "1\n3\n2")
        .success()
        .stdout_eq(str![[r#"
{"mismatch":null,"verdict":"accepted"}

"#]]);
}

#[test]
fn a_layout_that_a_stricter_judge_would_reject_gets_a_note() {
    let note = "note: the output is on several lines, [..] would reject it\n";
    for (output, note) in [("1\n3\n2\n", note), ("1 3 2 \r\n", "")] {
        let run = check("meow", "3\n2 3 1\n", output).success();
        run.stdout_eq("accepted\n").stderr_eq(note);
    }
}

#[test]
fn an_output_may_be_in_any_encoding_that_an_input_may() {
    let marked = "\u{feff}1 3 2\r\n";
    check("meow", "3\n2 3 1\n", marked).success();
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let output: Vec<u8> = marked.encode_utf16().flat_map(bytes).collect();
        check("meow", "3\n2 3 1\n", output).success();
    }
}

#[test]
fn a_wrong_output_gets_the_first_difference_and_the_reason() {
    check("dictator", "4\n5 3 1 4\n", "5 3 4 1\n")
        .code(1)
        .stdout_eq(str![[r#"
wrong answer

The output's 1st line should end after 1 number, but it goes on. Each value on
a line must be greater than the one before it, but the 1st line has 3 after 5.

"#]]);
    check("meow --json", "3\n2 3 1\n", "1 2 3\n")
        .code(1)
        .stdout_eq(str![[r#"
{"mismatch":{"expected":3,"found":"2","line":1,"message":"this queue is possible, but it is not the largest: the groups (2)(3 1) give a larger queue, with 3 in place of 2","position":2,"reason":"beaten-queue"},"verdict":"wrong-answer"}

"#]]);
}

#[test]
fn an_endless_output_is_not_read_to_its_end() {
    let padded = |len: usize| format!("1{}", " ".repeat(len - 1));
    let limit = (8 << 20) + 32;
    check("meow", "1\n1\n", padded(limit)).success();
    check("meow", "1\n1\n", padded(limit + 1))
        .code(1)
        .stdout_eq("output limit\n");
}

#[test]
fn a_bad_input_or_a_missing_file_is_no_verdict() {
    check("meow", "2\n1 1\n", "").code(2).stdout_eq("");
    upruns("check meow - missing.out")
        .stdin("1\n1\n")
        .assert()
        .code(2)
        .stderr_eq("error: cannot read missing.out: [..]\n");
    upruns("check meow - -")
        .assert()
        .code(2)
        .stderr_eq("error: the input and the output cannot both be standard input\n");
}
