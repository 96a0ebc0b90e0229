//! The reports of `check` and `test`, for people.

use super::excerpt;
use super::reason::reason;
use super::replay::replay;
use super::style::{self, WIDTH, mib, section, wrapped};
use crate::judge::check::Mismatch;
use crate::judge::failure::Failure;
use crate::judge::findings::Finding;
use crate::judge::orderings::has_ties;
use crate::judge::suite::Origin;
use crate::judge::tester::Attempt;
use crate::judge::{Assessment, Inputs};
use crate::judge::{Problem, Verdict, format};
use crate::program::Description;
use crate::render::Explanation;
use crate::shell;
use std::path::Path;
use upruns::runs::Ties;
use upruns_text::escaped;

pub fn check(verdict: Verdict, mismatch: Option<&Mismatch>) -> String {
    let verdict = style::verdict(verdict);
    match mismatch {
        Some(wrong) => format!("{verdict}: {}\n{}\n", wrong.difference, wrong.message),
        None => format!("{verdict}\n"),
    }
}

/// What to look at comes first. The way to the answer is told only if asked, since it gives the
/// solution away.
pub fn test(assessment: &Assessment, saved: Option<&Path>, with_steps: bool) -> String {
    let (program, problem) = (&assessment.program, assessment.rules.suite.problem);
    let mut parts = vec![headline(assessment)];
    parts.extend(assessment.findings.iter().map(|it| finding(program, it)));
    if let Some(failure) = &assessment.failure {
        let attempt = &failure.attempt;
        let mistake = failure.mistake.iter();
        let mistake = mistake.map(|it| format!("{}: the program {}", it.name, it.description));
        parts.push(section("Known mistake", mistake.map(wrapped)));
        let input = excerpt::start(&format::input(&attempt.values));
        parts.push(section("Input", input));
        parts.extend(outputs(problem, attempt));
        parts.push(section(
            "Standard error",
            excerpt::of_stderr(&attempt.run.stderr),
        ));
        parts.push(section(
            "Reason",
            reason(assessment, attempt).iter().map(wrapped),
        ));
        if with_steps {
            let trace = problem.trace(attempt.values.clone(), Ties::Apart);
            let steps = Explanation::new(trace).text(WIDTH - 2);
            let title = "The right answer, step by step";
            parts.push(section(title, steps.lines().map(Into::into)));
        }
        let command = replay(problem, program, failure, saved);
        let title = format!("Replay{}", shell::TITLE_SUFFIX);
        parts.push(section(&title, [escaped(&command)]));
    }
    parts.push(score(assessment));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

fn headline(assessment: &Assessment) -> String {
    let (verdict, rules) = (style::verdict(assessment.verdict()), assessment.rules);
    match (&assessment.failure, rules.inputs) {
        (_, Inputs::Given(values)) => format!("{verdict} on this input, with N = {}", values.len()),
        (None, _) => format!("{verdict}, for N up to {}", rules.suite.max_n),
        (Some(failure), _) => {
            let story = textwrap::fill(&story(rules.suite.problem, failure), WIDTH);
            format!("{verdict} at N = {}\n{story}", failure.attempt.values.len())
        }
    }
}

fn story(problem: &'static dyn Problem, failure: &Failure) -> String {
    let mut story = match failure.first.origin {
        Origin::Sample(number) => format!("Found on sample {number}"),
        Origin::Shape(shape, _) => format!("Found on the shape `{}`", shape.name),
        _ => "Found by trying every ordering".into(),
    };
    let first = &failure.first.values;
    if failure.attempt.values.len() < first.len() {
        story += &format!(", and shrunk from N = {}", first.len());
    }
    story
        + match (failure.shorter_orderings_pass, has_ties(first)) {
            _ if failure.is_smallest(problem) => ". No input that fails is shorter.",
            (true, true) => ". Every shorter ordering passes.",
            (true, false) => ". Every shorter ordering without equal values passes.",
            (false, _) => ".",
        }
}

fn finding(program: &Description, finding: &Finding) -> String {
    let mut title = finding.kind.name().to_owned();
    let mut lines = Vec::new();
    if let (Some(source), Some(number)) = (&program.source, finding.line) {
        title += &format!(" at {}:{number}", source.name);
        let text = excerpt::of_source(source.line(number).unwrap_or_default());
        lines.push(format!("{number} | {}", style::bold(text)));
    }
    lines.push(wrapped(&finding.message));
    section(&format!("Look at: {title}"), lines)
}

/// Only a wrong answer's: what a program printed before it crashed or was stopped tells little.
fn outputs(problem: &'static dyn Problem, attempt: &Attempt) -> Vec<String> {
    let Some(wrong) = &attempt.mismatch else {
        return Vec::new();
    };
    let answer = problem.answer(&attempt.values);
    // All words before the first difference agree, so it has the same number in both texts.
    let above = answer.iter().take(wrong.difference.line - 1).flatten();
    let focus = above.count() + wrong.difference.position - 1;
    let stdout = &attempt.run.stdout;
    let mut output = excerpt::around(&String::from_utf8_lossy(stdout), focus);
    output.extend(stdout.is_empty().then(|| "(nothing)".into()));
    let expected = excerpt::around(&format::answer(&answer), focus);
    vec![section("Expected", expected), section("Output", output)]
}

fn score(assessment: &Assessment) -> String {
    let (card, rules) = (&assessment.card, assessment.rules);
    let mut usage = format!(
        "tests run: {}; most time: {:.2} s",
        card.tests,
        card.time.as_secs_f64()
    );
    if card.memory > 0 {
        usage += &format!("; most memory: {}", mib(card.memory));
    }
    let slow = (assessment.program.language).filter(|it| it.time_factor() > 1);
    if let (Some(language), None) = (slow, rules.time_limit) {
        let (limit, factor) = (assessment.time_limit.as_secs_f64(), language.time_factor());
        let name = language.name();
        usage += &format!("\ntime limit: {limit} s, since {name} gets {factor} times the usual");
    }
    let Some(score) = assessment.score() else {
        return usage;
    };
    let mut title = format!("Score: {score} of 100");
    if rules.suite.max_n != rules.suite.problem.facts().max_n {
        title += &format!(", for N up to {}", rules.suite.max_n);
    }
    let groups = card.groups.iter().map(|&(group, verdict)| {
        let verdict = style::verdict(verdict);
        format!("{} points  {:18} {verdict}", group.points, group.limit)
    });
    section(&title, groups.chain([usage]))
}
