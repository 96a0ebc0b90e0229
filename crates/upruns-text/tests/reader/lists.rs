//! Lists, with and without a count.

use crate::examples::{assert_notes, assert_reads, assert_refuses, pipe, read, COUNTED, NO_COUNT};
use crate::route::Route;
use upruns_text::{Cause, Column, Layout};

const LIST: &[i64] = &[5, 3, 1, 4];

#[test]
fn any_white_space_comma_or_semicolon_separates() {
    let spaces = (char::MIN..=char::MAX).filter(|c| c.is_whitespace());
    for c in spaces.chain(",;，；、".chars()) {
        assert_reads(format!("4\n5{c}3{c}1{c}4"), COUNTED, LIST);
        assert_reads(format!("5{c}3{c}1{c}4{c}"), NO_COUNT, LIST);
    }
}

#[test]
fn cells_brackets_and_marks_leave_a_counted_list_as_it_is() {
    for text in [
        "4 5 3 1 4",
        "4\n5\n3\n1\n4",
        "4\n5,3\n1,4",
        "4\r\n5 3 1 4\r\n\x1a\r\n\x1a",
        "\n\n4;;;\r\n5;3;1;4\r\n;;;\r\n",
        "\"4\",\"\"\n\"5\",'3',“1”,‘4’",
        "\"4 5 3 1 4\"",
        "```text\n4\n5\n3\n1\n4\n```\n",
        "4\n[5, 3, 1, 4]\r\n~~~~\r\n\x1a",
        "4, [5, 3, 1, 4]",
        "values\n4\n（5\n3\n1\n4）",
        "\u{feff}\u{feff}4\n\u{feff}5\u{200b} \u{202a}3\u{202c} \u{2060} 1 4",
        &("\u{feff}".repeat(1000) + "\n4 5 3 1 4"),
    ] {
        assert_reads(text, COUNTED, LIST);
    }
    assert_reads("2\n1,000", COUNTED, &[1, 0]);
    for (text, how) in [
        ("0", COUNTED),
        ("0\n[]", COUNTED),
        ("", NO_COUNT),
        ("[]", NO_COUNT),
    ] {
        assert_reads(text, how, &[]);
    }
}

#[test]
fn a_count_must_be_possible_and_true() {
    for (text, expected) in [
        ("", "the input is empty"),
        ("\u{feff} \r\n", "the input is empty"),
        (" -4\n5 3 1 4", "1:2: the count -4 is negative"),
        (
            "1000000001 1",
            "1:1: the count 1000000001 is past the limit",
        ),
        ("\n5 3 1 4", "2:1: the count is 5, but the list has only 3"),
        ("2\n5 3 1 4", "2:5: the count is 2, but the list has 4"),
        ("0\n5 x", "2:1: the count is 0, but the list has at least 1"),
    ] {
        assert_refuses(text, COUNTED, expected);
    }
    let refusal = pipe(1).read(b"2\n5 3 1 4 2", Layout::Counted).unwrap_err();
    assert_eq!(refusal.cause, Cause::TooManySoFar { count: 2, found: 3 });
}

#[test]
fn a_count_that_is_written_like_the_values_is_refused() {
    for (text, place) in [
        ("[2, 1, 5]", "1:2"),
        ("[\n2,\n1, 5]", "2:1"),
        ("2,1,5", "1:1"),
        ("2\t1\t5", "1:1"),
        ("2,\n1,\n5", "1:1"),
        ("score\n2\n1\n5", "2:1"),
        ("# score\n2\n1\n5", "2:1"),
        ("Week 1\n2\n1\n5", "2:1"),
        ("n = 3\n2 1 5", "2:1"),
    ] {
        let expected = format!("{place}: this 2 could be the count or the first value");
        assert_refuses(text, COUNTED, &expected);
    }
}

#[test]
fn titles_are_skipped_and_named() {
    for title in [
        "# 7 8",
        "Values",
        "输入",
        "```",
        "sep=;",
        "\"value\"",
        "-----",
        "Nancy",
    ] {
        assert_reads(format!("{title}\n4\n5 3 1 4"), COUNTED, LIST);
        assert_reads(format!("{title}\r\r{title}\r5\r3\r1\r4"), NO_COUNT, LIST);
    }
    for title in [
        "Sample Input 1",
        "Saved: 2026-01-05 10:30",
        "2026 qualifier",
        "=== 1 ===",
    ] {
        assert_reads(format!("{title}\nInput\n4\n5 3 1 4"), COUNTED, LIST);
    }
    assert_reads("# made by gen.py\n4\n5\n3\n1\n4", COUNTED, LIST);
    assert_reads(b"\xd1\xf9\xc0\xfd 1\n4\n5 3 1 4", COUNTED, LIST);

    let note = "skipped the titles `Results` on line 1 and `score` on line 3";
    assert_notes("Results\n\n score\n5\n\n3", NO_COUNT, &[note]);
    assert_notes("5\n\n3", NO_COUNT, &[]);
}

