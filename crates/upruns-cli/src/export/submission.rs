//! The accepted solution, as one Rust file.

use crate::judge::Problem;
use upruns_kernels::submission;

pub fn source(problem: Problem) -> String {
    let facts = problem.facts();
    let author = facts
        .author
        .map(|author| format!(", by {author}"))
        .unwrap_or_default();
    let title = format!("{}, from {}{author}", facts.title, facts.origin);
    match problem {
        Problem::Dictator => submission::dictator(&title),
        Problem::Meow => submission::meow(&title),
    }
}
