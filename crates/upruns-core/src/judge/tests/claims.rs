//! What findings claim about a program is true of it.

use super::*;
use std::sync::atomic::{AtomicU64, Ordering};

/// A modelled Python program with this text. When its debug form is stopped, it is on `stopped_on`.
struct Traced {
    description: Description,
    behaviour: Behaviour,
    stopped_on: usize,
    /// The milliseconds that its runs have taken.
    spent: AtomicU64,
}

impl Traced {
    fn new(text: &str, stopped_on: usize, runner: ModelRunner) -> Self {
        Traced {
            description: Description {
                source: Some(Source::new("a.py", Language::Python, text)),
                name_in_traces: "a.py".into(),
                ..Description::default()
            },
            behaviour: runner.solution.unwrap(),
            stopped_on,
            spent: AtomicU64::new(0),
        }
    }

    /// Its findings, and the seconds that finding them took.
    fn findings(&self, rules: Rules) -> (Vec<findings::Finding>, f64) {
        let tester = tester::Tester::new(self, rules, 1);
        let (card, failed) = scoring::score(&tester, rules.inputs, &|_, _| {}).unwrap();
        let failure = failure::Failure::investigate(&tester, failed.unwrap(), rules.inputs);
        self.spent.store(0, Ordering::Relaxed);
        let found = findings::find(&tester, rules.inputs, &card, Some(&failure.unwrap()));
        let seconds = self.spent.load(Ordering::Relaxed) as f64 / 1e3;
        (found.unwrap(), seconds)
    }

    fn places(&self, rules: Rules) -> Vec<(Kind, Option<usize>)> {
        let (found, _) = self.findings(rules);
        found.iter().map(|it| (it.kind, it.line)).collect()
    }
}

impl Program for Traced {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let run = (self.behaviour)(std::str::from_utf8(input)?, limits);
        let run = stopped_if_late(run, limits);
        let milliseconds = run.time.as_millis() as u64;
        self.spent.fetch_add(milliseconds, Ordering::Relaxed);
        Ok(run)
    }

    fn debug(&self, input: &[u8], limits: Limits) -> Result<Option<Run>> {
        let mut run = self.run(input, limits)?;
        if run.exit.is_stopped() {
            run.stderr = format!("File \"a.py\", line {}", self.stopped_on);
        }
        Ok(Some(run))
    }
}

fn hangs() -> Run {
    Run {
        time: Duration::from_secs(1_000),
        ..prints("")
    }
}

fn raises(exception: &str, line: usize) -> Run {
    Run {
        stderr: format!(
            "Traceback (most recent call last):\n  File \"a.py\", line {line}\n{exception}"
        ),
        ..crashes()
    }
}

/// A program that does as `behaviour` does, given the values and whether more input follows them.
fn reading_on(behaviour: impl Fn(&[i64], bool) -> Run + Send + Sync + 'static) -> ModelRunner {
    ModelRunner::of(move |input, _| {
        let lines = Vec::from_iter(input.lines());
        match &numbers_by_line(&lines[..lines.len().min(2)].join("\n"))[..] {
            [count, values] if *count == [values.len() as i64] => {
                behaviour(values, lines.len() > 2)
            }
            _ => crashes(),
        }
    })
}

#[test]
fn the_probes_expose_every_mistake_that_shows_on_short_inputs() {
    for problem in problems::ALL {
        for seed in 0..10 {
            let mut suite = Rules::usual(problem).suite;
            suite.seed = seed;
            let probes = suite.probes();
            let short = Vec::from_iter(suite.every_shape([1, 100]));
            for mistake in problem.mistakes() {
                let exposes =
                    |values: &[i64]| mistake.is_exposed_by(values, &problem.answer(values));
                assert_eq!(
                    probes.iter().any(|values| exposes(values)),
                    short.iter().any(|case| exposes(&case.values)),
                    "{} with seed {seed}",
                    mistake.name
                );
            }
        }
    }
}

#[test]
fn a_label_and_the_count_are_not_taken_for_the_answer() {
    for max_n in [1, 100] {
        let runner = ModelRunner::reading(|values, _| prints(format!("n = {}\n", values.len())));
        assert_eq!(kinds(&runner.test(up_to(MEOW, max_n))), []);
    }
}

