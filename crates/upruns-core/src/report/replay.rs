//! A shell command that shows a failure again.

use super::model::{Block, Medium, Section, Topic};
use crate::judge::failure::Failure;
use crate::judge::suite::Origin;
use crate::judge::{Assessment, Problem, format};
use crate::shell;
use std::path::Path;
use upruns_text::escaped;

/// An input of up to this many bytes can be spelt out in a command of a few lines.
const SPELT_BYTES: usize = 300;

/// The command, and what its reader must know to run it. A browser has no shell, so it gets none.
pub fn section(assessment: &Assessment, failure: &Failure, medium: Medium) -> Option<Section> {
    let problem = assessment.rules.suite.problem;
    let saved = match medium {
        Medium::Terminal { saved, .. } => saved,
        Medium::Feedback => None,
        Medium::Browser => return None,
    };
    let mut notes = Vec::new();
    if medium == Medium::Feedback
        && let Some(source) = &assessment.program.source
    {
        notes.push(format!(
            "Type this in a terminal, in the folder of your work. If your file is not called `{}` \
             there, put its name in that place.",
            source.name
        ));
    }
    if saved.is_none() && generate_command(problem, failure).is_some() {
        notes.push("The input is too long to type, so the command has upruns make it.".into());
        if failure.generated.values != failure.attempt.values {
            notes.push("That is not quite the input above, but it fails too.".into());
        }
    }

    let mut blocks = vec![Block::Command(escaped(&command(
        assessment, failure, saved,
    )))];
    if !notes.is_empty() {
        blocks.push(Block::Note(notes.join(" ")));
    }
    let title = format!("To see it fail yourself{}", shell::TITLE_SUFFIX);
    Some(Section::new(Topic::Replay, title, blocks))
}

/// A command that builds the program and feeds it the failing input. If that is neither `saved` nor
/// short, the command generates the input that it was shrunk from.
pub fn command(assessment: &Assessment, failure: &Failure, saved: Option<&Path>) -> String {
    let run = &assessment.program.run_command;
    let fed = match saved {
        Some(path) => format!("{run} < {}", shell::quoted(path)),
        None => {
            let generate = generate_command(assessment.rules.suite.problem, failure);
            let input = generate.unwrap_or_else(|| echo_command(failure));
            format!("{input} | {run}")
        }
    };
    match &assessment.program.build_command {
        Some(build) => format!("{build} && {fed}"),
        None => fed,
    }
}

/// The command that spells out the failing input.
fn echo_command(failure: &Failure) -> String {
    let values = &failure.attempt.values;
    shell::echo(values.len(), &format::spaced(values))
}

/// The command that generates a failing input, if the one shown is too long to spell out.
fn generate_command(problem: &dyn Problem, failure: &Failure) -> Option<String> {
    match failure.generated.origin {
        Origin::Shape(shape, seed) if echo_command(failure).len() > SPELT_BYTES => Some(format!(
            "upruns generate {} --shape {} -n {} --seed {seed}",
            problem.facts().name,
            shape.name,
            failure.generated.values.len()
        )),
        _ => None,
    }
}
