//! The reports of `check` and `test`, for a terminal.

use super::excerpt;
use super::reason::{how_found, known_mistake, reason};
use super::replay::replay;
use super::style::{self, WIDTH, mib, section, wrapped};
use crate::judge::failure::Failure;
use crate::judge::findings::{Finding, Kind};
use crate::judge::tester::Attempt;
use crate::judge::{Assessment, CheckedOutput, Inputs, Problem, Verdict, format};
use crate::render::Explanation;
use crate::shell;
use std::path::Path;
use upruns::runs::Ties;
use upruns_text::escaped;

/// The report of `check`.
pub fn check(checked: &CheckedOutput) -> String {
    let verdict = style::verdict(checked.verdict);
    match &checked.mismatch {
        Some(wrong) => format!("{verdict}: {}\n{}\n", wrong.difference, wrong.message),
        None => format!("{verdict}\n"),
    }
}

/// The report of `test`. `saved` is a file that holds the failing input, if there is one.
///
/// What to look at comes first. The way to the answer is told only if the student asked to have it
/// `explained`, since it gives the solution away.
pub fn test(assessment: &Assessment, saved: Option<&Path>, explained: bool) -> String {
    let mut parts = vec![headline(assessment)];
    for it in &assessment.findings {
        parts.push(finding(assessment, it));
    }
    for (number, attempt) in (1..).zip(&assessment.card.samples) {
        parts.push(sample(assessment, number, attempt));
    }
    if let Some(failure) = &assessment.failure {
        parts.extend(failure_sections(assessment, failure, explained));
        let problem = assessment.rules.suite.problem;
        let command = replay(problem, &assessment.program, failure, saved);
        let title = format!("Replay{}", shell::TITLE_SUFFIX);
        parts.push(section(&title, [escaped(&command)]));
    }
    parts.push(score(assessment));
    parts.extend(next_step(assessment));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

fn headline(assessment: &Assessment) -> String {
    let verdict = style::verdict(assessment.verdict());
    let suite = assessment.rules.suite;
    match (assessment.rules.inputs, &assessment.failure) {
        (Inputs::Given(values), _) => format!("{verdict} on this input, with N = {}", values.len()),
        (Inputs::Samples, _) => {
            let samples = &assessment.card.samples;
            let passed = samples.iter().filter(|it| it.verdict == Verdict::Accepted);
            let passed = passed.count();
            format!("{verdict}: {passed} of {} samples pass", samples.len())
        }
        (Inputs::Suite, None) => format!("{verdict}, for N up to {}", suite.max_n),
        (Inputs::Suite, Some(failure)) => {
            let story = textwrap::fill(&how_found(suite.problem, failure), WIDTH);
            format!("{verdict} at N = {}\n{story}", failure.attempt.values.len())
        }
    }
}

pub(super) fn finding(assessment: &Assessment, finding: &Finding) -> String {
    let mut title = format!("Look at: {}", finding.kind.name());
    let mut lines = Vec::new();
    if let (Some(source), Some(number)) = (&assessment.program.source, finding.line) {
        title += &format!(" at {}:{number}", source.name);
        let text = excerpt::of_source(source.line(number).unwrap_or_default());
        lines.push(format!("{number} | {}", style::bold(text)));
    }
    lines.push(wrapped(&finding.message));
    if finding.kind == Kind::LargerOriginal
        && let Some(max_n) = assessment.rules.suite.problem.facts().original_max_n
    {
        lines.push(format!("To see that failure, pass --max-n {max_n}."));
    }
    section(&title, lines)
}

/// All that went in and came out on one sample, whether it passed or not.
fn sample(assessment: &Assessment, number: usize, attempt: &Attempt) -> String {
    let mut parts = vec![input(attempt)];
    parts.extend(outputs(assessment.rules.suite.problem, attempt));
    parts.push(standard_error(attempt));
    if attempt.verdict != Verdict::Accepted {
        parts.push(section(
            "Reason",
            reason(assessment, attempt).iter().map(wrapped),
        ));
    }
    parts.retain(|part| !part.is_empty());
    let title = format!("Sample {number}: {}", attempt.verdict);
    section(&title, parts)
}

fn failure_sections(assessment: &Assessment, failure: &Failure, explained: bool) -> Vec<String> {
    let problem = assessment.rules.suite.problem;
    let attempt = &failure.attempt;
    let mut parts = Vec::new();
    if let Some(mistake) = failure.mistake {
        let sentence = known_mistake(mistake, explained);
        parts.push(section("Known mistake", [wrapped(sentence)]));
    }
    // A sample has been shown with the others.
    if assessment.rules.inputs != Inputs::Samples {
        parts.push(input(attempt));
        // What a program printed before it crashed or was stopped tells little.
        if attempt.verdict == Verdict::WrongAnswer {
            parts.extend(outputs(problem, attempt));
        }
        parts.push(standard_error(attempt));
        parts.push(section(
            "Reason",
            reason(assessment, attempt).iter().map(wrapped),
        ));
    }
    if explained {
        let trace = problem.trace(attempt.values.clone(), Ties::Apart);
        let steps = Explanation::new(trace).text(WIDTH - 2);
        let title = "The right answer, step by step";
        parts.push(section(title, steps.lines().map(Into::into)));
    }
    parts
}

fn input(attempt: &Attempt) -> String {
    section("Input", excerpt::start(&format::input(&attempt.values)))
}

fn standard_error(attempt: &Attempt) -> String {
    section("Standard error", excerpt::of_stderr(&attempt.run.stderr))
}

/// The answer and the output, each around their first difference.
pub(super) fn outputs(problem: &'static dyn Problem, attempt: &Attempt) -> [String; 2] {
    let answer = problem.answer(&attempt.values);
    // All words before the first difference agree, so it has the same number in both texts.
    let focus = match &attempt.mismatch {
        Some(wrong) => {
            let above = answer.iter().take(wrong.difference.line - 1).flatten();
            above.count() + wrong.difference.position - 1
        }
        None => 0,
    };
    let expected = excerpt::around(&format::answer(&answer), focus);
    let output = match attempt.run.stdout.as_slice() {
        [] => vec!["(nothing)".into()],
        stdout => excerpt::around(&String::from_utf8_lossy(stdout), focus),
    };
    [section("Expected", expected), section("Output", output)]
}

fn score(assessment: &Assessment) -> String {
    let conditions = conditions(assessment);
    let Some(score) = assessment.score() else {
        return conditions.join("\n");
    };
    let suite = assessment.rules.suite;
    let mut title = format!("Score: {score} of 100");
    if suite.max_n != suite.problem.facts().max_n {
        title += &format!(", for N up to {}", suite.max_n);
    }
    let groups = assessment.card.groups.iter().map(|&(group, verdict)| {
        let verdict = style::verdict(verdict);
        format!("{} points  {:18} {verdict}", group.points, group.limit)
    });
    section(&title, groups.chain(conditions))
}

/// Lines on what the tests took, and on anything unusual in how the program was built and timed.
fn conditions(assessment: &Assessment) -> Vec<String> {
    let card = &assessment.card;
    let seconds = card.time.as_secs_f64();
    let mut usage = format!("tests run: {}; most time: {seconds:.2} s", card.tests);
    if card.memory > 0 {
        usage += &format!("; most memory: {}", mib(card.memory));
    }
    let mut lines = vec![usage];
    if let Some(language) = assessment.program.language
        && language.time_factor() > 1
        && assessment.rules.time_limit.is_none()
    {
        lines.push(format!(
            "time limit: {} s, since {} gets {} times the usual",
            assessment.time_limit.as_secs_f64(),
            language.name(),
            language.time_factor()
        ));
    }
    if let Some(dialect) = &assessment.program.dialect {
        lines.push(format!("built as {dialect}"));
    }
    lines
}

/// The line that offers more help after a failure, or the whole test after the samples.
fn next_step(assessment: &Assessment) -> Option<String> {
    let problem = assessment.rules.suite.problem.facts().name;
    if assessment.failure.is_none() {
        let advice = "Many wrong programs pass the samples. Leave out --samples to run all tests.";
        return (assessment.rules.inputs == Inputs::Samples).then(|| advice.into());
    }
    let Some(source) = &assessment.program.source else {
        return Some(format!(
            "Stuck? For a hint on the problem: upruns hint {problem}"
        ));
    };
    let file = shell::quoted(&source.name);
    // A program that is too slow more often needs another idea than another line.
    Some(match assessment.verdict() {
        Verdict::TimeLimit => {
            format!("Stuck? For the idea: upruns hint {problem}. For a line to change, add {file}")
        }
        _ => format!("Stuck? To look for the line to change: upruns hint {problem} {file}"),
    })
}
