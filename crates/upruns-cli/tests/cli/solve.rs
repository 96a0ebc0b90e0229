use crate::upruns;

fn assert_prints(arguments: &str, input: &str, expected: &str) {
    let output = upruns(arguments)
        .stdin(input)
        .assert()
        .success()
        .stderr_eq("");
    assert_eq!(
        String::from_utf8_lossy(&output.get_output().stdout),
        expected
    );
}

#[test]
fn solves_a_sample_of_each_problem() {
    for rest in ["", "-", "-o -"] {
        assert_prints(
            &format!("solve dictator {rest}"),
            "4\n5 3 1 4\n",
            "5\n3 4\n1\n",
        );
        assert_prints(&format!("solve meow {rest}"), "3\n2 3 1\n", "1 3 2\n");
    }
}

#[test]
fn an_empty_list_prints_nothing_or_empty_arrays() {
    assert_prints("solve dictator", "0\n", "");
    assert_prints("solve meow", "0\n", "");
    assert_prints("solve dictator --json", "0\n", "{\"runs\":[]}\n");
    assert_prints("solve meow --json", "0\n", "{\"queue\":[],\"groups\":[]}\n");
}

#[test]
fn json_has_the_lines_of_the_text_at_every_width() {
    for big in [i64::from(i32::MAX), u32::MAX.into(), i64::MAX] {
        let input = format!("4\n7 7 {big} 0\n");
        assert_prints("solve dictator", &input, &format!("7 {big}\n7\n0\n"));
        assert_prints(
            "solve dictator --json",
            &input,
            &format!("{{\"runs\":[[7,{big}],[7],[0]]}}\n"),
        );
        assert_prints(
            "solve dictator --keep-equal",
            &input,
            &format!("7 7 {big}\n0\n"),
        );
        assert_prints(
            "solve dictator --keep-equal --json",
            &input,
            &format!("{{\"runs\":[[7,7,{big}],[0]]}}\n"),
        );
    }
}

#[test]
fn a_wrong_command_line_is_exit_2_and_no_output() {
    for arguments in [
        "solve meow --keep-equal",
        "solve Meow",
        "solv meow",
        "solve meow -x",
        "solve",
    ] {
        upruns(arguments)
            .stdin("1\n1\n")
            .assert()
            .code(2)
            .stdout_eq("");
    }
}
