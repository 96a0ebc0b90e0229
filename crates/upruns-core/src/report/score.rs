//! What a report says about the score, and about the limits under which it was earned.

use super::model::{Block, GroupScore, Section, Topic};
use crate::judge::facts::Limit;
use crate::judge::{Assessment, Verdict};
use crate::render::words::{counted, grouped, mebibytes, seconds};

/// The points of each group if there is a score, and the conditions of the runs.
pub fn section(assessment: &Assessment) -> Section {
    let conditions = Block::Note(conditions(assessment).join(" "));
    let Some(score) = assessment.score() else {
        return Section::untitled(Topic::Notes, vec![conditions]);
    };
    let rule = "A group of inputs gives its points only if every input in it is solved.";
    let blocks = vec![
        Block::Groups(groups(assessment)),
        Block::Note(rule.into()),
        conditions,
    ];
    Section::new(Topic::Score, in_words(assessment, score), blocks)
}

/// The score, with the largest N if that is not the contest's.
pub fn in_words(assessment: &Assessment, score: u32) -> String {
    let suite = assessment.rules.suite;
    let mut words = format!("Score: {score} of 100");
    if suite.max_n != suite.problem.facts().max_n {
        words += &format!(" (no test went beyond N = {})", grouped(suite.max_n));
    }
    words
}

/// Which inputs a scoring group holds.
pub fn inputs_within(limit: Limit) -> String {
    match limit {
        Limit::Length(most) => format!("N up to {}", grouped(most)),
        Limit::Value(most) => format!("values up to {most}"),
        Limit::Valley => "falls, then rises".into(),
        Limit::None => "any input".into(),
    }
}

fn groups(assessment: &Assessment) -> Vec<GroupScore> {
    let groups = assessment.card.groups.iter();
    let scores = groups.map(|&(group, verdict)| GroupScore {
        inputs: inputs_within(group.limit),
        verdict,
        earned: match verdict {
            Verdict::Accepted => group.points,
            _ => 0,
        },
        points: group.points,
    });
    scores.collect()
}

/// Sentences on what the tests took, and on anything unusual in how the program was built and timed.
fn conditions(assessment: &Assessment) -> Vec<String> {
    let card = &assessment.card;
    let mut limits = seconds(assessment.time_limit);
    let mut usage = format!("{:.2} s", card.time.as_secs_f64());
    if card.memory > 0 {
        limits += &format!(" and {}", mebibytes(assessment.rules.memory_limit));
        usage += &format!(" and {}", mebibytes(card.memory));
    }
    let tests = counted(card.tests, "test");
    let mut sentences = vec![format!(
        "A test may take {limits}. In {tests}, the program took up to {usage}."
    )];
    if let Some(language) = assessment.program.language
        && language.time_factor() > 1
        && assessment.rules.time_limit.is_none()
    {
        sentences.push(format!(
            "{} gets {} times the usual time.",
            language.name(),
            language.time_factor()
        ));
    }
    if let Some(dialect) = &assessment.program.dialect {
        sentences.push(format!("It was built as {dialect}."));
    }
    sentences
}