#[test]
fn a_prompt_comes_with_praise_for_the_numbers_only_if_the_method_is_right() {
    let message = |problem, lines: mistake::Lines| {
        let runner = ModelRunner::reading(move |values, _| {
            prints(format!("Enter n: {}", format::answer(&lines(values))))
        });
        let mut assessment = runner.test(up_to(problem, 30));
        assert_eq!(kinds(&assessment), [Kind::ExtraOutput]);
        assessment.findings.remove(0).message
    };
    assert!(message(MEOW, |values| MEOW.answer(values)).contains("were right"));
    for problem in problems::ALL {
        for mistake in problem.mistakes() {
            let is_wrong_method =
                !mistake.name.starts_with("16-bit") && mistake.name != "prints-count";
            if let (Model::Prints(lines), true) = (&mistake.model, is_wrong_method) {
                assert!(
                    !message(problem, *lines).contains("right"),
                    "{}",
                    mistake.name
                );
            }
        }
    }
}

#[test]
fn a_layout_is_named_but_nothing_called_right_if_the_method_is_wrong_too() {
    let runner = ModelRunner::of(|input, _| match &numbers_by_line(input)[..] {
        lines if lines.iter().any(|line| line.len() > 1) => crashes(),
        lines => prints(format::spaced(&lines[1..].concat())),
    });
    let assessment = runner.test(up_to(MEOW, 30));
    assert_eq!(kinds(&assessment), [Kind::InputLayout]);
    assert!(!assessment.findings[0].message.contains("right"));
}

#[test]
fn a_mistake_is_not_named_from_tiny_inputs_alone() {
    let assessment = ModelRunner::of(|_, _| crashes()).test(up_to(MEOW, 1));
    assert!(assessment.failure.unwrap().mistake.is_none());
}

#[test]
fn a_constant_output_ignores_the_input_if_it_is_a_samples_or_nothing_was_read() {
    for (output, has_read_stdin, expected) in [
        ("5\n3 4\n1\n", true, &[Kind::IgnoresInput][..]),
        ("[[5], [3, 4], [1]]", false, &[Kind::IgnoresInput]),
        ("Hello", false, &[Kind::IgnoresInput]),
        ("0", true, &[]),
        ("", false, &[]),
    ] {
        let runner = ModelRunner::of(move |_, _| Run {
            has_read_stdin,
            ..prints(output)
        });
        assert_eq!(
            kinds(&runner.test(up_to(DICTATOR, 30))),
            expected,
            "{output}"
        );
    }
}

#[test]
fn a_program_that_knows_only_the_samples_is_not_said_to_always_print_the_same() {
    let runner = ModelRunner::reading(|values, _| {
        let samples = DICTATOR.facts().samples;
        let known = samples.iter().find(|sample| **sample == values);
        solves(DICTATOR, known.unwrap_or(&samples[3]), 0.0)
    });
    let assessment = runner.test(up_to(DICTATOR, 30));
    assert_eq!(kinds(&assessment), [Kind::IgnoresInput]);
    let message = &assessment.findings[0].message;
    assert!(
        message.contains("sample 4 for lists that are not"),
        "{message}"
    );
}

#[test]
fn a_solution_of_either_problem_is_known_on_the_other() {
    for (solved, tested) in [(DICTATOR, MEOW), (MEOW, DICTATOR)] {
        let runner =
            ModelRunner::reading(move |values, _| match solved.facts().values.allow(values) {
                true => solves(solved, values, 0.0),
                false => crashes(),
            });
        assert_eq!(kinds(&runner.test(up_to(tested, 30))), [Kind::OtherProblem]);
    }
}

#[test]
fn a_last_read_is_named_together_with_its_prompt() {
    let runner = reading_on(|values, has_more| match has_more {
        true => prints(format::answer(&MEOW.answer(values)) + "Press Enter"),
        false => raises("EOFError: EOF when reading a line", 2),
    });
    let program = Traced::new("solve()\ninput('Press Enter')\n", 0, runner);
    let expected = [(Kind::ReadsPastEnd, Some(2)), (Kind::ExtraOutput, Some(2))];
    assert_eq!(program.places(up_to(MEOW, 30)), expected);
}

