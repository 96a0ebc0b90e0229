//! The spellings of a number, and of the text as bytes. A list and a table have the same.

use crate::examples::{assert_reads, assert_refuses, COUNTED, NO_COUNT};

#[track_caller]
fn assert_number_refused(word: &str, cause: &str) {
    let expected = |column| format!("2:{column}: `{word}` {cause}");
    assert_refuses(format!("7\n{word}\n"), NO_COUNT, &expected(1));
    assert_refuses(format!("a;b\n7;{word}\n"), "b", &expected(2));
}

#[test]
fn a_whole_number_is_read_as_people_and_tools_write_it() {
    for (word, value) in [
        ("+5", 5),
        ("＋05", 5),
        ("−1", -1),
        ("－2", -2),
        ("–3", -3),
        ("-0", 0),
        ("-9223372036854775808", i64::MIN),
        ("9223372036854775807", i64::MAX),
        ("50.0", 50),
        ("-50.00", -50),
        ("0.000", 0),
        ("1000.000", 1000),
        ("1798185600123.0", 1_798_185_600_123),
        ("1e+05", 100_000),
        ("1.5e+07", 15_000_000),
        ("1e9", 1_000_000_000),
        ("5.000000000000000000e+01", 50),
        ("-0.000000000000000000e+00", 0),
        ("1.798185600123000000e+12", 1_798_185_600_123),
        ("1.23457E+05", 123_457),
    ] {
        assert_reads(format!("7\n{word}\n"), NO_COUNT, &[7, value]);
        assert_reads(format!("a;b\n7;{word}\n"), "b", &[value]);
    }
    assert_reads("a;b\n7;50,00", "b", &[50]);
    assert_reads(format!("1\n{:0>4096}\n", 7), COUNTED, &[7]);
}

#[test]
fn any_other_word_is_refused() {
    for word in [
        "one",
        "3.5",
        "3.",
        ".0",
        "1.234",
        "1e-3",
        "1e",
        "1.25e+01",
        "0x1f",
        "3x",
        "-",
        "--3",
        "3-",
        "1_000",
        "1'000",
        "1.000.000",
        "３",
        "NaN",
    ] {
        assert_number_refused(word, "is not an integer");
    }
    for word in ["9223372036854775808", "-9223372036854775809", "1e+19"] {
        assert_number_refused(word, "is past the limit");
    }
    assert_refuses("1\u{200b}2", NO_COUNT, "1:1: `1\\u{200b}2` is not");
    for len in [4097, 100_000] {
        let text = format!("1\n{}\n", "0".repeat(len));
        assert_refuses(text, COUNTED, "2:1: this word is too long");
    }
}

#[test]
fn a_number_with_two_readings_is_refused() {
    for word in ["1.000", "-250.000"] {
        assert_number_refused(word, "could have decimals, or a mark between thousands");
    }
    assert_refuses("a;b\n7;1,000", "b", "2:2: `1,000` could have decimals");
    for word in [
        "1.79819E+12",
        "1.79819e+12",
        "1.8E+12",
        "2E+12",
        "1.80e+12",
        "1.0e+05",
        "9007199254740992.0",
        "1.798185600123456768e+18",
    ] {
        assert_number_refused(word, "could be exact, or have had its last digits rounded");
    }
}

#[test]
fn utf_16_needs_its_mark_and_utf_32_is_refused() {
    let texts = [
        ("# 猫 🐈\r\n2\r\n5，3", COUNTED),
        ("5\n3\n", NO_COUNT),
        ("id\tÅr\r\n猫\t5\r\n🐈\t3", "år"),
        ("a,5\nb,3\n", "2"),
    ];
    for (text, how) in texts {
        let marked = format!("\u{feff}{text}");
        assert_reads(&marked, how, &[5, 3]);
        let mut refused: Vec<Vec<u8>> = Vec::new();
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let encoded: Vec<u8> = marked.encode_utf16().flat_map(bytes).collect();
            assert_reads(&encoded, how, &[5, 3]);
            refused.push(encoded[2..].into());
        }
        for bytes in [u32::to_le_bytes, u32::to_be_bytes] {
            refused.push(marked.chars().map(u32::from).flat_map(bytes).collect());
        }
        for encoded in refused {
            let refusal = crate::examples::read(&encoded, how).expect_err(text);
            assert_eq!(refusal.cause, upruns_text::Cause::Binary, "{encoded:?}");
        }
    }
}

#[test]
fn binary_data_is_named() {
    let cases: [(&[u8], &str); 6] = [
        (b"\x7fELF\x02\x01", "1:1"),
        (b"PK\x03\x04\n1 1", "1:1"),
        (&[0; 9000], "1:1"),
        (b"2 5\x1a 3", "1:6"),
        (b"2\n5\xa03", "2:1"),
        (b"\xff\xfe1\0\n\x005", "2:1"),
    ];
    for (text, place) in cases {
        assert_refuses(text, COUNTED, &format!("{place}: this is binary data"));
    }
    assert_refuses("PK\x03\x04\x14,\n1,2", "a", "this is binary data");
}
