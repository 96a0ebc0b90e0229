use super::*;
use crate::problems::testing::verdict;
use crate::problems::{DICTATOR, MEOW};

const LIST: &[i64] = &[5, 3, 1, 4];

#[test]
fn spacing_line_ends_and_byte_order_marks_do_not_matter() {
    for output in [
        "5\n3 4\n1",
        " 5 \n3 \t 4 \n1 \n",
        "5\r\n3 4\r\n1\r\n\r\n \n",
        "\u{feff}5\n3 4\n1\n",
    ] {
        assert_eq!(verdict(DICTATOR, LIST, output), "accepted");
    }
    for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let units = "\u{feff}1 3\r\n2".encode_utf16();
        let mut output: Vec<u8> = units.flat_map(bytes).collect();
        assert_eq!(verdict(MEOW, &[2, 3, 1], &output), "accepted");
        output.push(0);
        assert_ne!(verdict(MEOW, &[2, 3, 1], &output), "accepted");
    }
}

#[test]
fn only_plain_integers_are_numbers() {
    let long = "9".repeat(24) + "...";
    for (word, shown) in [
        ("+5", "+5"),
        ("05", "05"),
        ("-0", "-0"),
        ("5.0", "5.0"),
        ("5\u{a0}5", "5\\u{a0}5"),
        ("\x1b[0m5", "\\u{1b}[0m5"),
        (&"9".repeat(99), &long),
    ] {
        assert_eq!(
            verdict(DICTATOR, &[5], word),
            format!("line 1, value 1: expected 5, found {shown}; `{shown}` is not a plain integer")
        );
    }
    assert_eq!(verdict(DICTATOR, &[-7, 0], "-7 0"), "accepted");
}

#[test]
fn an_output_can_be_compared_with_any_lines() {
    assert!(output_equals(DICTATOR, &[vec![1, 1]], b"1 1 \r\n"));
    assert!(!output_equals(DICTATOR, &[vec![1, 1]], b"1\n1\n"));
    assert!(!output_equals(DICTATOR, &[vec![1, 1]], b"1 1 1\n"));
}

#[test]
fn the_output_limit_is_8_mib_and_32_bytes_a_value() {
    assert_eq!(output_limit(1_000), 8_388_608 + 32_000);
}
