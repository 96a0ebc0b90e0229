//! Each accepted form.

use crate::compare::Route;
use crate::writer::{encode, Encoding};
use crate::{check_in_pieces, COUNTED, NO_COUNT};

const LIST: [i64; 4] = [5, 3, 1, 4];

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, counted: bool, values: &[i64], titles: usize) {
    let text = text.as_ref();
    let expected = Ok((values.to_vec(), titles));
    let shown = String::from_utf8_lossy(text);
    assert_eq!(Route::direct().list(text, counted), expected, "{shown:?}");
    check_in_pieces(text, counted);
}

#[test]
fn any_white_space_comma_or_semicolon_separates() {
    let spaces = (char::MIN..=char::MAX).filter(|c| c.is_whitespace());
    for c in spaces.chain(",;，；、".chars()) {
        assert_reads(format!("4{c}5{c}3{c}1{c}4"), COUNTED, &LIST, 0);
        assert_reads(format!("{c}5{c}{c}3{c}1{c}4{c}"), NO_COUNT, &LIST, 0);
    }
}

#[test]
fn cells_brackets_and_marks_leave_the_list_as_it_is() {
    for text in [
        "4\r\n5 3 1 4\r\n\x1a\r\n\x1a",
        "\n\n4;;;\r\n5;3;1;4\r\n;;;\r\n",
        "\"4\",\"\"\n\"5\",'3',“1”,‘4’",
        "4 \"5 3 1 4\"",
        "4\n5 3 1 4\n```\n",
        "4\n[5, 3, 1, 4]\r\n~~~~\r\n\x1a",
        "4 \" 5, 3, 1, 4 \"",
        "4\n[5, 3, 1, 4]",
        "{4, 5, 3, 1, 4,};",
        "(4)\n（5，3，1，4）",
        "[\n  4,\n  5, 3, 1, 4\n]\n",
        "4 \"［5 3 1 4］\"",
        "\u{feff}\u{feff}4\n\u{feff}5\u{200b} \u{202a}3\u{202c} \u{2060} 1 4",
        "+04\n＋5 03 0000000000000000000000001 4",
    ] {
        assert_reads(text, COUNTED, &LIST, 0);
    }
}

#[test]
fn every_64_bit_value_is_read_with_any_sign() {
    assert_reads("-1 −2 －3 –4 -0", NO_COUNT, &[-1, -2, -3, -4, 0], 0);
    for separator in [" ", ", "] {
        let text = format!("{}{separator}{}", i64::MIN, i64::MAX);
        assert_reads(text, NO_COUNT, &[i64::MIN, i64::MAX], 0);
    }
    assert_reads(format!("1\n{:0>4096}\n", 7), COUNTED, &[7], 0);
}

#[test]
fn a_list_may_be_empty() {
    for (text, counted) in [
        ("0", COUNTED),
        ("0\n[]", COUNTED),
        ("", NO_COUNT),
        ("[]", NO_COUNT),
    ] {
        assert_reads(text, counted, &[], 0);
    }
}

#[test]
fn utf_16_and_utf_32_are_decoded() {
    for encoding in Encoding::ALL {
        assert_reads(
            encode("# 猫 🐈\r\n4\r\n5，3 1 4", encoding),
            COUNTED,
            &LIST,
            1,
        );
    }
}

#[test]
fn titles_are_skipped_and_counted() {
    for title in [
        "# 7 8",
        "Values",
        "输入",
        "```",
        "sep=;",
        "\"value\"",
        "-----",
        "Nancy",
        "# n/a",
    ] {
        assert_reads(format!("{title}\n4 5 3 1 4"), COUNTED, &LIST, 1);
        assert_reads(format!("{title}\r\r{title}\r5 3 1 4"), NO_COUNT, &LIST, 2);
    }
    for title in [
        "Sample Input 1",
        "输入 #1",
        "Saved: 2026-01-05 10:30",
        "Input 1:",
        "seed = 7",
        "# n = 5",
        "null",
    ] {
        assert_reads(format!("{title}\n4\n5\n3\n1\n4"), COUNTED, &LIST, 1);
    }
    for title in ["2026 qualifier", "Sample 5", "=== 1 ==="] {
        assert_reads(format!("{title}\nInput\n4\n5 3 1 4"), COUNTED, &LIST, 2);
    }
    assert_reads(b"\xd1\xf9\xc0\xfd 1\n4 5 3 1 4", COUNTED, &LIST, 1);
}

#[test]
fn titles_may_reach_their_limits() {
    assert_reads("title\n".repeat(20) + "4 5 3 1 4", COUNTED, &LIST, 20);
    assert_reads("#".repeat(4096) + "\n4 5 3 1 4", COUNTED, &LIST, 1);
}

#[test]
fn marks_above_the_list_may_outgrow_a_word() {
    assert_reads("\u{feff}".repeat(3000) + "4 5 3 1 4", COUNTED, &LIST, 0);
}

#[test]
fn commas_separate_where_they_cannot_be_within_a_number() {
    assert_reads("2\n1,000", COUNTED, &[1, 0], 0);
    assert_reads("2\n1\u{a0}000", COUNTED, &[1, 0], 0);
    let cases: [(&str, &[i64]); 12] = [
        ("[1,000]", &[1, 0]),
        ("1, 000", &[1, 0]),
        ("1 000", &[1, 0]),
        ("1,,000", &[1, 0]),
        ("\"1\",\"000\"", &[1, 0]),
        ("0,125", &[0, 125]),
        ("1000,125", &[1000, 125]),
        ("1,-25", &[1, -25]),
        ("3,5", &[3, 5]),
        ("5,120,7", &[5, 120, 7]),
        ("5,12,120", &[5, 12, 120]),
        ("100,100,100,100,100,100,100,100", &[100; 8]),
    ];
    for (text, values) in cases {
        assert_reads(text, NO_COUNT, values, 0);
    }
}
