//! The whole judge, on programs that are modelled in memory. No process starts and no clock runs.

mod claims;

use super::findings::Kind;
use super::mistake::{Mistake, Model};
use super::*;
use crate::problems::{self, DICTATOR, MEOW};
use crate::program::{
    CompileError, Description, Exit, Language, Limits, Program, Run, Runner, Source,
};
use crate::report;
use anyhow::{Result, bail};
use std::time::Duration;

/// What a modelled program does with its standard input.
type Behaviour = Box<dyn Fn(&str, Limits) -> Run + Send + Sync>;

/// A machine on which the source `solution` builds into a modelled program.
struct ModelRunner {
    jobs: usize,
    /// `None` if it does not compile.
    solution: Option<Behaviour>,
    /// What any other source builds into: the judge's trivial program.
    trivial: Option<Behaviour>,
}

struct ModelProgram<'a> {
    description: Description,
    behaviour: &'a Behaviour,
}

impl Runner for ModelRunner {
    fn jobs(&self) -> usize {
        self.jobs
    }

    fn build(&self, source: &Source) -> Result<Box<dyn Program + '_>> {
        let behaviour = match source.name.as_str() {
            "solution" => &self.solution,
            _ => &self.trivial,
        };
        let Some(behaviour) = behaviour else {
            bail!(CompileError::new(source, "error: it cannot be built"));
        };
        let description = Description {
            language: Some(source.language),
            source: Some(source.clone()),
            name_in_traces: source.name.clone(),
            ..Description::default()
        };
        Ok(Box::new(ModelProgram {
            description,
            behaviour,
        }))
    }
}

impl Program for ModelProgram<'_> {
    fn description(&self) -> &Description {
        &self.description
    }

    fn run(&self, input: &[u8], limits: Limits) -> Result<Run> {
        let run = (self.behaviour)(std::str::from_utf8(input)?, limits);
        Ok(stopped_if_late(run, limits))
    }
}

/// A model's run, as it would end if it were stopped at the time limit.
fn stopped_if_late(mut run: Run, limits: Limits) -> Run {
    if run.time > limits.time {
        run.time = limits.time;
        run.exit = Exit::OutOfTime;
    }
    run
}

impl ModelRunner {
    fn of(behaviour: impl Fn(&str, Limits) -> Run + Send + Sync + 'static) -> Self {
        ModelRunner {
            jobs: 1,
            solution: Some(Box::new(behaviour)),
            trivial: Some(Box::new(|_, _| prints("ok"))),
        }
    }

    /// A program that reads the usual layout, and crashes on any other.
    fn reading(behaviour: impl Fn(&[i64], Limits) -> Run + Send + Sync + 'static) -> Self {
        Self::of(move |input, limits| match &numbers_by_line(input)[..] {
            [count, values] if *count == [values.len() as i64] => behaviour(values, limits),
            _ => crashes(),
        })
    }

    fn with(problem: &'static dyn Problem, mistake: &'static Mistake) -> Self {
        Self::reading(move |values, _| match mistake.model {
            Model::Prints(lines) => prints(format::answer(&lines(values))),
            Model::PrintsOneOf(forms) => prints(format::answer(&forms[0](values))),
            Model::CrashesIf(is_fatal) if is_fatal(values) => crashes(),
            Model::CrashesIf(_) => solves(problem, values, 0.0),
            Model::Steps(steps) => solves(problem, values, steps(values) as f64 / 1e9),
        })
    }

    fn test_in<'a>(&self, language: Language, rules: Rules<'a>) -> Result<Assessment<'a>> {
        let source = Source::new("solution", language, "read\nprint('Enter n: ')\n");
        test_source(self, &source, rules, &|_, _| {})
    }

    fn test<'a>(&self, rules: Rules<'a>) -> Assessment<'a> {
        self.test_in(Language::Cpp, rules).unwrap()
    }
}

fn numbers_by_line(text: &str) -> Vec<Vec<i64>> {
    let numbers = |line: &str| line.split(' ').map(|it| it.parse().unwrap()).collect();
    text.lines().map(numbers).collect()
}

fn prints(output: impl Into<String>) -> Run {
    Run {
        stdout: output.into().into_bytes(),
        has_read_stdin: true,
        ..Run::default()
    }
}

fn crashes() -> Run {
    Run {
        exit: Exit::with_status(1),
        ..prints("")
    }
}

fn solves(problem: &'static dyn Problem, values: &[i64], seconds: f64) -> Run {
    Run {
        time: Duration::from_secs_f64(seconds),
        ..prints(format::answer(&problem.answer(values)))
    }
}

