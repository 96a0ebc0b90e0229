//! Every set of kernels against the standard library, at every length and alignment around a block.

use super::parse::parse;
use super::parse_long::parse_long;
use super::print::{Printer, Separator};
use super::scan::Scan;
use crate::isa::Isa;
use fastrand::Rng;

fn isas() -> [Isa; 2] {
    [Isa::Portable, Isa::detect()]
}

/// The numbers of a plain text, or `None`.
fn plain_numbers(text: &[u8]) -> Option<Vec<i64>> {
    let words = std::str::from_utf8(text)
        .ok()?
        .split([' ', '\t', '\r', '\n']);
    let is_plain = |word: &&str| !word.starts_with('+') && word.trim_start_matches('-').len() <= 19;
    words
        .filter(|word| !word.is_empty())
        .map(|word| Some(word).filter(is_plain)?.parse().ok())
        .collect()
}

fn assert_reads(text: &[u8]) {
    // A block of its own, so that a memory checker sees any read outside it.
    let text: Box<[u8]> = text.into();
    for isa in isas() {
        let (mut scan, mut long) = (Scan::default(), Vec::new());
        let is_read = scan.scan(isa, &text) && parse_long(isa, &text, &scan, &mut long);
        let shown = String::from_utf8_lossy(&text);
        assert_eq!(
            is_read.then_some(&long),
            plain_numbers(&text).as_ref(),
            "{isa:?} {shown:?}"
        );
        if is_read {
            let is_long = |word: &str| word.len() > 8 || word.starts_with('-');
            assert_eq!(
                scan.has_long,
                shown.split_whitespace().any(is_long),
                "{shown:?}"
            );
        }
        if is_read && !scan.has_long {
            let mut short = vec![-1];
            parse(isa, &text, scan.ends(), &mut short);
            assert!(
                short[1..].iter().map(|&n| i64::from(n)).eq(long),
                "{isa:?} {shown:?}"
            );
        }
    }
}

fn random_text(random: &mut Rng, most_digits: usize, signs: &[&str], len: usize) -> Vec<u8> {
    let mut text = String::new();
    while text.len() < len {
        text += signs[random.usize(..signs.len())];
        text.extend((0..random.usize(1..=most_digits)).map(|_| random.digit(10)));
        text += [" ", " ", " ", " ", "\n", "\r\n", "\t", "   "][random.usize(..8)];
    }
    text.into_bytes()
}

#[test]
fn texts_of_every_length_and_alignment_are_read() {
    let mut random = Rng::with_seed(1);
    for (most_digits, signs) in [
        (1, &[""][..]),
        (8, &[""]),
        (9, &[""]),
        (17, &[""]),
        (18, &["", "-"]),
    ] {
        let text = random_text(&mut random, most_digits, signs, 270);
        for start in 0..=64 {
            (0..=200).for_each(|len| assert_reads(&text[start..start + len]));
        }
        assert_reads(&random_text(&mut random, most_digits, signs, 20_000));
    }
    assert_reads("1 ".repeat(10_000).as_bytes());
}

#[test]
fn any_byte_at_any_place_is_read_or_declined() {
    let clean = "12 345 6 7890123 ".repeat(8).into_bytes();
    for place in 0..clean.len() {
        for byte in 0..=u8::MAX {
            let mut text = clean.clone();
            text[place] = byte;
            assert_reads(&text);
        }
    }
}

#[test]
fn the_limits_of_64_bits_hold_at_every_alignment() {
    let limits = [
        i128::from(i64::MIN),
        i64::MAX.into(),
        u64::MAX.into(),
        10_i128.pow(19),
    ];
    for value in limits.into_iter().flat_map(|limit| limit - 1..=limit + 1) {
        (0..70).for_each(|pad| assert_reads(format!("{:pad$}{value}", "").as_bytes()));
    }
}

fn assert_prints<T: Copy + Ord + Into<i64>>(printer: &mut Printer, values: &[T], next: Option<T>) {
    let between = |i: usize, a: T, b: T| ["<", ", ", "],[", ""][(i + usize::from(a < b)) % 4];
    let all = [values, &Vec::from_iter(next)].concat();
    let mut expected = Vec::new();
    for (i, &value) in values.iter().enumerate() {
        let after = all.get(i + 1).map_or("\n", |&next| between(i, value, next));
        expected.extend(format!("{}{after}", value.into()).bytes());
    }
    for isa in isas() {
        let between = |i, a, b| Separator::new(between(i, a, b));
        printer.print(isa, &all, 0..values.len(), between, Separator::NEWLINE);
        assert_eq!(
            String::from_utf8_lossy(printer.text()),
            String::from_utf8_lossy(&expected),
            "{isa:?}"
        );
    }
}

#[test]
fn lists_of_every_length_are_printed() {
    let mut random = Rng::with_seed(2);
    for len in 0..300 {
        let short: Vec<u32> = (0..len)
            .map(|_| random.u32(..100_000_000) >> random.u8(..27))
            .collect();
        assert_prints(&mut Printer::default(), &short, None);
        assert_prints(&mut Printer::default(), &vec![99_999_999; len], Some(0));
        assert_prints(&mut Printer::default(), &vec![i64::MIN; len], None);
        let long: Vec<i64> = (0..len)
            .map(|_| random.i64(..) >> random.u8(..64))
            .collect();
        assert_prints(&mut Printer::default(), &long, Some(0));
    }
}

#[test]
fn every_power_of_ten_is_printed_in_every_lane() {
    let mut printer = Printer::default();
    let powers = (0..19).flat_map(|n| [10_i64.pow(n), -(10_i64.pow(n))]);
    for value in powers
        .flat_map(|power| power - 1..=power + 1)
        .chain([i64::MAX, 1 << 32])
    {
        for lane in 0..17 {
            let mut values = [7; 17];
            values[lane] = value;
            assert_prints(&mut printer, &values, None);
        }
    }
}

#[test]
fn values_of_one_width_are_printed_and_so_is_one_that_differs() {
    let (mut random, mut printer) = (Rng::with_seed(3), Printer::default());
    for least in (0..9).map(|n| 10_i64.pow(n)) {
        let mut values: Vec<i64> = (0..270).map(|_| random.i64(least..10 * least)).collect();
        assert_prints(&mut printer, &values, None);
        for place in 0..values.len() {
            let alike = values[place];
            values[place] = [least - 1, 10 * least, -alike][place % 3];
            assert_prints(&mut printer, &values, Some(0));
            values[place] = alike;
        }
    }
}

#[test]
fn every_group_of_four_digits_is_printed_in_both_halves() {
    let values: Vec<i32> = (0..10_000)
        .flat_map(|n| [n, n * 10_000, n * 10_000 + 9999])
        .collect();
    assert_prints(&mut Printer::default(), &values, None);
}
