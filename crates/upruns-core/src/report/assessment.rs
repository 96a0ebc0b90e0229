//! What the report of `test` says: the result, what to look at, an input that shows it, the score.

use super::model::{Block, Content, Fold, Line, Medium, Report, Section, SourceLine, Topic};
use super::style::WIDTH;
use super::{attempt, excerpt, replay, score};
use crate::judge::failure::Failure;
use crate::judge::findings::{Finding, Kind};
use crate::judge::suite::Origin;
use crate::judge::{Assessment, Inputs, Verdict, format};
use crate::render::Explanation;
use crate::render::words::{grouped, sentence};
use crate::shell;
use upruns::runs::Ties;
use upruns_text::escaped;

/// The report on the whole test, the samples or one input.
pub fn report(assessment: &Assessment, medium: Medium) -> Report {
    let explained = matches!(medium, Medium::Terminal { explained, .. } if explained);
    let failure = assessment.failure.as_ref();

    let mut sections = findings(assessment, medium);
    if let Some(mistake) = failure.and_then(|failure| failure.mistake) {
        let blocks = vec![Block::Paragraph(mistake.message(explained))];
        sections.push(Section::new(Topic::Mistake, "A known mistake", blocks));
    }
    match assessment.rules.inputs {
        Inputs::Suite => sections.extend(failure.map(|it| failing_input(assessment, it))),
        Inputs::Samples => sections.extend(samples(assessment, medium)),
        Inputs::Given(_) => sections.extend(given_input(assessment, medium)),
    }
    if let Some(failure) = failure {
        sections.extend(explained.then(|| explanation(assessment, failure)));
        sections.extend(replay::section(assessment, failure, medium));
    }
    sections.push(score::section(assessment));
    sections.extend(notes(assessment, medium));
    sections.extend(next_step(assessment, medium));
    Report {
        headline: headline(assessment),
        tone: assessment.verdict().into(),
        sections,
    }
}

/// The verdict and the score, which a long report would otherwise leave out of sight.
fn headline(assessment: &Assessment) -> String {
    let verdict = assessment.verdict();
    let result = match (assessment.rules.inputs, &assessment.failure) {
        (Inputs::Given(_), _) => format!("{verdict} on your input"),
        (Inputs::Samples, _) => {
            let samples = &assessment.card.samples;
            let passed = samples.iter().filter(|it| it.verdict == Verdict::Accepted);
            let passed = passed.count();
            let verb = if passed == 1 { "passes" } else { "pass" };
            format!("{verdict}: {passed} of {} samples {verb}", samples.len())
        }
        (Inputs::Suite, None) => verdict.to_string(),
        (Inputs::Suite, Some(failure)) => {
            format!("{verdict} at N = {}", grouped(failure.attempt.values.len()))
        }
    };
    let mut sentences = vec![sentence(&result)];
    if let Some(score) = assessment.score() {
        sentences.push(sentence(&score::in_words(assessment, score)));
    }
    // Who reads "accepted" would otherwise stop there.
    if verdict == Verdict::Accepted && !assessment.findings.is_empty() {
        sentences.push("But read on: another judge could fail it.".into());
    }
    sentences.join(" ")
}

/// A section for each finding, the most telling first.
pub fn findings(assessment: &Assessment, medium: Medium) -> Vec<Section> {
    let findings = assessment.findings.iter();
    findings.map(|it| finding(assessment, it, medium)).collect()
}

fn finding(assessment: &Assessment, finding: &Finding, medium: Medium) -> Section {
    let mut title = finding.kind.title().to_owned();
    let mut blocks = Vec::new();
    if let Some(quote) = finding.quote(&assessment.program) {
        title += &format!(": look at line {} of {}", quote.line, quote.file);
        blocks.push(Block::Source(SourceLine {
            number: quote.line,
            text: excerpt::of_source(&quote.text),
            is_in_main_file: finding.main_line().is_some(),
        }));
    }
    blocks.push(Block::Paragraph(sentence(&finding.message)));
    if finding.kind == Kind::LargerOriginal
        && matches!(medium, Medium::Terminal { .. })
        && let Some(max_n) = assessment.rules.suite.problem.facts().original_max_n
    {
        let advice = format!("To see that failure, add `--max-n {max_n}`.");
        blocks.push(Block::Paragraph(advice));
    }
    Section::new(Topic::Finding, title, blocks)
}

