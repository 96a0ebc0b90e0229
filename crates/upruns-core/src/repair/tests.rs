//! The search, on a runner that decides from a program's text how it behaves.

use super::{Ending, LARGEST_SOURCE, Outcome, Search, Shortfall, Strength, search};
use crate::judge::{Problem, Rules, format, test_source};
use crate::problems;
use crate::program::{Description, Exit, Language, Limits, Program, Run, Runner, Source};
use crate::report;
use anyhow::Result;

const SOURCE: &str = "n = read()\nfor i in range(n):\n    if i < n - 1:\n        show(i)\n";

#[derive(Clone, Copy, PartialEq)]
enum Behaviour {
    Right,
    /// Prints nothing for lists of at least this length.
    WrongFrom(usize),
    /// Right, but the sanitizers stop it.
    HidesBadIndex,
}

struct Model {
    jobs: usize,
    behaviour: fn(&str) -> Behaviour,
}

struct Modelled {
    description: Description,
    behaviour: Behaviour,
}

fn problem() -> &'static dyn Problem {
    problems::ALL[0]
}

impl Runner for Model {
    fn jobs(&self) -> usize {
        self.jobs
    }

    fn build(&self, source: &Source) -> Result<Box<dyn Program + '_>> {
        Ok(Box::new(Modelled {
            description: Description {
                source: Some(source.clone()),
                ..Description::default()
            },
            behaviour: (self.behaviour)(&source.text),
        }))
    }
}

impl Program for Modelled {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&self, input: &[u8], _: Limits) -> Result<Run> {
        let numbers = str::from_utf8(input)?.split_whitespace().skip(1);
        let values: Vec<i64> = numbers.map(|it| it.parse().unwrap()).collect();
        let stdout = match self.behaviour {
            Behaviour::WrongFrom(length) if values.len() >= length => String::new(),
            _ => format::answer(&problem().answer(&values)),
        };
        Ok(Run {
            stdout: stdout.into(),
            has_read_stdin: true,
            ..Run::default()
        })
    }

    fn debug(&self, input: &[u8], limits: Limits) -> Result<Option<Run>> {
        let mut run = self.run(input, limits)?;
        if self.behaviour == Behaviour::HidesBadIndex {
            run.exit = Exit::with_status(1);
            run.stderr = "AddressSanitizer: heap-buffer-overflow".into();
        }
        Ok(Some(run))
    }

    fn is_sanitized(&self) -> bool {
        true
    }
}

/// The search's result, and its report without and with the change.
fn hint(text: &str, jobs: usize, behaviour: fn(&str) -> Behaviour) -> (Search, [String; 2]) {
    let runner = Model { jobs, behaviour };
    let mut rules = Rules::usual(problem());
    rules.suite.max_n = 300;
    let source = Source::new("my.py", Language::Python, text);
    let assessment = test_source(&runner, &source, rules, &|_, _| {}).unwrap();
    let found = search(&runner, &assessment, &|_, _| {}).unwrap();
    let reports = [false, true].map(|reveal| report::hint::text(&assessment, &found, reveal));
    (found, reports)
}

/// The number and the new text of each line of a fix, which adds and removes none.
fn fix(found: &Search) -> Vec<(usize, &str)> {
    let Outcome::Fix(lead) = &found.outcome else {
        panic!("no fix");
    };
    let text_of = |line: usize| lead.source.lines().nth(line - 1).unwrap().trim();
    lead.lines.iter().map(|&it| (it, text_of(it))).collect()
}

fn shortfall(found: &Search) -> &Shortfall {
    match &found.outcome {
        Outcome::NoFix(shortfall) => shortfall,
        _ => panic!("no shortfall"),
    }
}

/// A report as one line, however it was wrapped.
fn unwrapped(report: &str) -> String {
    Vec::from_iter(report.split_whitespace()).join(" ")
}

#[test]
fn the_line_is_named_and_the_change_is_shown_only_when_asked_for() {
    let (found, [hidden, revealed]) = hint(SOURCE, 1, |text| match text.contains("show(i + 1)") {
        true => Behaviour::Right,
        false => Behaviour::WrongFrom(2),
    });
    assert_eq!(fix(&found), [(4, "show(i + 1)")]);
    assert!(hidden.starts_with("A small change on line 4 makes every test pass."));
    assert!(
        hidden.contains("show(i)") && !hidden.contains("i + 1"),
        "{hidden}"
    );
    assert!(revealed.contains("+   |         show(i + 1)"), "{revealed}");
}

#[test]
fn a_change_that_hides_a_fault_or_fails_a_later_test_is_passed_over_with_any_number_of_jobs() {
    let behaviour = |text: &str| match text {
        _ if text.contains("i <= n - 1") => Behaviour::HidesBadIndex,
        _ if text.contains("i < n:") => Behaviour::WrongFrom(299),
        _ if text.contains("i > n - 1") || text.contains("show(0)") => Behaviour::Right,
        _ => Behaviour::WrongFrom(2),
    };
    let (alone, _) = hint(SOURCE, 1, behaviour);
    assert_eq!(fix(&alone), [(3, "if i > n - 1:")]);
    let (together, _) = hint(SOURCE, 5, behaviour);
    assert_eq!((fix(&together), together.tried), (fix(&alone), alone.tried));
}

