//! The checks that make arrival times a permutation.

use crate::compare::Route;
use crate::{check_in_pieces, pipe, told, COUNTED, NO_COUNT};

fn out_of_range(place: &str, cat: usize, time: i64, last: &str) -> String {
    format!("{place}: cat {cat} arrives at {time}, but the times must run from 1 to {last}")
}

fn repeated(place: &str, first: usize, second: usize, time: i64) -> String {
    format!("{place}: cats {first} and {second} both arrive at {time}; the times must all differ")
}

#[test]
fn a_time_out_of_range_or_repeated_is_refused_with_its_cats() {
    let unknown = "the number of cats";
    for (text, counted, expected) in [
        ("3\n1 2 4", COUNTED, out_of_range("2:5", 3, 4, "3")),
        ("3\n1 -2 3", COUNTED, out_of_range("2:3", 2, -2, "3")),
        ("3\n1 2 0", COUNTED, out_of_range("2:5", 3, 0, "3")),
        // The lower 32 bits of these two are the missing time.
        (
            "3\n2 4294967297 3",
            COUNTED,
            out_of_range("2:3", 2, (1 << 32) + 1, "3"),
        ),
        (
            "2 -4294967295 3",
            NO_COUNT,
            out_of_range("1:3", 2, 1 - (1 << 32), unknown),
        ),
        ("1\n7\n5\n2", NO_COUNT, out_of_range("2:1", 2, 7, "4")),
        (
            "1 1000000000",
            NO_COUNT,
            out_of_range("1:3", 2, 1_000_000_000, "2"),
        ),
        ("4\n3 1 2 1", COUNTED, repeated("2:7", 2, 4, 1)),
        ("7\n1 2 7 3 4 5 7", COUNTED, repeated("2:13", 3, 7, 7)),
        ("900000 1 900000", NO_COUNT, repeated("1:10", 1, 3, 900_000)),
    ] {
        let refusal = Route::direct()
            .cats(text.as_bytes(), counted)
            .expect_err(text);
        assert_eq!(told(&refusal), expected);
        check_in_pieces(text.as_bytes(), counted);
    }
}

#[test]
fn times_from_zero_get_a_hint() {
    for (text, counted) in [("3\n2 0 1", COUNTED), ("2 0 1", NO_COUNT)] {
        let (fault, _) = *Route::direct().cats(text.as_bytes(), counted).unwrap_err();
        assert!(fault.hint().unwrap().contains("count from zero"));
    }
}

/// A pipe's count is believed only up to 2^20, so the first of these times wait in a hash map.
#[test]
fn a_count_too_large_to_believe_is_checked_all_the_same() {
    const CATS: usize = (1 << 20) + 1000;
    let mut times: Vec<i64> = (1..=CATS as i64).collect();
    fastrand::Rng::with_seed(1).shuffle(&mut times);
    let lines: Vec<String> = times.iter().map(|time| format!("{time}\n")).collect();

    for (count, counted) in [(format!("{CATS}\n"), COUNTED), ("\n".into(), NO_COUNT)] {
        let read = |lines: &[String], last: &str| {
            let text = [&count, &lines.concat(), last].concat();
            pipe(1 << 16).cats(text.as_bytes(), counted)
        };
        assert!(read(&lines, "") == Ok((times.clone(), 0)));
        // The repeat comes while the first still waits, or after it has moved to the inverse.
        for second in [100, CATS] {
            let refusal = read(&lines[..second - 1], &lines[4]).unwrap_err();
            let place = format!("{}:1", second + 1);
            assert_eq!(told(&refusal), repeated(&place, 5, second, times[4]));
        }
    }
}
