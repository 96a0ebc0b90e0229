//! A shell command that shows a failure again.

use crate::judge::failure::Failure;
use crate::judge::suite::Origin;
use crate::judge::{Problem, format};
use crate::program::Description;
use crate::shell;
use std::path::Path;

/// An input of up to this many bytes can be spelt out in a command of a few lines.
const SPELT_BYTES: usize = 300;

/// Feeds the program the shrunk input, if that is short or `saved`, and otherwise the generated
/// input that it was shrunk from.
pub fn replay(
    problem: &'static dyn Problem,
    program: &Description,
    failure: &Failure,
    saved: Option<&Path>,
) -> String {
    let run = &program.run_command;
    let values = &failure.attempt.values;
    let spelt = shell::echo(values.len(), &format::spaced(values));
    let feed = match (saved, failure.generated.origin) {
        (Some(path), _) => format!("{run} < {}", shell::quoted(path)),
        (None, Origin::Shape(shape, seed)) if spelt.len() > SPELT_BYTES => {
            let (problem, shape, n) = (
                problem.facts().name,
                shape.name,
                failure.generated.values.len(),
            );
            format!("upruns generate {problem} --shape {shape} -n {n} --seed {seed} | {run}")
        }
        (None, _) => format!("{spelt} | {run}"),
    };
    match &program.build_command {
        Some(build) => format!("{build} && {feed}"),
        None => feed,
    }
}
