//! A program whose method is right, but whose reading or printing is not.
//!
//! A beginner often has several such habits at once, so they are looked for together. The program
//! is given a few inputs in each layout, and the finding is the simplest set of habits that explains
//! all that it prints.

use super::extra_text;
use super::finding::{Finding, Kind};
use super::loose_output::{Printing, is_text};
use crate::judge::orderings::distinct;
use crate::judge::tester::{Attempt, Tester};
use crate::judge::{Problem, Verdict, format};
use crate::program::{Exit, Source};
use anyhow::Result;
use std::ops::Range;

/// The longest failing input that is looked into. Faults of reading and printing show on the first
/// tests, so a longer failure has another cause.
const LONGEST_FAILURE: usize = 100;

/// How many further inputs, called probes, the habits must explain. Their lengths are such that a
/// wrong method fails, and that some hold values of both one digit and two.
const PROBES: usize = 8;
const PROBE_LENGTHS: Range<usize> = 10..25;

/// On a layout that it does not expect, a program may hang. It gets the time limit divided by this.
const PROBE_TIME_DIVISOR: u32 = 2;

/// How the program expects its input.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Layout {
    Usual,
    ValuePerLine,
    NoCount,
    ValuePerLineNoCount,
    OneLine,
}

/// What the program does besides solving the problem.
#[derive(Clone, Copy)]
struct Habits {
    layout: Layout,
    compares_text: bool,
    printing: Printing,
}

/// The findings on how the program reads and prints, if those explain the `failed` attempt.
pub fn find(tester: &Tester, failed: &Attempt) -> Result<Vec<Finding>> {
    let may_apply = matches!(failed.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if !may_apply || failed.values.len() > LONGEST_FAILURE {
        return Ok(Vec::new());
    }
    let source = tester.description().source.as_ref();
    let answer = format::answer(&tester.problem().answer(&failed.values));
    for layout in Layout::ALL {
        if let Some((habits, output)) = explain(tester, layout, &failed.values)? {
            return Ok(habits.findings(source, &answer, &output));
        }
    }

    // The method has a fault too. But text in the output is wrong on any input, and comes first.
    let output = String::from_utf8_lossy(&failed.run.stdout);
    if failed.verdict == Verdict::WrongAnswer && output.contains(is_text) {
        let mut suspects =
            Habits::suspects(tester.problem(), Layout::Usual, &failed.values, &output);
        suspects.retain(|habits| !habits.compares_text);
        if let Some(habits) = suspects.first() {
            return Ok(habits.findings(source, &answer, &output));
        }
    }
    Ok(Vec::new())
}

/// The simplest habits with this layout that explain the failure and the probes, if any, and the
/// output on the failure.
fn explain(tester: &Tester, layout: Layout, failure: &[i64]) -> Result<Option<(Habits, String)>> {
    let problem = tester.problem();
    let Some(first_output) = output_on(tester, layout, failure)? else {
        return Ok(None);
    };
    let mut suspects = Habits::suspects(problem, layout, failure, &first_output);
    let lengths = PROBE_LENGTHS.map(|n| n.min(tester.suite.max_n));
    for probe in tester.suite.assorted(lengths).take(PROBES) {
        if suspects.is_empty() {
            break;
        }
        match output_on(tester, layout, &probe.values)? {
            Some(output) => suspects.retain(|it| it.explain(problem, &probe.values, &output)),
            None => suspects.clear(),
        }
    }
    Ok(suspects.first().map(|&habits| (habits, first_output)))
}

/// What the program prints when it gets `values` in this layout, if it ends well.
fn output_on(tester: &Tester, layout: Layout, values: &[i64]) -> Result<Option<String>> {
    let limits = tester.limits(values, tester.time_limit / PROBE_TIME_DIVISOR);
    let run = tester
        .program
        .run(layout.write(values).as_bytes(), limits)?;
    Ok((run.exit == Exit::Success).then(|| String::from_utf8_lossy(&run.stdout).into_owned()))
}

impl Layout {
    const ALL: [Layout; 5] = [
        Self::Usual,
        Self::ValuePerLine,
        Self::NoCount,
        Self::ValuePerLineNoCount,
        Self::OneLine,
    ];

    /// The text of an input in this layout.
    fn write(self, values: &[i64]) -> String {
        let count = values.len();
        let row = format::spaced(values);
        let column = row.replace(' ', "\n");
        match self {
            Self::Usual => format::input(values),
            Self::ValuePerLine => format!("{count}\n{column}\n"),
            Self::NoCount => format!("{row}\n"),
            Self::ValuePerLineNoCount => format!("{column}\n"),
            Self::OneLine => format!("{count} {row}\n"),
        }
    }

    /// What to tell a student whose program needs this layout.
    fn advice(self) -> Option<&'static str> {
        Some(match self {
            Self::Usual => return None,
            Self::ValuePerLine => {
                "it works if the values come one a line, but they are all on the second line: \
                 read that line once, and split it at the spaces"
            }
            Self::NoCount => {
                "it works if the values come without their count, but the first line holds the \
                 count, N: read that first, and then the values"
            }
            Self::ValuePerLineNoCount => {
                "it works if the values come one a line and without their count: read the count, \
                 N, from the first line, and split the second at the spaces"
            }
            Self::OneLine => {
                "it works if the count and the values share a line, but they have a line each: \
                 read N from the first line, and the values from the second"
            }
        })
    }
}

