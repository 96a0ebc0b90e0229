use crate::upruns;
use snapbox::{IntoData, str};

#[test]
fn a_valid_input_gets_its_scoring_groups() {
    upruns("validate dictator")
        .stdin("3\n1 10 2\n")
        .assert()
        .success()
        .stdout_eq(str![[r#"
valid: N = 3, in these scoring groups
  group 1: N <= 100 (15 points)
  group 2: N <= 5000 (30 points)
  group 4: values <= 10 (14 points)
  group 5: no further limit (31 points)

"#]]);
    upruns("validate meow -")
        .stdin("4\n4 1 2 3\n")
        .assert()
        .success()
        .stdout_eq(str![[r#"
valid: N = 4, in these scoring groups
  group 2: N <= 16 (16 points)
  group 3: N <= 2000 (22 points)
  group 4: falls, then rises (17 points)
  group 5: no further limit (34 points)

"#]]);
}

#[test]
fn the_first_violation_is_named_with_its_place() {
    #[rustfmt::skip]
    let cases = [
        ("meow", "", "1, column 1: expected N, found the end of the file"),
        ("meow", "\u{feff}1\n1\n", "1, column 1: expected N, found the byte 0xef, as in a byte order mark"),
        ("meow", "0\n\n", "1, column 1: N is 0, but must be at least 1"),
        ("meow", "100001\n", "1, column 1: N is above 100000"),
        ("meow --max-n 2", "3\n1 2 3\n", "1, column 1: N is above 2"),
        ("meow", "1\r\n1\r\n", "1, column 2: expected a line break after N, found a carriage return (lines must end in \\n alone)"),
        ("meow", "2\n1  2\n", "2, column 3: expected value 2 of 2, found a space"),
        ("meow", "2\n1\t2\n", "2, column 2: expected a space and value 2 of 2, found a tab"),
        ("meow", "2\n1\n", "2, column 2: expected a space and value 2 of 2, found a line break"),
        ("meow", "2\n1 2 \n", "2, column 4: expected a line break after value 2 of 2, found a space"),
        ("meow", "2\n1 2", "2, column 4: expected a line break after value 2 of 2, found the end of the file"),
        ("meow", "2\n1 2\n\n", "3, column 1: expected the end of the file, found a line break"),
        ("meow", "2\n1 3\n", "2, column 3: value 2 of 2 is above 2"),
        ("meow", "3\n1 2 2\n", "2, column 5: values 2 and 3 are both 2, but all must differ"),
        ("meow", "4\n2 2 1 3\n", "2, column 3: values 1 and 2 are both 2, but all must differ"),
        ("meow", "3\n1 4 2\n", "2, column 3: value 2 of 3 is above 3"),
        ("meow", "3\n1 02 3\n", "2, column 3: value 2 of 3 has a leading zero"),
        ("meow", "3\n1 0 3\n", "2, column 3: value 2 of 3 is 0, but must be at least 1"),
        ("dictator", "2\n1 2 3 4\n", "2, column 4: expected a line break after value 2 of 2, found a space"),
        ("dictator", "200001\n", "1, column 1: N is above 200000"),
        ("dictator", "2\n1000000 1000001\n", "2, column 9: value 2 of 2 is above 1000000"),
        ("dictator", "1\n99999999999999999999999\n", "2, column 1: value 1 of 1 is above 1000000"),
        ("dictator", "1\n07\n", "2, column 1: value 1 of 1 has a leading zero"),
        ("dictator", "1\n+7\n", "2, column 1: expected value 1 of 1, found `+`"),
        ("dictator", "1\n\x1b\n", "2, column 1: expected value 1 of 1, found the byte 0x1b"),
    ];
    for (arguments, input, violation) in cases {
        upruns(&format!("validate {arguments}"))
            .stdin(input)
            .assert()
            .code(1)
            .stdout_eq(format!("invalid: standard input, line {violation}\n").raw());
    }
}

#[test]
fn a_violation_is_placed_after_many_reads() {
    let values: String = (1..20_000).map(|value| format!("{value} ")).collect();
    let column = values.len() + 1;
    let violation = format!("column {column}: values 7 and 20000 are both 7, but all must differ");
    upruns("validate meow")
        .stdin(format!("20001\n{values}7 20001\n"))
        .assert()
        .code(1)
        .stdout_eq(format!("invalid: standard input, line 2, {violation}\n"));
}

#[test]
fn an_unreadable_file_is_no_verdict() {
    upruns("validate meow .").assert().code(2).stdout_eq("");
}
