use super::*;
use crate::judge::{format, orderings};
use crate::problems::{DICTATOR, MEOW};
use std::collections::{BTreeSet, HashSet};

const LIST: &[i64] = &[5, 3, 1, 4];

/// The first difference and the reason, as they are shown.
fn verdict(problem: &'static dyn Problem, values: &[i64], output: impl AsRef<[u8]>) -> String {
    match check(problem, values, output.as_ref()) {
        Ok(()) => "accepted".into(),
        Err(wrong) => format!("{}; {}", wrong.difference, wrong.message),
    }
}

/// Every way to cut `values` into contiguous pieces.
fn cuts(values: &[i64]) -> impl Iterator<Item = Vec<Vec<i64>>> {
    (0..1 << (values.len() - 1)).map(move |cut_before: usize| {
        let mut pieces = vec![vec![values[0]]];
        for (gap, &value) in values[1..].iter().enumerate() {
            if cut_before >> gap & 1 == 1 {
                pieces.push(Vec::new());
            }
            pieces.last_mut().unwrap().push(value);
        }
        pieces
    })
}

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
fn each_fault_of_some_lines_is_named() {
    #[rustfmt::skip]
    let cases = [
        ("", "line 1, value 1: expected 5, found nothing; 5 is lost: the input has 1 of it, the output 0"),
        ("5\n3 4\n", "line 3, value 1: expected 1, found nothing; 1 is lost: the input has 1 of it, the output 0"),
        ("5\n3 4\n1\n\n0", "line 5, value 1: expected nothing more, found 0; 0 on line 5 is not in the input"),
        ("5\n3 4\n1 1\n", "line 3, value 2: expected nothing more, found 1; 1 on line 3 is one too many: the input has 1 of it"),
        ("5 3 4 1\n", "line 1, value 2: expected nothing more, found 3; line 1 does not increase: 3 follows 5"),
        ("\n5\n3 4\n1\n", "line 1, value 1: expected 5, found nothing; line 1 is empty, but every pass keeps its first value"),
        ("5\n3 4\n\n1\n", "line 3, value 1: expected 1, found nothing; line 3 is empty, but every pass keeps its first value"),
        ("5\n3\n1 4\n", "line 2, value 2: expected 4, found nothing; pass 2 would have kept 4, but it is left to a later line"),
        ("5\n1 3 4\n", "line 2, value 1: expected 3, found 1; pass 2 sends 1 to the camp: by then it has kept a value that is no smaller"),
    ];
    for (output, expected) in cases {
        assert_eq!(verdict(DICTATOR, LIST, output), expected);
    }
    assert!(verdict(DICTATOR, &[1, 1], "1 1").ends_with("does not increase: 1 follows 1"));
}

#[test]
fn each_fault_of_a_queue_is_named() {
    #[rustfmt::skip]
    let cases = [
        ("1 4 2", "of 1 to 4: 3 is missing"),
        ("1 4 2 3 3", "of 1 to 4: 3 comes twice"),
        ("1 4 2 5", "of 1 to 4: it holds 5"),
        ("0 4 2 3", "of 1 to 4: it holds 0"),
        ("1 3 2 4", "2 follows 3, so a group ends with 3. Its times would have to be the last few of `1 3`, stand side by side in the input, and include one that is earlier than 2 and all that follow it"),
        ("1 2 3 4", "the grouping (2)(1 4)(3) beats it, with 4 in place of 2"),
    ];
    for (output, expected) in cases {
        let verdict = verdict(MEOW, &[2, 1, 4, 3], output);
        assert!(verdict.ends_with(expected), "{verdict}");
    }
}

#[test]
fn a_long_row_is_described_and_not_listed() {
    let row = |n: i64| [2, 1].into_iter().chain(3..=n).collect::<Vec<_>>();
    let sorted = |n: i64| format::spaced(&Vec::from_iter(1..=n));
    assert!(verdict(MEOW, &row(16), sorted(16)).contains("the grouping (2)(1 3 4 "));
    assert!(verdict(MEOW, &row(17), sorted(17)).contains("a group of cats 2 to 17 beats"));

    let one_last = |n: i64| format::spaced(&Vec::from_iter((2..=n).chain([1])));
    assert!(verdict(MEOW, &row(17), one_last(17)).contains(" 15 16 17`"));
    assert!(verdict(MEOW, &row(18), one_last(18)).contains("`2 ... 18`"));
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
fn says_compares_with_any_lines() {
    assert!(says(DICTATOR, &[vec![1, 1]], b"1 1 \r\n"));
    assert!(!says(DICTATOR, &[vec![1, 1]], b"1\n1\n"));
    assert!(!says(DICTATOR, &[vec![1, 1]], b"1 1 1\n"));
}

#[test]
fn the_output_limit_is_8_mib_and_32_bytes_a_value() {
    assert_eq!(output_limit(1_000), 8_388_608 + 32_000);
}

#[test]
fn of_all_arrangements_only_that_of_the_passes_is_accepted() {
    let mut reasons = HashSet::new();
    for values in orderings::all(true, 4) {
        let (mut passes, mut camp) = (Vec::new(), values.clone());
        while !camp.is_empty() {
            let mut kept = Vec::new();
            camp.retain(|&value| {
                let stays = kept.last() >= Some(&value);
                kept.extend((!stays).then_some(value));
                stays
            });
            passes.push(kept);
        }
        for order in orderings::all(false, 4) {
            let arranged: Vec<i64> = order.iter().map(|&i| values[i as usize - 1]).collect();
            for lines in cuts(&arranged) {
                let verdict = check(DICTATOR, &values, format::answer(&lines).as_bytes());
                assert_eq!(verdict.is_ok(), lines == passes, "{values:?} {lines:?}");
                reasons.extend(verdict.err().map(|wrong| wrong.reason));
            }
        }
    }
    let all = ["not-increasing", "kept-too-late", "kept-too-early"];
    assert_eq!(reasons, HashSet::from(all));
}

#[test]
fn every_queue_is_judged_as_trying_every_grouping_would() {
    for n in 1..=6 {
        for times in orderings::all(false, n) {
            let queue_of = |mut groups: Vec<Vec<i64>>| {
                groups.iter_mut().for_each(|group| group.sort_unstable());
                groups.sort_unstable();
                groups.concat()
            };
            let possible: BTreeSet<_> = cuts(&times).map(queue_of).collect();
            for queue in orderings::all(false, n) {
                let expected = match possible.contains(&queue) {
                    true if possible.last() == Some(&queue) => None,
                    true => Some("beaten-queue"),
                    false => Some("impossible-queue"),
                };
                let verdict = check(MEOW, &times, format::spaced(&queue).as_bytes());
                let reason = verdict.err().map(|wrong| wrong.reason);
                assert_eq!(reason, expected, "{times:?} {queue:?}");
            }
        }
    }
}
