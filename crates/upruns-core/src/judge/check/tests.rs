use super::*;
use crate::problems::testing::verdict;
use crate::problems::{DICTATOR, MEOW};

const LIST: &[i64] = &[5, 3, 1, 4];

#[test]
fn spacing_and_line_ends_do_not_matter() {
    for output in [
        "5\n3 4\n1",
        " 5 \n3 \t 4 \n1 \n",
        "5\r\n3 4\r\n1\r\n\r\n \n",
    ] {
        assert_eq!(verdict(DICTATOR, LIST, output), "accepted");
    }
}

#[test]
fn what_a_program_prints_is_not_transcoded() {
    let marked = "\u{feff}1 3 2\n";
    assert_ne!(verdict(MEOW, &[2, 3, 1], marked), "accepted");
    let utf16: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_ne!(verdict(MEOW, &[2, 3, 1], &utf16), "accepted");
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
        let mismatch = check(DICTATOR, &[5], word.as_bytes()).unwrap_err();
        assert_eq!(mismatch.reason, "not-a-number");
        assert_eq!(mismatch.difference.found.as_deref(), Some(shown));
        assert!(mismatch.message.contains(&format!("`{shown}`")));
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