#[test]
fn changes_that_help_are_built_upon_up_to_three_places() {
    let behaviour = |text: &str| {
        let parts = ["range(n + 1)", "i <= n - 1", "show(i - 1)"];
        match parts.iter().take_while(|&it| text.contains(it)).count() {
            3 => Behaviour::Right,
            mended => Behaviour::WrongFrom([2, 4, 10][mended]),
        }
    };
    let (found, [report, _]) = hint(SOURCE, 1, behaviour);
    let lines = [
        (2, "for i in range(n + 1):"),
        (3, "if i <= n - 1:"),
        (4, "show(i - 1)"),
    ];
    assert_eq!(fix(&found), lines);
    assert!(
        report.starts_with("A small change on lines 2, 3 and 4 makes"),
        "{report}"
    );
    let (together, _) = hint(SOURCE, 8, behaviour);
    assert_eq!((fix(&together), together.tried), (fix(&found), found.tried));
}

#[test]
fn two_usual_changes_are_found_even_if_neither_helps_alone() {
    let (found, _) = hint(SOURCE, 2, |text| {
        match text.contains("range(n + 1):") && text.contains("i <= n - 1:") {
            true => Behaviour::Right,
            false => Behaviour::WrongFrom(2),
        }
    });
    assert_eq!(
        fix(&found),
        [(2, "for i in range(n + 1):"), (3, "if i <= n - 1:")]
    );
}

#[test]
fn a_part_that_the_change_works_without_is_dropped() {
    // The mend is so rare that it is first met on top of the change that helps.
    let (found, _) = hint(SOURCE, 2, |text| match text {
        _ if text.contains("show(-i)") => Behaviour::Right,
        _ if text.contains("i <= n - 1") => Behaviour::WrongFrom(10),
        _ => Behaviour::WrongFrom(2),
    });
    assert_eq!(fix(&found), [(4, "show(-i)")]);
}

#[test]
fn a_change_that_mends_only_the_smallest_failures_is_told_as_a_part() {
    let (found, [report, _]) = hint(SOURCE, 2, |text| match text.contains("i <= n - 1") {
        true => Behaviour::WrongFrom(10),
        false => Behaviour::WrongFrom(2),
    });
    assert_eq!(shortfall(&found).partial.as_ref().unwrap().lines, [3]);
    let report = unwrapped(&report);
    assert!(
        report.starts_with("A small change on line 3 mends the smallest"),
        "{report}"
    );
    assert!(report.contains("more is wrong"), "{report}");
}

#[test]
fn without_a_lead_the_report_says_what_works_why_it_stopped_and_what_to_read() {
    let (found, [report, _]) = hint("show(n)\n", 2, |_| Behaviour::WrongFrom(3));
    let shortfall = shortfall(&found);
    assert!(shortfall.partial.is_none());
    assert_eq!(shortfall.ending, Ending::OutOfChanges);
    assert_eq!(shortfall.strengths, [Strength::ShorterThan(3)]);
    let report = unwrapped(&report);
    assert!(
        report.contains("passes every test with fewer than 3 values"),
        "{report}"
    );
    assert!(
        report.contains(&format!("all {} were tried", found.tried)),
        "{report}"
    );
    assert!(
        report.ends_with("upruns hint dictator --step 2"),
        "{report}"
    );
}

#[test]
fn a_source_past_the_limit_is_not_searched() {
    let long = SOURCE.repeat(LARGEST_SOURCE / SOURCE.len() + 1);
    let (found, [report, _]) = hint(&long, 1, |_| Behaviour::WrongFrom(2));
    assert_eq!(found.tried, 0);
    assert!(
        unwrapped(&report).contains("passes 100 kB on line"),
        "{report}"
    );
}

#[test]
fn nothing_is_tried_on_a_program_that_passes_or_that_deletes_files() {
    let (found, _) = hint(SOURCE, 1, |_| Behaviour::Right);
    assert!(matches!(found.outcome, Outcome::Passes));
    let (found, [report, _]) = hint("import os\nos.remove(name)\n", 1, |_| {
        Behaviour::WrongFrom(2)
    });
    assert_eq!(found.tried, 0);
    assert!(report.contains("line 2 deletes files"), "{report}");
}

#[test]
fn each_problem_has_four_or_five_hints_that_lead_to_the_next() {
    for problem in problems::ALL {
        let count = problem.facts().hints.len();
        assert!((4..=5).contains(&count));
        for step in 1..count {
            let hint = report::hint::written(problem, step).unwrap();
            assert!(hint.ends_with(&format!("--step {}\n", step + 1)), "{hint}");
        }
        assert!(
            report::hint::written(problem, count)
                .unwrap()
                .contains("O(N")
        );
        assert_eq!(report::hint::written(problem, count + 1), None);
    }
}
