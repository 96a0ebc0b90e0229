use super::{dictator, meow};
use crate::isa::Isa;
use std::io::{Read, Result};

/// Gives at most so many bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize> {
        let most = buffer.len().min(self.1);
        self.0.read(&mut buffer[..most])
    }
}

/// The output, which must be the same on all kernels and however the input arrives.
fn output(problem: &str, input: &str) -> Option<String> {
    let mut outputs = Vec::new();
    for (isa, most) in [
        (Isa::Portable, 1),
        (Isa::detect(), 7),
        (Isa::detect(), usize::MAX),
    ] {
        let (input, mut output) = (Trickle(input.as_bytes(), most), Vec::new());
        let solve = if problem == "meow" {
            meow::solve
        } else {
            dictator::solve
        };
        outputs.push(
            solve(isa, input, &mut output)
                .ok()
                .map(|()| String::from_utf8(output).unwrap()),
        );
    }
    outputs.dedup();
    assert_eq!(outputs.len(), 1);
    outputs.remove(0)
}

#[test]
fn a_sample_is_solved_with_any_line_ends() {
    for (end, last) in [("\n", "\n"), ("\n", ""), (" \r\n", " \r\n\r\n")] {
        assert_eq!(
            output("dictator", &format!("4{end}5 3 1 4{last}")).unwrap(),
            "5\n3 4\n1\n"
        );
        assert_eq!(
            output("meow", &format!("3{end}2 3 1{last}")).unwrap(),
            "1 3 2\n"
        );
    }
}

#[test]
fn lines_span_the_writes() {
    let line = (1..=20_000)
        .map(|n| n.to_string())
        .collect::<Vec<_>>()
        .join(" ")
        + "\n";
    assert!(output("dictator", &format!("40000\n{line}{line}")).unwrap() == line.repeat(2));
    assert!(output("meow", &format!("20000\n{line}")).unwrap() == line);
}

#[test]
fn what_no_judge_sends_is_an_error_and_not_a_wrong_answer() {
    let endless = format!("1 {}", "1".repeat(200));
    for input in ["", "2 1", "1 1 2", "1 x", "1 -1", "1 123456789", &endless] {
        assert_eq!(output("dictator", input), None, "{input}");
    }
    for input in ["2 1 1", "2 0 1", "2 1 3"] {
        assert_eq!(output("meow", input), None, "{input}");
    }
}

#[test]
fn each_file_has_only_its_own_problem_and_fits_a_judge() {
    let (dictator, meow) = (super::dictator("A"), super::meow("B"));
    assert!(dictator.contains("struct Tails") && !dictator.contains("struct Walk"));
    assert!(meow.contains("struct Walk") && !meow.contains("struct Tails"));
    for source in [dictator, meow] {
        let with_crlf = source.len() + source.lines().count();
        assert!(with_crlf <= 45_000, "{with_crlf} bytes");
        assert!(source.is_ascii() && !source.contains("thread") && !source.contains("cfg(test)"));
    }
}
