//! What a statement says, whatever its form.

use crate::judge::facts::{Facts, Limit, Wording};
use crate::judge::{Problem, format};
use crate::render::words::grouped;
use std::time::Duration;

pub const SCORING: &str = "A group of tests gives its points only if every test in it is solved.";

/// The texts are plain paragraphs with `$math$` in them, which LaTeX and Markdown take as they are.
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

/// Both as they stand in a file.
pub struct Sample {
    pub input: String,
    pub answer: String,
}

impl Statement {
    pub fn new(problem: &dyn Problem, max_n: usize, time_limit: Duration) -> Self {
        let facts = problem.facts();
        let Wording { task, list, output } = facts.wording;
        let (seconds, mib) = (time_limit.as_secs_f64(), facts.memory_limit_mib);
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
                number(max_n)
            ),
            output,
            samples: samples.collect(),
            groups: groups(facts, max_n),
            credit: credit(facts),
            link: facts.link,
        }
    }
}

fn groups(facts: &Facts, max_n: usize) -> Vec<[String; 3]> {
    let mut rows = vec![["Group", "Points", "Limit"].map(String::from)];
    for (index, group) in facts.groups.iter().enumerate() {
        let limit = match group.limit {
            Limit::Length(most) => format!(r"$N \le {}$", number(most.min(max_n))),
            Limit::Value(most) => format!(r"$a_i \le {}$", number(most as usize)),
            Limit::Valley => "The times fall, then rise; either part may be empty".into(),
            Limit::None => "No further limit".into(),
        };
        rows.push([(index + 1).to_string(), group.points.to_string(), limit]);
    }
    rows
}

fn credit(facts: &Facts) -> String {
    let sentences = [
        ("The problem comes from", Some(facts.origin)),
        ("Its author is", facts.author),
        ("Its rights owner is", facts.rights_owner),
        ("It is shared under", facts.license),
        ("This wording is from", Some("upruns")),
    ];
    let known = sentences.map(|(opening, name)| Some(format!("{opening} {}.", name?)));
    Vec::from_iter(known.into_iter().flatten()).join(" ")
}

/// As math, with thin spaces between the thousands.
fn number(value: usize) -> String {
    grouped(value).replace(',', r"\,")
}
