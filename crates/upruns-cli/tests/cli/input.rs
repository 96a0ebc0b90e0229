//! Whole messages about inputs. The reader's own tests cover each form and each refusal.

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
    let message = r"error: standard input, line 2, column 3: this is binary data, or text that is not in UTF-8
  | 5\t\u{1b}c\u{7} \u{202e}1
  |    ^^^^^^^^^^^^
hint: save it as text in UTF-8: a workbook, an archive, UTF-32, and UTF-16 without a byte order mark cannot be read
";
    assert_refuses("solve dictator", "3\n5\t\x1bc\x07 \u{202e}1\n", message);
}

#[test]
fn long_lines_and_long_words_are_clipped() {
    let side = "12345 ".repeat(50);
    let message = "\
error: standard input, line 1, column 301: `1.000` could have decimals, or a mark between thousands
  | ...12345 12345 12345 12345 1.000 12345 12345 12345 12345...
  |                            ^^^^^
hint: write the number as digits alone
";
    assert_refuses(
        "solve dictator --no-count",
        &format!("{side}1.000 {side}\n"),
        message,
    );

    let shown = "7".repeat(32) + "...";
    let message = format!(
        "error: standard input, line 1, column 3: `{shown}` is past the limit of a signed 64-bit \
         integer\n  | 2 {shown}\n  |   {}\n",
        "^".repeat(35)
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
        ("Sample Input 1\n", "the title `Sample Input 1` on line 1"),
        (
            "# 猫\n\n# seed 7\n",
            "the titles `# 猫` on line 1 and `# seed 7` on line 3",
        ),
    ] {
        let run = upruns("solve meow")
            .stdin(format!("{titles}3\n2 3 1\n"))
            .assert();
        run.success().stdout_eq("1 3 2\n").stderr_eq(format!(
            "note: standard input: skipped {note}; if a value [..]\n"
        ));
    }
}

const SCORES: &str = "id,score\n1,50\n2,30\n3,70\n4,40\n";

#[track_caller]
fn refusal(arguments: &str, input: &str) -> String {
    let run = upruns(arguments)
        .stdin(input)
        .assert()
        .code(2)
        .stdout_eq("");
    String::from_utf8_lossy(&run.get_output().stderr).into()
}

#[test]
fn hints_name_the_likely_cure() {
    for (arguments, input, hint) in [
        ("dictator", "5 3 1 4", "pass --no-count"),
        ("dictator", "2 5 3 1", "pass --no-count"),
        ("dictator", "score\n5\n3\n1\n", "pass --no-count"),
        ("dictator --no-count", "1,000 2,500", "brackets around"),
        ("dictator", "1\n3.5", "no fraction"),
        ("dictator", "1\n３", "the digits 0 to 9"),
        ("dictator", "1\n3 # last", "only above the list"),
        ("dictator", "n = 2\n1 3", "skipped the title `n = 2`"),
        ("dictator", "2\n[3, 4", "cut short"),
        ("dictator --column a", "a;b\n1 000;2", "between thousands"),
        ("dictator --column 0", SCORES, "columns count from 1"),
        (
            "dictator --column a",
            "a,b\n1,\"x\n2,y",
            "with that one doubled",
        ),
        ("dictator --column b", "a,b\nx,1\nSum,1", "remove its row"),
        ("meow", "2 3 1", "pass --no-count"),
        ("meow", "3\n2 0 1", "count from zero"),
        ("meow --no-count", "2 0 1", "count from zero"),
        ("meow --column t", "t\n2\n0\n1", "count from zero"),
    ] {
        let message = refusal(&format!("solve {arguments}"), input);
        assert!(message.contains(hint), "{input:?}: {message}");
    }
}

#[test]
fn a_table_is_pointed_to_column_and_never_to_no_count() {
    for table in [
        SCORES,
        "id;name;score\r\n1;Ann;50\r\n2;Bo;30\r\n",
        "name,score\nAnn,50\nBo,30\n",
        ",0\n0,50\n1,30\n2,70\n",
        "   score\n0     50\n1     30\n2     70\n",
        "price\n12,50\n9,25\n14,00\n",
        "p99\n50\n30\n70\n",
    ] {
        for arguments in ["dictator", "dictator --no-count", "meow", "meow --no-count"] {
            let message = refusal(&format!("solve {arguments}"), table);
            let is_right = message.contains("--column") && !message.contains("--no-count");
            assert!(is_right, "{arguments} {table:?}: {message}");
        }
    }
}

#[test]
fn a_second_reading_is_refused_with_the_way_to_say_each() {
    let message = "\
error: standard input, line 1, column 2: this 2 could be the count or the first value
  | [2, 1, 5]
  |  ^
hint: if it is the count, put it on a line of its own and brackets around the values
hint: if the first number is a value and not the count, pass --no-count
";
    assert_refuses("solve dictator", "[2, 1, 5]", message);

    let message = refusal("solve dictator --no-count", "50;30\n70;40\n");
    assert!(message.contains("--column") && message.contains("brackets"));
}

#[test]
fn a_count_that_cannot_be_a_cats_time_has_one_reading() {
    let run = upruns("solve meow").stdin("3,2,3,1").assert();
    run.success().stdout_eq("1 3 2\n").stderr_eq("");
}

#[test]
fn every_verb_that_reads_a_list_reads_a_column() {
    let run = |arguments: &str, input: &str| {
        let run = upruns(arguments).stdin(input).assert().success();
        run.get_output().stdout.clone()
    };
    for verb in ["solve", "explain"] {
        let plain = run(&format!("{verb} dictator"), "4\n50 30 70 40\n");
        assert_eq!(
            run(&format!("{verb} dictator --column score"), SCORES),
            plain
        );
    }
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(
        folder.path().join("cats.tsv"),
        "cat\ttime\n1\t2\n2\t3\n3\t1\n",
    )
    .unwrap();
    let check = upruns("check meow cats.tsv - --column Time").current_dir(folder.path());
    check.stdin("1 3 2\n").assert().success();
}

#[test]
fn a_value_that_the_problem_rejects_is_placed_in_its_table() {
    let message = "\
error: standard input, line 5, column 2: cat 3 arrives at 7, but the times must run from 1 to 4
  | 7
  | ^
";
    let table = "cat,time\r\nA,2\r\n\r\nB,1\r\nC,7\r\nD,3\r\n";
    assert_refuses("solve meow --column time", table, message);
}
