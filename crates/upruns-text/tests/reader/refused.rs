//! Each refusal, with its place and its words.

use crate::compare::Route;
use crate::{check_in_pieces, describe, pipe, COUNTED, NO_COUNT};
use upruns_text::{Column, Layout};

#[track_caller]
fn assert_refuses(text: impl AsRef<[u8]>, counted: bool, expected: &str) {
    let text = text.as_ref();
    let shown = String::from_utf8_lossy(text);
    let refusal = Route::direct().list(text, counted).expect_err(&shown);
    assert_eq!(describe(&refusal), expected, "{shown:?}");
    check_in_pieces(text, counted);
}

#[test]
fn a_count_must_be_possible_and_true() {
    for (text, expected) in [
        ("", "the input is empty"),
        ("\u{feff} \r\n", "the input is empty"),
        (" -4\n5 3 1 4", "1:2: the count -4 is negative"),
        (
            "1000000001 1",
            "1:1: the count 1000000001 is past the limit of 1000000000",
        ),
        (
            "1000000000 1",
            "1:1: the count is 1000000000, but the list has only 1 value",
        ),
        (
            "\n5 3 1 4",
            "2:1: the count is 5, but the list has only 3 values",
        ),
        (
            "2\n5 3 1 4",
            "2:5: the count is 2, but the list has 4 values",
        ),
        (
            "0\n5 x",
            "2:1: the count is 0, but the list has at least 1 value",
        ),
    ] {
        assert_refuses(text, COUNTED, expected);
    }
}

#[test]
fn a_word_must_be_a_64_bit_integer() {
    for word in [
        "one", "3.5", "3.0", "1e3", "0x1f", "3x", "-", "--3", "3-", "1-3", "1_000", "1'000", "３",
        "#",
    ] {
        let expected = format!("2:3: `{word}` is not an integer");
        assert_refuses(format!("3\n5 {word} 1"), COUNTED, &expected);
    }
    assert_refuses(
        "1\u{200b}2",
        NO_COUNT,
        "1:1: `1\\u{200b}2` is not an integer",
    );
    for word in [
        "9223372036854775808",
        "-9223372036854775809",
        "18446744073709551617",
    ] {
        let expected = format!("1:3: `{word}` is past the limit of a signed 64-bit integer");
        assert_refuses(format!("1 {word}\n"), COUNTED, &expected);
    }
    for len in [4097, 100_000] {
        let expected = "2:1: this word is too long for a number: over 4096 bytes";
        assert_refuses(format!("1\n{}\n", "0".repeat(len)), COUNTED, expected);
    }
}

#[test]
fn lines_end_in_any_way_and_columns_count_characters() {
    for end in ["\n", "\r\n", "\r", "\u{85}", "\u{2028}", "\u{2029}"] {
        let text = format!("\u{feff}题{end}4{end}{end}5，−3\u{3000}x{end}");
        assert_refuses(text, COUNTED, "4:6: `x` is not an integer");
    }
    assert_refuses("\u{feff}1 x", COUNTED, "1:3: `x` is not an integer");
    let long_line = "12 ".repeat(50_000) + "x";
    assert_refuses(long_line, NO_COUNT, "1:150001: `x` is not an integer");
}

#[test]
fn quotes_and_brackets_must_pair_up_around_the_list() {
    for (text, expected) in [
        ("5 3\" 1", "1:3: this quote has no partner"),
        ("'5\n'3", "2:1: this quote has no partner"),
        ("\"5 3", "1:5: the input ends without the closing `\"`"),
        ("[5, 3,\n", "2:1: the input ends without the closing `]`"),
        ("[5 3)", "1:5: this bracket does not enclose the list"),
        ("5 (3)", "1:3: this bracket does not enclose the list"),
        ("[[5], [3]]", "1:2: this bracket does not enclose the list"),
        ("1) 5", "1:2: this bracket does not enclose the list"),
        (
            "(5)\n3\n",
            "2:1: this value comes after the closing bracket",
        ),
    ] {
        assert_refuses(text, NO_COUNT, expected);
    }
}