impl Habits {
    /// All habits with this layout that show in `output` and explain it, the simplest first.
    fn suspects(
        problem: &'static dyn Problem,
        layout: Layout,
        values: &[i64],
        output: &str,
    ) -> Vec<Habits> {
        let answer = problem.answer(values);
        let mut suspects = Vec::new();
        for printing in Printing::ALL {
            for compares_text in [false, true] {
                let habits = Habits {
                    layout,
                    compares_text,
                    printing,
                };
                if printing.is_evident_in(&answer, output)
                    && habits.explain(problem, values, output)
                {
                    suspects.push(habits);
                }
            }
        }
        suspects
    }

    /// Whether a right method with these habits would print `output`.
    fn explain(self, problem: &'static dyn Problem, values: &[i64], output: &str) -> bool {
        let answer = if self.compares_text {
            answer_as_text(problem, values)
        } else {
            problem.answer(values)
        };
        self.printing.shows(problem, &answer, output)
    }

    /// One finding for each habit, in the order in which the program meets them.
    fn findings(self, source: Option<&Source>, answer: &str, output: &str) -> Vec<Finding> {
        let mut findings = Vec::new();
        if let Some(advice) = self.layout.advice() {
            findings.push(Finding::new(Kind::InputLayout, None, advice));
        }
        if self.compares_text {
            let message = "it is right if the values are compared as text, where 10 comes \
                before 9: turn each value into an integer as you read it";
            findings.push(Finding::new(Kind::ComparesText, None, message));
        }
        if self.printing.as_lists {
            let message = "the answer is printed with brackets or commas: print only the \
                numbers, with a space between them";
            findings.push(Finding::new(Kind::PrintsLists, None, message));
        }
        if self.printing.with_extra_text {
            findings.push(extra_text::finding(source, answer, output));
        }
        findings
    }
}

/// The answer if values were ordered as their digits are in a dictionary.
fn answer_as_text(problem: &'static dyn Problem, values: &[i64]) -> Vec<Vec<i64>> {
    let mut in_text_order = distinct(values);
    in_text_order.sort_by_cached_key(i64::to_string);
    let rank = |value| in_text_order.iter().take_while(|&it| it != value).count() as i64 + 1;
    let mut lines = problem.answer(&Vec::from_iter(values.iter().map(rank)));
    for rank in lines.iter_mut().flatten() {
        *rank = in_text_order[*rank as usize - 1];
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::problems::DICTATOR;

    #[test]
    fn as_text_ten_comes_before_nine() {
        let lines = answer_as_text(DICTATOR, &[10, 9, 100, 10]);
        assert_eq!(lines, [vec![10, 9], vec![100], vec![10]]);
    }
}
