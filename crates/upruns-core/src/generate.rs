//! What `generate` prints: an input of a named shape, or the list of the shapes.

use crate::judge::{Problem, format};
use anyhow::{Result, bail};
use upruns_text::escaped;

/// An input in the contest's format, with `n` values or else the most that the contest allows.
/// The same arguments give the same bytes in every release.
pub fn input(problem: &dyn Problem, shape: &str, n: Option<usize>, seed: u64) -> Result<String> {
    let facts = problem.facts();
    let Some(shape) = problem.shape(shape) else {
        let names: Vec<&str> = problem.shapes().iter().map(|shape| shape.name).collect();
        bail!(
            "{} has no shape `{}`; its shapes are {}",
            facts.name,
            escaped(shape),
            names.join(", ")
        );
    };
    let values = shape.values(n.unwrap_or(facts.max_n), seed);
    Ok(format::input(&values))
}

/// A line for each shape, with its name and its description.
pub fn list_shapes(problem: &dyn Problem) -> String {
    let mut text = String::new();
    for shape in problem.shapes() {
        text += &format!("{:16}{}\n", shape.name, shape.description);
    }
    text
}
