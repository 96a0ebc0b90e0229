//! What a report says when no program was run: on an output alone, on a source that does not
//! build, and on work that has no score.

use super::model::{Block, Content, Report, Section, Tone, Topic};
use super::{attempt, excerpt, reason};
use crate::judge::CheckedOutput;
use crate::program::{CompileError, Language};
use crate::render::words::sentence;

/// The report of `check`: the verdict on an output, and the reason for it.
pub fn checked(checked: &CheckedOutput) -> Report {
    let reason = checked.mismatch.iter().map(|mismatch| {
        let reason = Block::Paragraph(reason::wrong_output(checked.problem, mismatch));
        Section::untitled(Topic::Run, vec![reason])
    });
    Report {
        // Bare, since scripts read it.
        headline: checked.verdict.to_string(),
        tone: checked.verdict.into(),
        sections: reason.collect(),
    }
}

/// The report on a source that does not build.
pub fn not_compiled(language: Option<Language>, error: &CompileError) -> Report {
    let (headline, title) = match language {
        Some(Language::Python) => ("Python cannot read your program.", "What Python says"),
        _ => (
            "Your program does not compile.",
            "The compiler's first error",
        ),
    };
    let advice = "No test can run until this is mended. If the line that is named looks right, \
                  look at the end of the line before it.";
    let blocks = vec![
        attempt::listing(Content::CompilerMessage, excerpt::scrolled(&error.message)),
        Block::Note(advice.into()),
    ];
    Report {
        headline: headline.into(),
        tone: Tone::Bad,
        sections: vec![Section::new(Topic::Compiler, title, blocks)],
    }
}

/// The report on work that has no score, for this `reason`.
pub fn not_judged(reason: &str) -> Report {
    let advice = "That is not a zero. Ask your coach what to do next. Only a program in C, C++, \
                  Rust, Python or Java can get a score.";
    let blocks = vec![
        Block::Paragraph(sentence(&format!("the reason: {reason}"))),
        Block::Note(advice.into()),
    ];
    Report {
        headline: "There is no score.".into(),
        tone: Tone::Neutral,
        sections: vec![Section::untitled(Topic::Notes, blocks)],
    }
}
