//! The search, on a runner that decides from a program's text how it behaves.

use super::{Outcome, Search, search};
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

fn lead(found: &Search) -> (usize, &str) {
    match &found.outcome {
        Outcome::Lead(lead) => (
            lead.line,
            lead.source.lines().nth(lead.line - 1).unwrap().trim(),
        ),
        _ => panic!("no lead"),
    }
}

#[test]
fn the_line_is_named_and_the_change_is_shown_only_when_asked_for() {
    let (found, [hidden, revealed]) = hint(SOURCE, 1, |text| match text.contains("show(i + 1)") {
        true => Behaviour::Right,
        false => Behaviour::WrongFrom(2),
    });
    assert_eq!(lead(&found), (4, "show(i + 1)"));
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
    assert_eq!(lead(&alone), (3, "if i > n - 1:"));
    let (together, _) = hint(SOURCE, 5, behaviour);
    assert_eq!(
        (lead(&together), together.tried),
        (lead(&alone), alone.tried)
    );
}

#[test]
fn a_change_that_helps_gets_a_second_beside_it() {
    let (found, _) = hint(SOURCE, 2, |text| {
        match (text.contains("i <= n - 1"), text.contains("show(i - 1)")) {
            (true, true) => Behaviour::Right,
            (true, false) => Behaviour::WrongFrom(10),
            (false, _) => Behaviour::WrongFrom(2),
        }
    });
    assert_eq!(lead(&found), (3, "if i <= n - 1:"));
}

#[test]
fn without_a_lead_the_report_counts_the_changes_and_points_to_the_hints() {
    let (found, [report, _]) = hint(SOURCE, 2, |_| Behaviour::WrongFrom(2));
    assert!(matches!(found.outcome, Outcome::NoLead) && found.tried > 20);
    assert!(
        report.contains(&format!("{} were tried", found.tried)),
        "{report}"
    );
    assert!(report.ends_with("upruns hint dictator\n"), "{report}");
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