#[test]
fn a_crash_that_more_input_hides_reads_past_the_end_only_on_a_line_that_reads() {
    let text = "data = sys.stdin.read().split()\nx = data[n + 1]\ny = int(sys.stdin.readline())\n";
    for (line, kind) in [(2, Kind::Exception), (3, Kind::ReadsPastEnd)] {
        let runner = reading_on(move |values, has_more| match has_more {
            true => solves(MEOW, values, 0.0),
            false => raises("Error", line),
        });
        let program = Traced::new(text, 0, runner);
        assert_eq!(program.places(up_to(MEOW, 30)), [(kind, Some(line))]);
    }
}

#[test]
fn a_counted_loop_that_reads_too_often_is_not_said_to_wait_for_a_mark() {
    let text = "for _ in range(n + 1):\n    x = input()\n    a[n + 1] = x\n";
    for (line, exception, words) in [
        (2, "EOFError", "how often that loop runs"),
        (3, "IndexError", "Check that the index"),
    ] {
        let runner = reading_on(move |values, has_more| match has_more {
            true => solves(MEOW, values, 0.0),
            false => raises(exception, line),
        });
        let (found, _) = Traced::new(text, 0, runner).findings(up_to(MEOW, 30));
        assert_eq!(found[0].line, Some(line));
        assert!(found[0].message.contains(words), "{}", found[0].message);
    }
}

#[test]
fn a_loop_that_waits_for_a_mark_is_told_from_one_that_never_ends() {
    let text = "x = 1\nwhile x != '0':\n    x = sys.stdin.readline().strip()\n    a.append(x)\n";
    for (ends_at_mark, kind) in [(true, Kind::ReadsPastEnd), (false, Kind::TooSlow)] {
        let runner = reading_on(move |values, has_more| match has_more && ends_at_mark {
            true => solves(MEOW, values, 0.0),
            false => hangs(),
        });
        let (found, seconds) = Traced::new(text, 4, runner).findings(up_to(MEOW, 30));
        assert_eq!(
            Vec::from_iter(found.iter().map(|it| (it.kind, it.line))),
            [(kind, Some(2))]
        );
        assert!(seconds < 1.0, "{seconds}");
    }
}

#[test]
fn a_hang_names_a_loop_only_if_no_other_may_be_the_endless_one() {
    for (text, line) in [
        ("while a:\n  for x in a:\n    b.append(x)\n", Some(1)),
        ("for y in b:\n  while a:\n    f()\n", Some(2)),
        ("while a:\n  for x in a:\n    a.append(x)\n", None),
        ("while a:\n  while b:\n    f()\n", None),
        ("f()\nf()\nsleep(99)\n", None),
    ] {
        let program = Traced::new(text, 3, ModelRunner::of(|_, _| hangs()));
        assert_eq!(
            program.places(up_to(MEOW, 30)),
            [(Kind::TooSlow, line)],
            "{text}"
        );
    }
}

#[test]
fn a_program_that_is_late_on_any_list_is_not_said_to_be_quick_on_short_ones() {
    let values = DICTATOR.shapes()[0].values(1_000, 0);
    let rules = Rules {
        inputs: tester::Inputs::Given(&values),
        ..Rules::usual(DICTATOR)
    };
    for (seconds, words) in [(1.2, "does not depend on N"), (9.0, "seems to be stuck")] {
        let runner = ModelRunner::reading(move |values, _| solves(DICTATOR, values, seconds));
        let message = &runner.test(rules).findings[0].message;
        assert!(message.contains(words), "{message}");
    }
}

#[test]
fn a_slow_program_is_shown_its_loop_if_it_repeats_work_and_soon() {
    let text = "while a:\n  for x in a:\n    rest.append(x)\n";
    for (steps, line) in [
        ((|n| n * n / 1e7) as fn(f64) -> f64, Some(2)),
        (|n| n / 2e3, None),
    ] {
        let runner = ModelRunner::reading(move |values, _| {
            solves(DICTATOR, values, steps(values.len() as f64))
        });
        let (found, seconds) = Traced::new(text, 3, runner).findings(up_to(DICTATOR, 20_000));
        assert_eq!(
            Vec::from_iter(found.iter().map(|it| (it.kind, it.line))),
            [(Kind::TooSlow, line)]
        );
        assert!(seconds < 2.0, "{seconds}");
    }
}
