//! Verdicts for people, styled for `anstream`.

use super::excerpt;
use crate::judge::check::{self, Mismatch};
use crate::judge::suite::{Origin, Suite};
use crate::judge::{Problem, Verdict, format};
use crate::judge::{
    failure::Failure,
    scoring::Scorecard,
    tester::{Attempt, Tester},
};
use crate::render::Explanation;
use anstyle::{AnsiColor, Style};
use upruns::runs::Ties;

/// Narrow enough for any terminal, and the same in every pasted report.
const WIDTH: usize = 78;

/// The answer to an input of up to this many values is explained step by step.
const EXPLAINED_N: usize = 10;

const BOLD: Style = Style::new().bold();

pub fn check(verdict: Verdict, mismatch: Option<&Mismatch>) -> String {
    match mismatch {
        Some(wrong) => format!(
            "{}: {}\n{}\n",
            styled(verdict),
            wrong.difference,
            wrong.message
        ),
        None => format!("{}\n", styled(verdict)),
    }
}

/// `replay` comes with a failure.
pub fn test(suite: Suite, tester: &Tester, card: &Scorecard, replay: Option<&str>) -> String {
    let mut parts = match &card.failure {
        Some(found) => failure(suite.problem, tester, found),
        None => vec![styled(Verdict::Accepted)],
    };
    parts.extend(replay.map(|command| section("Replay", [command.into()])));
    parts.push(score(suite, card));
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

fn failure(problem: &'static dyn Problem, tester: &Tester, failure: &Failure) -> Vec<String> {
    let attempt = &failure.attempt;
    let answer = problem.answer(&attempt.values);
    // All words before the first difference agree, so it has the same number in both texts.
    let focus = attempt.mismatch.as_ref().map_or(0, |wrong| {
        let above = answer.iter().take(wrong.difference.line - 1).flatten();
        above.count() + wrong.difference.position - 1
    });
    let (stdout, stderr) = (&attempt.run.stdout, &attempt.run.stderr);
    let mut output = excerpt::around(&String::from_utf8_lossy(stdout), focus);
    output.extend(stdout.is_empty().then(|| "(nothing)".into()));
    let mistake = failure.mistake.iter();
    let mistake = mistake.map(|it| format!("{}: the program {}", it.name, it.description));
    let mut parts = vec![
        headline(problem, failure),
        section("Input", excerpt::start(&format::input(&attempt.values))),
        section("Expected", excerpt::around(&format::answer(&answer), focus)),
        section("Output", output),
        section("End of standard error", excerpt::end(stderr)),
        section("Reason", wrapped(reason(tester, attempt))),
        section("Known mistake", wrapped(mistake)),
    ];
    if attempt.verdict == Verdict::WrongAnswer && attempt.values.len() <= EXPLAINED_N {
        let steps =
            Explanation::new(problem.trace(attempt.values.clone(), Ties::Apart)).text(WIDTH - 2);
        parts.push(section(
            "The right answer, step by step",
            steps.lines().map(Into::into),
        ));
    }
    parts
}

fn headline(problem: &'static dyn Problem, failure: &Failure) -> String {
    let (before, n) = (failure.first.values.len(), failure.attempt.values.len());
    let found = match failure.first.origin {
        Origin::Sample(number) => format!("Found on sample {number}"),
        Origin::Ordering => "Found by trying every ordering".into(),
        Origin::Shape(shape, _) => format!("Found on `{}` ({})", shape.name, shape.description),
    };
    let shrunk = if n < before {
        format!(", and shrunk from N = {before}")
    } else {
        String::new()
    };
    let claim = if failure.is_smallest(problem) {
        " No input that fails is shorter: this is the smallest N."
    } else if failure.shorter_orderings_pass {
        " Every ordering of fewer values passes."
    } else {
        ""
    };
    let story = textwrap::fill(&format!("{found}{shrunk}.{claim}"), WIDTH);
    format!("{} at N = {n}\n{story}", styled(failure.attempt.verdict))
}

fn reason(tester: &Tester, attempt: &Attempt) -> Vec<String> {
    if let Some(wrong) = &attempt.mismatch {
        return vec![wrong.difference.to_string(), wrong.message.clone()];
    }
    let run = &attempt.run;
    let (time, limit) = (run.time.as_secs_f64(), tester.time_limit.as_secs_f64());
    vec![match (attempt.verdict, run.status) {
        (Verdict::OutputLimit, _) => {
            let limit = check::output_limit(attempt.values.len()) as u64;
            format!("it printed more than {}", mib(limit))
        }
        (Verdict::MemoryLimit, _) => {
            let (memory, limit) = (mib(run.memory), mib(tester.memory_limit));
            format!("it reached {memory}; the limit is {limit}")
        }
        (Verdict::RuntimeError, Some(status)) if run.is_memory_fault() => {
            format!("it ended with {status}: look for an index out of bounds, or deep recursion")
        }
        (Verdict::RuntimeError, Some(status)) => format!("it ended with {status}"),
        (_, Some(_)) => format!("it took {time:.2} s; the limit is {limit} s"),
        (_, None) => format!("it was stopped after {time:.2} s; the limit is {limit} s"),
    }]
}

fn score(suite: Suite, card: &Scorecard) -> String {
    let mut title = format!("Score: {} of 100", card.score());
    if suite.max_n != suite.problem.facts().max_n {
        title += &format!(", for N up to {}", suite.max_n);
    }
    let groups = card.groups.iter().map(|&(group, verdict)| {
        format!(
            "{} points  {:18} {}",
            group.points,
            group.limit,
            styled(verdict)
        )
    });
    let (tests, time) = (card.tests, card.time.as_secs_f64());
    let mut usage = format!("tests run: {tests}; most time: {time:.2} s");
    if card.memory > 0 {
        usage += &format!("; most memory: {}", mib(card.memory));
    }
    section(&title, groups.chain([usage]))
}

/// A title over indented lines, or nothing if there are no lines.
fn section(title: &str, lines: impl IntoIterator<Item = String>) -> String {
    let body = Vec::from_iter(lines).join("\n");
    if body.is_empty() {
        return body;
    }
    format!("{BOLD}{title}{BOLD:#}\n{}", textwrap::indent(&body, "  "))
}

fn wrapped(sentences: impl IntoIterator<Item = String>) -> impl Iterator<Item = String> {
    (sentences.into_iter()).map(|sentence| textwrap::fill(&sentence, WIDTH - 2))
}

fn styled(verdict: Verdict) -> String {
    let colour = match verdict {
        Verdict::Accepted => AnsiColor::Green,
        _ => AnsiColor::Red,
    };
    let style = BOLD.fg_color(Some(colour.into()));
    format!("{style}{verdict}{style:#}")
}

fn mib(bytes: u64) -> String {
    format!("{:.1} MiB", bytes as f64 / f64::from(1 << 20))
}