#[test]
fn what_could_be_one_number_is_refused_without_a_count() {
    for (text, place, doubt) in [
        ("7 1,000 2", "1:3", "1,000"),
        ("-12,345,678", "1:1", "-12,345,678"),
        ("1,000, 2,500", "1:1", "1,000,"),
        ("1,\u{200e}000", "1:1", "1,\\u{200e}000"),
        ("[\"1,000\"]", "1:2", "\"1,000\""),
        ("5\n1\u{a0}000\n", "2:1", "1\u{a0}000"),
        ("5,1\u{202f}000,7", "1:3", "1\u{202f}000"),
        ("1\u{2009}000", "1:1", "1\u{2009}000"),
        ("\"1,00,000\"", "1:1", "\"1,00,000\""),
        ("\"1 000\";\"2 500\"", "1:1", "\"1 000\""),
        ("\"3,5\"", "1:1", "\"3,5\""),
        ("3,5;4", "1:1", "3,5"),
        (";3,5", "1:2", "3,5"),
        ("4; 3,5", "1:4", "3,5"),
        ("3,5\t4", "1:1", "3,5"),
        ("1\n4\t3,5", "2:3", "3,5"),
    ] {
        let expected = format!("{place}: `{doubt}` could be one number or several");
        assert_refuses(text, NO_COUNT, &expected);
    }
}

#[test]
fn a_line_that_could_be_data_is_no_title() {
    for (text, counted, word) in [
        ("*4*\n3 5 1 4", COUNTED, "*4*"),
        ("4x\n3 5 1 4", COUNTED, "4x"),
        ("４\n3 5 1 4", COUNTED, "４"),
        ("x5 3\n1 4", NO_COUNT, "x5"),
        ("NaN\n1\n4", NO_COUNT, "NaN"),
        ("NA\n1\n4", NO_COUNT, "NA"),
        ("-inf\n1\n4", NO_COUNT, "-inf"),
        ("#DIV/0!,3\n1,4", NO_COUNT, "#DIV/0!"),
    ] {
        assert_refuses(text, counted, &format!("1:1: `{word}` is not an integer"));
    }
}

#[test]
fn a_title_may_not_hold_a_second_count() {
    for title in [
        "n = 4",
        "n,4",
        "n\t4",
        "N 4",
        "O4",
        "Case 1: 04 values",
        "猫4只",
    ] {
        for list in ["3 5 1 4", "3\n5\n1\n4", "values\n[\n\"3\",5,1,4]"] {
            let expected = "2:1: the count could be this line's 4 or the first number below";
            assert_refuses(format!("Input\n{title}\n{list}"), COUNTED, expected);
        }
    }
}

#[test]
fn titles_are_few_and_need_a_list() {
    let too_many = "no list starts within 20 lines and 4096 bytes of other text";
    assert_refuses(
        "title\n".repeat(21) + "0",
        COUNTED,
        &format!("21:1: {too_many}"),
    );
    assert_refuses(
        "#".repeat(4097) + "\n0",
        COUNTED,
        &format!("1:1: {too_many}"),
    );
    for text in ["one\ntwo", "one\r\n\x1a"] {
        assert_refuses(
            text,
            NO_COUNT,
            "1:1: the input has text, but no list of integers",
        );
    }
}

#[test]
fn binary_data_is_named() {
    let cases: [(&[u8], &str); 6] = [
        (b"\x7fELF\x02\x01", "1:1: this is binary data, not text"),
        (b"PK\x03\x04\n1 1", "1:1: this is binary data, not text"),
        (&[0; 9000], "1:1: this is binary data, not text"),
        (b"2 5\x1a 3", "1:6: this is binary data, not text"),
        (
            b"2\n5\xa03",
            "2:1: this is binary data, or text in an unknown encoding",
        ),
        (
            b"\xff\xfe1\0\n\x005",
            "2:1: this is binary data, or text in an unknown encoding",
        ),
    ];
    for (text, expected) in cases {
        assert_refuses(text, COUNTED, expected);
    }
}

#[test]
fn a_pipe_is_not_read_past_the_first_value_too_many() {
    let refusal = pipe(1).list(b"2\n5 3 1 4 2", COUNTED).unwrap_err();
    assert_eq!(
        describe(&refusal),
        "2:5: the count is 2, but the list has at least 3 values"
    );
}

#[test]
fn nothing_may_follow_a_closing_fence() {
    let expected = "5:1: this comes after the end of the Markdown block";
    assert_refuses("```\n5 3\n```\n\n```\n3 5\n```", NO_COUNT, expected);
}

#[test]
fn an_endless_input_without_numbers_is_refused() {
    let column = Column::Name("a".into());
    for (start, layout) in [
        ("", Layout::Counted),
        ("5 3", Layout::Uncounted),
        ("a,b\n1,2\n", Layout::Column(&column)),
    ] {
        let gap = (" ".repeat(999) + "\n").repeat((64 << 20) / 1000 + 1);
        let text = format!("{start}{gap}1");
        let refusal = Route::direct().read(text.as_bytes(), layout).unwrap_err();
        assert_eq!(describe(&refusal), "over 64 MiB go by without a number");
    }
}
