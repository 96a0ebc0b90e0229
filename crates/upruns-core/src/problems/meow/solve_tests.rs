//! The checks that make arrival times a permutation, and the queue that is written for them.

use super::answer::best_groups;
use super::solve::Cats;
use crate::problems::testing::{MANY, line, machines, with_input};
use fastrand::Rng;
use std::io::{self, Read};
use upruns_text::{Input, Layout, Machine, Origin, ReadError, Refusal};
use upruns_text::{MAX_VALUES, Rejection, Sink, Values};

const COUNTED: bool = true;
const NO_COUNT: bool = false;

/// A pipe that gives at most so many bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.1);
        self.0.read(&mut buffer[..len])
    }
}

fn read(text: &str, counted: bool, bytes_a_read: usize) -> Result<Vec<u32>, Box<Refusal>> {
    let input = Input {
        bytes: &mut Trickle(text.as_bytes(), bytes_a_read),
        origin: Origin::Stream,
        layout: if counted {
            Layout::Counted
        } else {
            Layout::Uncounted
        },
        // The reader's notes, such as on an empty first line, are tested with the reader.
        on_note: &|_| (),
    };
    match Cats::read(Machine::detect(), input) {
        Ok(cats) => Ok(cats.times().to_vec()),
        Err(ReadError::Refused(refusal)) => Err(refusal),
        Err(ReadError::Io(error)) => panic!("{error}"),
    }
}

/// A refusal as `line:column: cause`.
fn describe(refusal: &Refusal) -> String {
    let place = refusal.place.as_ref().unwrap();
    format!("{}:{}: {}", place.line, place.column, refusal.cause)
}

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
        for bytes in [1, 2, 3, 7, usize::MAX] {
            assert_eq!(
                describe(&read(text, counted, bytes).expect_err(text)),
                expected
            );
        }
    }
}

/// The most values that the reader lets a sink reserve memory for on the word of a pipe's count.
fn most_capacity_for_a_pipe() -> usize {
    struct Capacity(usize);

    impl Sink for Capacity {
        fn expect(&mut self, _: Option<usize>, capacity: usize) {
            self.0 = capacity;
        }

        fn accept(&mut self, _: Values<'_>) -> Result<Option<usize>, (usize, Rejection)> {
            Ok(None)
        }
    }

    let text = format!("{MAX_VALUES}\n1\n");
    let input = Input {
        bytes: &mut text.as_bytes(),
        origin: Origin::Stream,
        layout: Layout::Counted,
        on_note: &|_| panic!(),
    };
    let mut capacity = Capacity(0);
    upruns_text::read(Machine::detect(), input, &mut capacity).unwrap_err();
    assert!(capacity.0 > 0);
    capacity.0
}

/// No memory is reserved for so many, so the first of these times wait in a hash map.
#[test]
fn a_count_too_large_to_believe_is_checked_all_the_same() {
    let cats = most_capacity_for_a_pipe() + 1000;
    let mut times: Vec<u32> = (1..=cats as u32).collect();
    Rng::with_seed(1).shuffle(&mut times);
    let lines: Vec<String> = times.iter().map(|time| format!("{time}\n")).collect();

    for (count, counted) in [(format!("{cats}\n"), COUNTED), ("\n".into(), NO_COUNT)] {
        let read = |lines: &[String], last: &str| {
            let text = [&count, &lines.concat(), last].concat();
            read(&text, counted, 1 << 16)
        };
        assert!(read(&lines, "") == Ok(times.clone()));
        // The repeat comes while the first still waits, or after it has moved to the inverse.
        for second in [100, cats] {
            let refusal = read(&lines[..second - 1], &lines[4]).unwrap_err();
            let place = format!("{}:1", second + 1);
            assert_eq!(
                describe(&refusal),
                repeated(&place, 5, second, times[4].into())
            );
        }
    }
}

#[test]
fn a_list_is_accepted_just_if_it_is_a_permutation() {
    let mut random = Rng::with_seed(2);
    for round in 0..2000 {
        let sorted: Vec<u32> = (1..=random.u32(1..600)).collect();
        let mut times = sorted.clone();
        random.shuffle(&mut times);
        for _ in 0..round % 3 {
            times[random.usize(..sorted.len())] = random.u32(..sorted.len() as u32 + 2);
        }
        let counted = random.bool();
        let count = if counted {
            line(&[times.len()])
        } else {
            String::new()
        };
        let accepted = read(&(count + &line(&times)), counted, random.usize(1..3000)).ok();
        let mut resorted = times.clone();
        resorted.sort_unstable();
        assert_eq!(accepted, (resorted == sorted).then_some(times));
    }
}

#[test]
fn rows_of_any_slopes_get_the_plain_queue_and_groups() {
    let mut random = Rng::with_seed(4);
    for (n, slope) in [
        (0, 1),
        (1, 1),
        (9, 2),
        (MANY, 1),
        (MANY, 40),
        (MANY, MANY),
        (3 * MANY, 5),
    ] {
        let mut times: Vec<u32> = (1..=n as u32).collect();
        random.shuffle(&mut times);
        times.chunks_mut(slope).for_each(<[u32]>::sort_unstable);
        let mut chosen = best_groups(&Vec::from_iter(times.iter().map(|&time| time.into())));
        let cats = chosen.iter().flat_map(|group| group.by_arrival());
        let queue = Vec::from_iter(cats.map(|cat| times[cat]));
        let expected = if n == 0 { String::new() } else { line(&queue) };
        chosen.sort_by_key(|group| group.first);
        let groups = Vec::from_iter(chosen.iter().map(|group| &times[group.span()]));
        let json = format!("{{\"queue\":{queue:?},\"groups\":{groups:?}}}\n").replace(' ', "");
        for machine in machines() {
            let cats = || with_input(&times, |input| Cats::read(machine, input)).unwrap();
            let mut answer = Vec::new();
            cats().write_text(machine, &mut answer).unwrap();
            assert!(answer == expected.as_bytes(), "{machine:?}, {n}, {slope}");
            let mut answer = Vec::new();
            cats().write_json(machine, &mut answer).unwrap();
            assert!(answer == json.as_bytes(), "{machine:?}, {n}, {slope}");
        }
    }
}
