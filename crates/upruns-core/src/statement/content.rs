//! What a statement says, whatever its form.

use crate::judge::facts::{Facts, Limit, Wording};
use crate::judge::{Problem, format};
use crate::render::words::grouped;
use std::time::Duration;

/// The sentence above the table of scoring groups.
pub const SCORING: &str = "A group of tests gives its points only if every test in it is solved.";

/// The parts of a problem's statement. The texts are plain paragraphs with `$math$` in them, which
/// LaTeX and Markdown take as they are.
pub struct Statement {
    pub title: &'static str,
    /// The limits on time and memory.
    pub limits: String,
    pub task: &'static str,
    pub input: String,
    pub output: &'static str,
    pub samples: Vec<Sample>,
    /// A table of the scoring groups, with its header first.
    pub groups: Vec<[String; 3]>,
    pub credit: String,
    pub link: &'static str,
}

/// A sample input and its answer, both as they would stand in a file.
pub struct Sample {
    pub input: String,
    pub answer: String,
}

impl Statement {
    /// The statement with these limits. A sample of more than `max_n` values is left out.
    pub fn new(problem: &dyn Problem, max_n: usize, time_limit: Duration) -> Self {
        let facts = problem.facts();
        let Wording { task, list, output } = facts.wording;
        let seconds = time_limit.as_secs_f64();
        let mib = facts.memory_limit_mib;
        let samples = facts.samples.iter().filter(|values| values.len() <= max_n);
        let samples = samples.map(|values| Sample {
            input: format::input(values),
            answer: format::answer(&problem.answer(values)),
        });
        Statement {
            title: facts.title,
            limits: format!("Time limit: {seconds} s. Memory limit: {mib} MiB."),
            task: task.trim_end(),
            input: format!(
                "The first line holds an integer $N$ ($1 \\le N \\le {}$).\n\
                 The second line holds {list}.",
                tex_number(max_n)
            ),
            output,
            samples: samples.collect(),
            groups: scoring_table(facts, max_n),
            credit: credit(facts),
            link: facts.link,
        }
    }
}

/// The table of the scoring groups, with its header first.
fn scoring_table(facts: &Facts, max_n: usize) -> Vec<[String; 3]> {
    let mut rows = vec![["Group", "Points", "Limit"].map(String::from)];
    for (index, group) in facts.groups.iter().enumerate() {
        let limit = match group.limit {
            Limit::Length(most) => format!(r"$N \le {}$", tex_number(most.min(max_n))),
            Limit::Value(most) => format!(r"$a_i \le {}$", tex_number(most as usize)),
            Limit::Valley => "The times fall, then rise; either part may be empty".into(),
            Limit::None => "No further limit".into(),
        };
        rows.push([(index + 1).to_string(), group.points.to_string(), limit]);
    }
    rows
}

/// Where the problem comes from, in a sentence for each fact that is known.
fn credit(facts: &Facts) -> String {
    let parts = [
        ("The problem comes from", Some(facts.origin)),
        ("Its author is", facts.author),
        ("Its rights owner is", facts.rights_owner),
        ("It is shared under", facts.license),
        ("This wording is from", Some("upruns")),
    ];
    let mut sentences = Vec::new();
    for (opening, name) in parts {
        if let Some(name) = name {
            sentences.push(format!("{opening} {name}."));
        }
    }
    sentences.join(" ")
}

/// A number in TeX, with thin spaces between the thousands.
fn tex_number(value: usize) -> String {
    grouped(value).replace(',', r"\,")
}