fn up_to(problem: &'static dyn Problem, max_n: usize) -> Rules<'static> {
    let mut rules = Rules::usual(problem);
    rules.suite.max_n = max_n;
    rules
}

fn mistake(problem: &'static dyn Problem, name: &str) -> ModelRunner {
    let mistake = problem.mistakes().iter().find(|it| it.name == name);
    ModelRunner::with(problem, mistake.unwrap())
}

fn kinds(assessment: &Assessment) -> Vec<Kind> {
    assessment.findings.iter().map(|it| it.kind).collect()
}

#[test]
fn a_right_program_scores_100_with_nothing_to_look_at() {
    for problem in problems::ALL {
        let runner = ModelRunner::reading(move |values, _| solves(problem, values, 0.0));
        let assessment = runner.test(up_to(problem, 6_000));
        assert_eq!(assessment.score(), Some(100));
        assert!(assessment.findings.is_empty() && assessment.notes.is_empty());
    }
}

#[test]
fn every_known_mistake_is_caught_and_named_if_it_shows_on_short_inputs() {
    for problem in problems::ALL {
        for mistake in problem.mistakes() {
            let assessment = ModelRunner::with(problem, mistake).test(up_to(problem, 100));
            if let Some(failure) = assessment.failure {
                assert_eq!(failure.attempt.verdict, mistake.verdict());
                assert_eq!(failure.mistake.map(|it| it.name), Some(mistake.name));
                continue;
            }
            let mut cases = Rules::usual(problem).suite.stages().into_iter().flatten();
            let exposes = |values: &[i64]| mistake.is_exposed_by(values, &problem.answer(values));
            assert!(cases.any(|it| exposes(&it.values)), "{}", mistake.name);
        }
    }
}

#[test]
fn a_quadratic_program_keeps_the_small_groups_and_is_told_its_growth() {
    let assessment = mistake(DICTATOR, "simulates").test(Rules::usual(DICTATOR));
    assert_eq!(assessment.score(), Some(45));
    assert_eq!(kinds(&assessment), [Kind::TooSlow]);
    assert_eq!(assessment.findings[0].growth, Some(2.0));
}

#[test]
fn the_report_is_the_same_for_any_number_of_jobs() {
    for (problem, name) in [
        (DICTATOR, "map-by-last"),
        (DICTATOR, "small-table"),
        (MEOW, "one-neighbour"),
        (MEOW, "single-cat"),
    ] {
        let reports = [1, 2, 8].map(|jobs| {
            let runner = ModelRunner {
                jobs,
                ..mistake(problem, name)
            };
            report::json::test(&runner.test(up_to(problem, 6_000)), None)
        });
        assert_eq!(reports[0], reports[1], "{name}");
        assert_eq!(reports[0], reports[2], "{name}");
    }
}

#[test]
fn a_run_that_is_late_only_beside_others_passes() {
    let runner = ModelRunner::reading(|values, limits| Run {
        had_company: !limits.is_alone,
        ..solves(MEOW, values, if limits.is_alone { 0.9 } else { 1.8 })
    });
    let assessment = runner.test(up_to(MEOW, 20));
    assert_eq!(assessment.score(), Some(100));
    assert_eq!(assessment.card.time, Duration::from_secs_f64(0.9));
}

#[test]
fn a_pass_thanks_to_extra_time_gets_a_note() {
    for (seconds, notes) in [(0.9, 0), (2.0, 1)] {
        let runner = ModelRunner::reading(move |values, _| solves(MEOW, values, seconds));
        let assessment = runner.test_in(Language::Python, up_to(MEOW, 3)).unwrap();
        assert_eq!(assessment.score(), Some(100));
        assert_eq!(assessment.notes.len(), notes);
    }
}

#[test]
fn a_program_is_blamed_only_if_a_trivial_one_works() {
    let test = |runner: &ModelRunner| runner.test_in(Language::Java, up_to(MEOW, 3));

    let mut runner = ModelRunner::of(|_, _| crashes());
    assert_eq!(test(&runner).unwrap().score(), Some(0));
    runner.trivial = Some(Box::new(|_, _| crashes()));
    let error = test(&runner).err().unwrap();
    assert!(error.to_string().contains("cannot run even a trivial Java"));

    let mut runner = ModelRunner::of(|_, _| crashes());
    runner.solution = None;
    assert!(test(&runner).err().unwrap().is::<CompileError>());
    runner.trivial = None;
    let error = test(&runner).err().unwrap();
    assert!(!error.is::<CompileError>());
    assert!(
        error
            .to_string()
            .contains("cannot build even a trivial Java")
    );
}

#[test]
fn every_sample_is_run_and_shown_even_after_one_fails() {
    let rules = Rules {
        inputs: Inputs::Samples,
        ..Rules::usual(DICTATOR)
    };
    let assessment = mistake(DICTATOR, "keeps-equal").test(rules);
    let passes = assessment.card.samples.iter();
    let passes = Vec::from_iter(passes.map(|it| it.verdict == Verdict::Accepted));
    assert_eq!(passes, [true, true, false, true]);
    assert_eq!(assessment.score(), None);
    assert_eq!(
        assessment.failure.as_ref().unwrap().attempt.values,
        [1, 1, 1]
    );
    let text = report::text::test(&assessment, None, false);
    assert!(text.contains("3 of 4 samples pass") && text.contains("2·4·5·7↵"));
}

#[test]
fn the_method_is_told_only_when_an_explanation_is_asked_for() {
    let assessment = mistake(MEOW, "one-neighbour").test(up_to(MEOW, 20));
    for explained in [false, true] {
        let text = report::text::test(&assessment, None, explained);
        assert_eq!(text.contains("neighbour"), explained, "{text}");
        assert!(text.ends_with("upruns hint meow solution\n"), "{text}");
    }
}

#[test]
fn a_beginners_habits_are_found_together() {
    let runner = ModelRunner::of(|input, _| {
        let lines = numbers_by_line(input);
        if lines.iter().any(|line| line.len() > 1) || lines[0][0] + 1 != lines.len() as i64 {
            return crashes();
        }
        prints(format!(
            "Enter n: {:?}",
            DICTATOR.answer(&lines[1..].concat())
        ))
    });
    let assessment = runner.test(Rules::usual(DICTATOR));
    let expected = [Kind::InputLayout, Kind::PrintsLists, Kind::ExtraOutput];
    assert_eq!(kinds(&assessment), expected);
    assert_eq!(assessment.findings[2].line, Some(2));
}

#[test]
fn passes_over_values_that_stayed_text_are_recognised() {
    let runner = ModelRunner::reading(|values, _| {
        let mut camp = Vec::from_iter(values.iter().map(i64::to_string));
        let mut output = String::new();
        while !camp.is_empty() {
            let mut kept: Vec<String> = Vec::new();
            for value in std::mem::take(&mut camp) {
                match kept.last() < Some(&value) {
                    true => kept.push(value),
                    false => camp.push(value),
                }
            }
            output += &(kept.join(" ") + "\n");
        }
        prints(output)
    });
    assert_eq!(
        kinds(&runner.test(up_to(DICTATOR, 100))),
        [Kind::ComparesText]
    );
}

#[test]
fn a_prompt_is_named_even_if_the_method_is_wrong_too() {
    let runner = ModelRunner::reading(|values, _| {
        let mut sorted = values.to_vec();
        sorted.sort_unstable();
        prints(format!("Enter n: {}", format::spaced(&sorted)))
    });
    assert_eq!(kinds(&runner.test(up_to(MEOW, 100))), [Kind::ExtraOutput]);
}

#[test]
fn a_wrong_method_is_not_put_down_to_reading_or_printing() {
    for problem in problems::ALL {
        // That one does print the answer, after a number that nobody asked for.
        for mistake in problem
            .mistakes()
            .iter()
            .filter(|it| it.name != "prints-count")
        {
            let assessment = ModelRunner::with(problem, mistake).test(up_to(problem, 30));
            let mut kinds = kinds(&assessment);
            kinds.retain(|&kind| kind != Kind::OnlyWithTies);
            assert_eq!(kinds, [], "{}", mistake.name);
        }
    }
}

#[test]
fn a_calibrated_limit_tells_a_slow_solution_from_a_quadratic_one_on_any_machine() {
    for slowness in [1.0, 40.0] {
        let taking = move |steps: fn(f64) -> f64| {
            ModelRunner::reading(move |values, _| {
                let seconds = slowness * steps(values.len() as f64) / 1e5;
                solves(MEOW, values, seconds)
            })
        };
        let score = |steps: fn(f64) -> f64| {
            let runner = ModelRunner {
                trivial: taking(|n| n).solution,
                ..taking(steps)
            };
            let mut rules = up_to(MEOW, 5_000);
            let calibration = calibration::calibrate(&runner, Language::Python, rules).unwrap();
            rules.time_limit = Some(calibration.time_limit);
            runner.test_in(Language::Python, rules).unwrap().score()
        };
        assert_eq!(score(|n| 10.0 * n), Some(100));
        assert_eq!(score(|n| n * n / 10.0), Some(27));
    }
}
