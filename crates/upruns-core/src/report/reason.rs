//! Why a run got its verdict, in a student's words.

use crate::judge::check::{self, Difference, Mismatch};
use crate::judge::findings::Kind;
use crate::judge::tester::Attempt;
use crate::judge::{Assessment, Problem, Verdict};
use crate::program::{Crash, Exit, Run};
use crate::render::words::{counted, mebibytes, ordinal, seconds, sentence};

/// Why a failed attempt got its verdict, in a few sentences.
pub fn reason(assessment: &Assessment, attempt: &Attempt) -> String {
    let run = &attempt.run;
    if let Some(mismatch) = &attempt.mismatch {
        if run.stdout.trim_ascii().is_empty() {
            return printed_nothing(assessment, run).into();
        }
        return wrong_output(assessment.rules.suite.problem, mismatch);
    }
    let time = run.time.as_secs_f64();
    let time_limit = seconds(assessment.time_limit);
    match (attempt.verdict, &run.exit) {
        (_, Exit::TooLargeFiles) => {
            "The program wrote so much to files that it was stopped. Look for a loop that never \
             ends."
                .into()
        }
        (Verdict::OutputLimit, _) => "The program printed far more than the answer holds, and \
                                      was stopped. Look for a loop that prints and never ends."
            .into(),
        (Verdict::MemoryLimit, _) => format!(
            "The program needed more memory than the limit, which is {}.",
            mebibytes(assessment.rules.memory_limit)
        ),
        (Verdict::RuntimeError, Exit::Crash(crash)) => crashed(assessment, attempt, crash),
        (_, exit) if exit.is_stopped() => format!(
            "The program had not finished after {time:.2} s, so it was stopped. The limit is \
             {time_limit}."
        ),
        _ => format!("The program took {time:.2} s. The limit is {time_limit}."),
    }
}

/// Where an output first differs from the answer, and what is wrong with it.
pub fn wrong_output(problem: &dyn Problem, mismatch: &Mismatch) -> String {
    let difference = first_difference(&mismatch.difference, problem.facts().has_lines);
    format!("{difference} {}", sentence(&mismatch.message))
}

/// The place of a difference. Lines of the output are counted as "2nd", so that nobody takes them
/// for lines of the program.
fn first_difference(difference: &Difference, has_lines: bool) -> String {
    let place = if has_lines {
        format!("the output's {} line", ordinal(difference.line))
    } else {
        "the output".into()
    };
    let nth = ordinal(difference.position);
    let before = difference.position - 1;
    sentence(&match (difference.expected, &difference.found, before) {
        (Some(expected), Some(found), _) => {
            format!("in {place}, the {nth} number should be {expected}, but `{found}` is printed")
        }
        (Some(expected), None, 0) => {
            format!("{place} should start with {expected}, but nothing is printed there")
        }
        (Some(expected), None, _) => {
            format!("{place} ends too soon: its {nth} number should be {expected}")
        }
        (None, _, 0) => format!("{place} should not be there: the answer has ended before it"),
        (None, _, _) => format!(
            "{place} should end after {}, but it goes on",
            counted(before, "number")
        ),
    })
}

/// The reason for a run that ended well and printed nothing.
fn printed_nothing(assessment: &Assessment, run: &Run) -> &'static str {
    let mut findings = assessment.findings.iter();
    if run.has_read_stdin {
        "The program printed nothing. Check that it gets to the line that prints the answer."
    } else if findings.any(|it| matches!(it.kind, Kind::UsesFiles | Kind::Denied)) {
        "The program read nothing from standard input, and printed nothing to standard output."
    } else {
        "The program read nothing and printed nothing. If its work is in a function, check that \
         the function is called."
    }
}

/// The reason for a run that ended with an error, with advice if no finding explains it.
fn crashed(assessment: &Assessment, attempt: &Attempt, crash: &Crash) -> String {
    let problem = assessment.rules.suite.problem;
    let advice = if !assessment.findings.is_empty() {
        ""
    } else if attempt.run.is_memory_fault() {
        " Look for an index outside its array, or a recursion that goes too deep."
    } else if check::check(problem, &attempt.values, &attempt.run.stdout).is_ok() {
        " Its output is right, but a judge also needs it to end with the status 0. Look at the \
         number that `main` returns, or that `exit` is given."
    } else {
        ""
    };
    format!("The program ended with an error ({}).{advice}", crash.words)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::{DICTATOR, MEOW};

    fn difference(problem: &'static dyn Problem, values: &[i64], output: &str) -> String {
        let mismatch = check::check(problem, values, output.as_bytes()).unwrap_err();
        first_difference(&mismatch.difference, problem.facts().has_lines)
    }

    #[test]
    fn a_difference_is_placed_in_the_output() {
        #[rustfmt::skip]
        let cases = [
            ("5\n3 1\n4", "In the output's 2nd line, the 2nd number should be 4, but `1` is printed."),
            ("5\n3\n4\n1", "The output's 2nd line ends too soon: its 2nd number should be 4."),
            ("5\n3 4\n", "The output's 3rd line should start with 1, but nothing is printed there."),
            ("5 3 4 1", "The output's 1st line should end after 1 number, but it goes on."),
            ("5\n3 4\n1\n1", "The output's 4th line should not be there: the answer has ended before it."),
        ];
        for (output, expected) in cases {
            assert_eq!(difference(DICTATOR, &[5, 3, 1, 4], output), expected);
        }
        assert_eq!(
            difference(MEOW, &[2, 3, 1], "1\n2\n3"),
            "In the output, the 2nd number should be 3, but `2` is printed."
        );
    }
}
