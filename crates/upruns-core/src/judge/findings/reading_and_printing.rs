//! A program that reads or prints in another way than the statement says.
//!
//! A beginner often has several such habits at once, so they are looked for together. The program
//! is given the suite's probes in each layout, and the finding is the simplest set of habits that
//! explains all that it prints. If none does, its method has a fault too. Then only the habits that
//! can be seen all the same are named, and nothing is called right.

use super::extra_text;
use super::finding::{Finding, Kind};
use super::loose_output::{Printing, is_attempt};
use super::prober::Prober;
use crate::judge::orderings::distinct;
use crate::judge::{Problem, format};
use crate::program::{Exit, Source};
use anyhow::Result;

/// The longest failing input that is looked into. Faults of reading and printing show on the first
/// tests, so a longer failure has another cause.
const LONGEST_FAILURE: usize = 100;

/// On how many probes a program must print most of the values, to count as an attempt at the
/// problem. One could be chance, as when it takes the first value for N.
const ATTEMPT_PROBES: usize = 4;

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

/// What a program does with inputs in one layout.
struct Trial {
    layout: Layout,
    /// Its output on the failing input.
    output: String,
    /// The habits that explain all its outputs so far, the simplest first.
    suspects: Vec<Habits>,
    /// On how many probes it has printed most of the values, before any on which it has not.
    attempts: usize,
    /// Whether it was stopped on a probe, so that the later ones were not tried.
    was_stopped: bool,
}

/// The findings on how the program reads and prints. `ending` follows each input's last value.
pub fn find(prober: &Prober, ending: &str) -> Result<Vec<Finding>> {
    let failed = prober.failed;
    if failed.values.len() > LONGEST_FAILURE {
        return Ok(Vec::new());
    }
    let problem = prober.tester.problem();
    let source = prober.tester.description().source.as_ref();
    let answer = format::answer(&problem.answer(&failed.values));

    let mut first_attempt: Option<Trial> = None;
    for layout in Layout::ALL {
        let Some(mut trial) = Trial::start(prober, layout, ending)? else {
            continue;
        };
        if trial.suspects.is_empty() && first_attempt.is_some() {
            continue;
        }
        if layout != Layout::Usual && !layout.matters(prober, ending)? {
            continue;
        }
        trial.probe(prober, ending)?;
        if let Some(habits) = trial.suspects.first()
            && !trial.was_stopped
        {
            let mut findings = habits.findings(source, &answer, &trial.output);
            if let Some(last) = findings.last_mut() {
                last.message += match habits.layout {
                    Layout::Usual => " Apart from that, its numbers were right on short lists.",
                    _ => " Given short lists in the form that it expects, its numbers were right.",
                };
            }
            return Ok(findings);
        }
        // A program that tries every possibility is too slow for the probes, but its prompts show.
        let is_too_slow_to_tell = trial.was_stopped && layout == Layout::Usual;
        if first_attempt.is_none() && (trial.attempts >= ATTEMPT_PROBES || is_too_slow_to_tell) {
            first_attempt = Some(trial);
        }
        if is_too_slow_to_tell {
            break;
        }
    }

    let Some(trial) = first_attempt else {
        return Ok(Vec::new());
    };
    let habits = Habits {
        layout: trial.layout,
        compares_text: false,
        printing: Printing::seen_in(&trial.output),
    };
    let mut findings = habits.findings(source, &answer, &trial.output);
    if let Some(last) = findings.last_mut() {
        last.message += " Then test again, since it may have another fault too.";
    }
    Ok(findings)
}

impl Trial {
    /// Runs the program on the failing input in this layout. `None` unless it ends well.
    fn start(prober: &Prober, layout: Layout, ending: &str) -> Result<Option<Self>> {
        let values = &prober.failed.values;
        let run = prober.run(values, &layout.write(values, ending))?;
        if run.exit != Exit::Success {
            return Ok(None);
        }
        let output = String::from_utf8_lossy(&run.stdout).into_owned();
        Ok(Some(Trial {
            layout,
            suspects: Habits::suspects(prober.tester.problem(), layout, values, &output),
            output,
            attempts: 0,
            was_stopped: false,
        }))
    }

    /// Runs the probes, for as long as they can tell more.
    fn probe(&mut self, prober: &Prober, ending: &str) -> Result<()> {
        let suite = prober.tester.suite;
        let layout = self.layout;
        let write = |values: &[i64]| layout.write(values, ending);
        prober.run_while(&suite.probes(), write, |values, run| {
            if run.exit == Exit::OutOfTime {
                self.was_stopped = true;
                return false;
            }
            let output = String::from_utf8_lossy(&run.stdout);
            if run.exit != Exit::Success || !is_attempt(values, &output) {
                self.suspects.clear();
                return false;
            }
            self.attempts += 1;
            let explains = |habits: &Habits| habits.explain(suite.problem, values, &output);
            self.suspects.retain(explains);
            !self.suspects.is_empty() || self.attempts < ATTEMPT_PROBES
        })?;
        Ok(())
    }
}

impl Layout {
    const ALL: [Layout; 5] = [
        Self::Usual,
        Self::ValuePerLine,
        Self::NoCount,
        Self::ValuePerLineNoCount,
        Self::OneLine,
    ];

    /// The text of an input in this layout, with `ending` after its last value.
    fn write(self, values: &[i64], ending: &str) -> String {
        let count = values.len();
        let row = format::spaced(values);
        let column = row.replace(' ', "\n");
        match self {
            Self::Usual => format!("{count}\n{row}{ending}"),
            Self::ValuePerLine => format!("{count}\n{column}{ending}"),
            Self::NoCount => format!("{row}{ending}"),
            Self::ValuePerLineNoCount => format!("{column}{ending}"),
            Self::OneLine => format!("{count} {row}{ending}"),
        }
    }

    /// Whether the program does something else in this layout than in the usual one. If it does
    /// not, it was only luck that it ended well on the failing input.
    fn matters(self, prober: &Prober, ending: &str) -> Result<bool> {
        let probe = &prober.tester.suite.probes()[0];
        let own = prober.run(probe, &self.write(probe, ending))?;
        if own.exit != Exit::Success {
            return Ok(false);
        }
        let usual = prober.run(probe, &Self::Usual.write(probe, ending))?;
        Ok(usual.exit != Exit::Success || usual.stdout != own.stdout)
    }

    /// What to tell a student whose program needs this layout.
    fn advice(self) -> Option<&'static str> {
        Some(match self {
            Self::Usual => return None,
            Self::ValuePerLine => {
                "The program expects each value on a line of its own, but they are all on the \
                 second line. Read that line once, and split it at the spaces."
            }
            Self::NoCount => {
                "The program expects the input to start with the values, but its first line holds \
                 their count, N. Read N first, and then the values."
            }
            Self::ValuePerLineNoCount => {
                "The program expects each value on a line of its own, and no count before them. \
                 Read the count, N, from the first line, and split the second at the spaces."
            }
            Self::OneLine => {
                "The program expects N and the values on one line, but they have a line each. \
                 Read N from the first line, and the values from the second."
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
            let message = "The program compares the values as text, so it takes 10 to be less \
                than 9. Turn each value into an integer as you read it.";
            findings.push(Finding::new(Kind::ComparesText, None, message));
        }
        if self.printing.as_lists {
            let message = "The program prints brackets or commas. Print only the numbers, with \
                a space between them.";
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