#[test]
fn a_line_that_could_be_a_value_is_no_title() {
    for (text, how, expected) in [
        ("*4*\n3 5 1 4", COUNTED, "1:1: `*4*` is not an integer"),
        ("4 5 3 x 4", COUNTED, "1:7: `x` is not an integer"),
        ("x5 3\n1 4", NO_COUNT, "1:1: `x5` is not an integer"),
        ("NA\n1\n4", NO_COUNT, "1:1: `NA` is not an integer"),
        ("-\n1\n4", NO_COUNT, "1:1: `-` is not an integer"),
        ("#DIV/0!,3\n1,4", NO_COUNT, "1:1: `#DIV/0!` is not"),
        (
            "score\nabsent\n30",
            NO_COUNT,
            "2:1: `absent` could be a title",
        ),
    ] {
        assert_refuses(text, how, expected);
    }
}

#[test]
fn titles_are_few_and_need_a_list() {
    assert_reads("title\n".repeat(20) + "4\n5 3 1 4", COUNTED, LIST);
    assert_reads("#".repeat(4096) + "\n4\n5 3 1 4", COUNTED, LIST);
    assert_refuses("title\n".repeat(21) + "0", COUNTED, "21:1: no list starts");
    assert_refuses("#".repeat(4097) + "\n0", COUNTED, "1:1: no list starts");
    assert_refuses(
        "one\r\n\x1a",
        NO_COUNT,
        "1:1: the input has text, but no list",
    );
}

#[test]
fn lines_end_in_any_way_and_columns_count_characters() {
    for end in ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
        let text = format!("\u{feff}题{end}4{end}{end}5，−3\u{3000}x{end}");
        assert_refuses(text, COUNTED, "4:6: `x` is not an integer");
    }
    assert_refuses("\u{feff}1 x", COUNTED, "1:3: `x`");
    assert_refuses("12 ".repeat(50_000) + "x", NO_COUNT, "1:150001: `x`");
}

#[test]
fn quotes_brackets_and_fences_must_enclose_the_list() {
    for (text, expected) in [
        ("5 3\" 1", "1:3: this quote has no partner"),
        ("\"5 3", "1:5: the input ends without the closing `\"`"),
        ("[5, 3,\n", "2:1: the input ends without the closing `]`"),
        ("[5 3)", "1:5: this bracket does not enclose the list"),
        ("5 (3)", "1:3: this bracket does not enclose the list"),
        ("[[5], [3]]", "1:2: this bracket does not enclose the list"),
        (
            "(5)\n3\n",
            "2:1: this value comes after the closing bracket",
        ),
        (
            "```\n5 3\n```\n3 5",
            "4:1: this comes after the end of the Markdown",
        ),
    ] {
        assert_refuses(text, NO_COUNT, expected);
    }
}

#[test]
fn a_list_without_a_count_is_read_if_it_can_be_nothing_else() {
    let cases: [(&str, &[i64]); 21] = [
        ("[1,000]", &[1, 0]),
        ("1, 000", &[1, 0]),
        ("\"1\",\"000\"", &[1, 0]),
        ("001 050", &[1, 50]),
        ("5 120", &[5, 120]),
        ("  5 120\n 17  30", &[5, 120, 17, 30]),
        ("5,3,1, 4,2", &[5, 3, 1, 4, 2]),
        ("0,125", &[0, 125]),
        ("1000,125", &[1000, 125]),
        ("3,5", &[3, 5]),
        ("3,5,,\n", &[3, 5]),
        (",3\n,5\n", &[3, 5]),
        ("5,120,7", &[5, 120, 7]),
        ("5,12,120", &[5, 12, 120]),
        ("100,100,100,100,100,100,100,100", &[100; 8]),
        ("5 3\n1 4", LIST),
        ("5,3,\n1,4\n", LIST),
        ("\t5, 3, 1,\n\t4,\n", LIST),
        ("id,score\n[5,3\n1,4]", LIST),
        ("# made by hand\n5 3\n1 4", LIST),
        ("5 3 1\n400 500", &[5, 3, 1, 400, 500]),
    ];
    for (text, values) in cases {
        assert_reads(text, NO_COUNT, values);
    }
}

