//! A shell command that shows a failure again.

use crate::judge::failure::Failure;
use crate::judge::suite::Origin;
use crate::judge::{Problem, format};
use crate::program::Description;
use crate::shell;
use std::path::Path;

/// An input of up to this many bytes can be spelt out in a command of a few lines.
const SPELT_BYTES: usize = 300;

/// A command that builds the program and feeds it the failing input. If that is neither `saved` nor
/// short, the command generates the input that it was shrunk from.
pub fn replay(
    problem: &'static dyn Problem,
    program: &Description,
    failure: &Failure,
    saved: Option<&Path>,
) -> String {
    let run = &program.run_command;
    let fed = match saved {
        Some(path) => format!("{run} < {}", shell::quoted(path)),
        None => format!("{} | {run}", input_command(problem, failure)),
    };
    match &program.build_command {
        Some(build) => format!("{build} && {fed}"),
        None => fed,
    }
}

/// A command that prints an input on which the program fails.
fn input_command(problem: &'static dyn Problem, failure: &Failure) -> String {
    let values = &failure.attempt.values;
    let echo = shell::echo(values.len(), &format::spaced(values));
    match failure.generated.origin {
        Origin::Shape(shape, seed) if echo.len() > SPELT_BYTES => format!(
            "upruns generate {} --shape {} -n {} --seed {seed}",
            problem.facts().name,
            shape.name,
            failure.generated.values.len()
        ),
        _ => echo,
    }
}