/// The input on which the whole test failed, and what the program did there.
pub fn failing_input(assessment: &Assessment, failure: &Failure) -> Section {
    let problem = assessment.rules.suite.problem;
    let title = if failure.is_smallest(problem) {
        "The shortest input that fails"
    } else {
        "An input that fails"
    };
    let mut blocks = Vec::from_iter(description(failure).map(Block::Paragraph));
    blocks.extend(attempt::failing(assessment, &failure.attempt));
    Section::new(Topic::Run, title, blocks)
}

/// What a generated input is like, if it is too long to be shown whole.
fn description(failure: &Failure) -> Option<String> {
    let values = &failure.attempt.values;
    let Origin::Shape(shape, _) = failure.generated.origin else {
        return None;
    };
    let is_cut = !excerpt::fits(&format::input(values));
    (is_cut && failure.generated.values == *values).then(|| {
        let n = grouped(values.len());
        format!("It is a list of {n} values: {}.", shape.appearance())
    })
}

/// A section for each sample. A page opens the first that fails.
fn samples(assessment: &Assessment, medium: Medium) -> Vec<Section> {
    let samples = &assessment.card.samples;
    let first_failure = samples
        .iter()
        .position(|it| it.verdict != Verdict::Accepted);
    let legend = attempt::legend(samples.iter().any(|it| it.mismatch.is_some()));
    let mut sections = vec![Section::untitled(Topic::Notes, vec![legend])];
    for (index, sample) in samples.iter().enumerate() {
        let blocks = attempt::requested(assessment, sample, medium);
        let mut section = Section::new(Topic::Run, format!("Sample {}", index + 1), blocks);
        section.fold = Some(Fold {
            verdict: sample.verdict,
            is_open: index == first_failure.unwrap_or(0),
        });
        sections.push(section);
    }
    sections
}

fn given_input(assessment: &Assessment, medium: Medium) -> Option<Section> {
    let given = assessment.card.given.as_ref()?;
    let mut blocks = attempt::requested(assessment, given, medium);
    // Just below the outputs.
    blocks.insert(1, attempt::legend(given.mismatch.is_some()));
    Some(Section::untitled(Topic::Run, blocks))
}

/// The way to the answer, which gives the solution away.
fn explanation(assessment: &Assessment, failure: &Failure) -> Section {
    let problem = assessment.rules.suite.problem;
    let trace = problem.trace(failure.attempt.values.clone(), Ties::Apart);
    let steps = Explanation::new(trace).text(WIDTH - 2);
    let lines = steps.lines().map(Line::plain).collect();
    let blocks = vec![attempt::listing(Content::Steps, lines)];
    Section::new(Topic::Explanation, "The right answer, step by step", blocks)
}

/// The judge's notes. The command prints those on standard error, so its report has none.
fn notes(assessment: &Assessment, medium: Medium) -> Option<Section> {
    if assessment.notes.is_empty() || matches!(medium, Medium::Terminal { .. }) {
        return None;
    }
    let notes = assessment.notes.iter().map(|it| Block::Note(sentence(it)));
    Some(Section::untitled(Topic::Notes, notes.collect()))
}

/// The offer of the whole test after the samples, or of more help after a failure.
fn next_step(assessment: &Assessment, medium: Medium) -> Option<Section> {
    let is_terminal = matches!(medium, Medium::Terminal { .. });
    if assessment.failure.is_some() {
        return is_terminal.then(|| offer_of_help(assessment));
    }
    if assessment.rules.inputs != Inputs::Samples {
        return None;
    }
    let how = if is_terminal {
        "Leave out `--samples` to run all tests."
    } else {
        "Try the full test next."
    };
    let advice = Block::Paragraph(format!("Many wrong programs pass the samples too. {how}"));
    Some(Section::untitled(Topic::NextStep, vec![advice]))
}

fn offer_of_help(assessment: &Assessment) -> Section {
    let problem = assessment.rules.suite.problem.facts().name;
    let mut blocks = Vec::new();
    let mut offer = |what: &str, command: String| {
        blocks.extend([Block::Paragraph(what.into()), Block::Command(command)]);
    };
    let source = assessment.program.source.as_ref();
    // A program that is too slow more often needs another idea than another line.
    if source.is_none() || assessment.verdict() == Verdict::TimeLimit {
        offer("For a hint on the idea:", format!("upruns hint {problem}"));
    }
    if let Some(source) = source {
        let file = escaped(&shell::quoted(&source.name));
        let command = format!("upruns hint {problem} {file}");
        offer("To have upruns look for a line to change:", command);
    }
    Section::new(Topic::NextStep, "Stuck?", blocks)
}