#[test]
fn what_could_be_one_number_is_refused_without_a_count() {
    for (text, place, number) in [
        ("7 1,000 2", "1:3", "1,000"),
        ("-12,345,678", "1:1", "-12,345,678"),
        ("1,000, 2,500", "1:1", "1,000"),
        ("1,\u{200e}000", "1:1", "1,000"),
        ("1,234.0", "1:1", "1,234.0"),
        ("[\"1,000\"]", "1:3", "1,000"),
        ("5, 1\u{202f}000, 7", "1:4", "1 000"),
        ("\"1,00,000\"", "1:2", "1,00,000"),
        ("\"1 200\";\"2 500\"", "1:2", "1 200"),
        ("\"3,5\"", "1:2", "3,5"),
        ("3,5;4", "1:1", "3,5"),
        ("4 3,5", "1:3", "3,5"),
        ("9\n12,5\n14", "2:1", "12,5"),
        ("9\n14\n-0,5", "3:1", "-0,5"),
        ("1 000 2 500", "1:1", "1 000"),
        ("950\n12 345 678", "2:1", "12 345 678"),
        ("125 300\n250 500", "1:1", "125 300"),
    ] {
        let expected = format!("{place}: `{number}` could be one number or several");
        assert_refuses(text, NO_COUNT, &expected);
    }
}

#[test]
fn an_empty_cell_is_refused_without_a_count() {
    for (text, place) in [
        ("score\n3\n\"\"\n5", "3:1"),
        ("score\n\"\"\n5", "2:1"),
        ("['3', '', '5']", "1:7"),
        ("3,,5", "1:3"),
        ("3; ;5", "1:4"),
        (";3;5", "1:1"),
    ] {
        assert_refuses(
            text,
            NO_COUNT,
            &format!("{place}: this empty cell could be"),
        );
    }
}

#[test]
fn what_could_be_a_table_is_refused_without_a_count() {
    for (text, line) in [
        ("50;30\n70;40", 1),
        ("50\t30\n70", 1),
        ("50, 30\n70, 40", 1),
        ("50,30,\n70,40,\n", 1),
        ("50;30;\n70;40", 1),
        ("id,score\n1,50\n", 2),
        ("id score\n7 50\n3\n9 30", 2),
        ("# id score\n7 50\n3 30", 2),
        ("   score\n7     50\n3     30", 2),
        ("    0\n7  50\n3  30", 1),
        ("0 50 7\n1 30 8\n2 70 9\n", 1),
        ("\"1\" 50\r\"2\" 30\r\"3\" 70", 1),
    ] {
        let refusal = read(text, NO_COUNT).expect_err(text);
        assert_eq!(refusal.cause, Cause::ListOrTable, "{text:?}");
        assert_eq!(refusal.place.unwrap().line, line, "{text:?}");
    }
}

#[test]
fn an_odd_line_is_found_however_far_down_it_is() {
    for (usual, odd, expected) in [
        ("7\n", "12,5", "20001:1: `12,5` could be"),
        ("7\r\n", "1 200", "20001:1: `1 200` could be"),
        ("7\n", "\"\"", "20001:1: this empty cell"),
        ("7;", "1 200;8\n", "1:40001: `1 200` could be"),
        ("7,", ",8", "1:40001: this empty cell"),
        ("7 8\n", "7 1 000", "20001:3: `1 000` could be"),
        ("7 8\n", "7\t8", "20001:1: these lines could be"),
    ] {
        let lines = usual.repeat(20_000);
        assert_refuses(format!("{lines}{odd}\n{lines}"), NO_COUNT, expected);
    }
}

#[test]
fn a_refusal_tells_whether_the_text_looks_like_a_table() {
    for (text, is_table) in [
        ("id,score\n1,50\n2,30", true),
        ("Ann;50\nBo;30", true),
        ("-1\n0,50\n1,30\n", true),
        ("3\n1 50\n2 30\n3 70", true),
        ("p99\n50\n30", true),
        ("Sample 1\n5 3 1 4", false),
        ("5\n500 300\n700 400", false),
        ("5,3,\n1,4,\n", false),
        ("[5,3\n1,4]", false),
    ] {
        let refusal = read(text, COUNTED).unwrap_err();
        assert_eq!(refusal.looks_like_table, is_table, "{text:?}");
    }
}

#[test]
fn an_endless_input_without_numbers_is_refused() {
    let column = Column::Name("a".into());
    let gap = (" ".repeat(999) + "\n").repeat((64 << 20) / 1000 + 1);
    for (start, layout) in [
        ("", Layout::Counted),
        ("5 3", Layout::Uncounted),
        ("a,b\n1,2\n", Layout::Column(&column)),
    ] {
        let text = format!("{start}{gap}1");
        let refusal = Route::direct().read(text.as_bytes(), layout).unwrap_err();
        assert_eq!(refusal.cause, Cause::LongGap);
    }
}
