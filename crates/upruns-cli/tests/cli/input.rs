//! Whole messages about inputs. The library's tests cover each form and each refusal.

use crate::upruns;
use snapbox::IntoData;

#[track_caller]
fn assert_refuses(arguments: &str, input: &str, message: &str) {
    let run = upruns(arguments).stdin(input).assert();
    run.code(2).stdout_eq("").stderr_eq(message.raw());
}

#[test]
fn carets_line_up_under_wide_characters() {
    let message = "\
error: standard input, line 2, column 5: `一二` is not an integer
  | 5，3，一二，4
  |       ^^^^
hint: text may stand only above the list, best on lines that start with `# `
";
    assert_refuses("solve dictator", "4\n5，3，一二，4\n", message);
}

#[test]
fn control_characters_are_escaped() {
    let message = r"error: standard input, line 2, column 3: this is binary data, not text
  | 5\t\u{1b}c\u{7} \u{202e}1
  |    ^^^^^^^^^^^^
hint: if this is a spreadsheet or an archive, save or unpack it as text
";
    assert_refuses("solve dictator", "3\n5\t\x1bc\x07 \u{202e}1\n", message);
}

#[test]
fn long_lines_and_long_words_are_clipped() {
    let side = "12345 ".repeat(50);
    let message = "\
error: standard input, line 1, column 301: `1,000` could be one number or several
  | …12345 12345 12345 12345 1,000 12345 12345 12345 12345…
  |                          ^^^^^
hint: write one number as digits alone, or put a plain space between several
";
    assert_refuses(
        "solve dictator --no-count",
        &format!("{side}1,000 {side}\n"),
        message,
    );

    let shown = "7".repeat(32) + "…";
    let message = format!(
        "error: standard input, line 1, column 3: `{shown}` is past the limit of a signed 64-bit \
         integer\n  | 2 {shown}\n  |   {}\n",
        "^".repeat(33)
    );
    assert_refuses(
        "solve dictator",
        &format!("2 {} 1\n", "7".repeat(99)),
        &message,
    );
}

#[test]
fn solve_and_explain_refuse_alike() {
    let message = "\
error: standard input, line 2, column 5: cats 1 and 3 both arrive at 2; the times must all differ
  | 2 1 2
  |     ^
";
    for verb in ["solve meow", "explain meow"] {
        assert_refuses(verb, "3\n2 1 2\n", message);
    }
}

#[test]
fn skipped_titles_get_a_note() {
    for (titles, note) in [
        ("Sample Input 1\n", "the title line `Sample Input 1`"),
        ("# 猫\n\n# seed 7\n", "2 title lines, from `# 猫`"),
    ] {
        let run = upruns("solve meow")
            .stdin(format!("{titles}3\n2 3 1\n"))
            .assert();
        run.success()
            .stdout_eq("1 3 2\n")
            .stderr_eq(format!("note: standard input: skipped {note}\n"));
    }
}
