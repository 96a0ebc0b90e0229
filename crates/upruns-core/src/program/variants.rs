//! Variants: changed forms of one source, built together and cheaply so that `hint` can rule most
//! of them out. A variant never gets a verdict: one that seems right is built again as a judge would.

use super::run::{Exit, Limits, Run};
use anyhow::Result;
use std::collections::BTreeSet;
use std::time::Duration;

/// About what it takes to start a small program, watch it and clean up after it.
pub const PROCESS_START: Duration = Duration::from_millis(5);

/// What a variant is called in a compiler's messages, before its index.
const NAME: &str = "variant_";

/// How often the compiler is run for one batch. It reports errors in a few rounds: syntax, then
/// types, then flow. This leaves room for finding a few variants whose errors it puts down to other
/// lines.
const MOST_COMPILER_RUNS: usize = 12;

/// A changed form of a source.
#[derive(Clone, Debug)]
pub struct Variant {
    pub text: String,
    /// The same change as patches that do not overlap, if it lies within functions.
    pub patches: Option<Vec<Patch>>,
}

/// Statements that run in place of some neighbouring ones of the unchanged source. With these, one
/// program can hold many variants, and choose among them when it starts.
#[derive(Clone, Debug)]
pub struct Patch {
    /// The byte at which each of the old statements starts.
    pub starts: Vec<usize>,
    /// The byte after the last of them.
    pub end: usize,
    /// Whether they declare something. They then run to the end of their block.
    pub declares: bool,
    pub text: String,
}

/// What a runner has built from a batch of variants.
pub trait Variants: Send + Sync {
    /// Runs each of the variants at `indices` on `inputs` in turn, up to and with the first run
    /// that is out of time. A variant that did not compile has no runs.
    ///
    /// Of a run, only the exit, the time and standard output need be filled in.
    fn run(&self, indices: &[usize], inputs: &[&[u8]], limits: Limits) -> Result<Vec<Vec<Run>>>;

    /// About what a run on a few values takes. The search counts its work by this, so it must be a
    /// fixed figure and not a measured one.
    fn reckoned_start(&self) -> Duration {
        PROCESS_START
    }
}

/// [`Variants::run`], for a runner that starts one run at a time. `run` is given a variant's index
/// and an input, and gives `None` if that variant did not compile.
pub fn run_in_turn(
    indices: &[usize],
    inputs: &[&[u8]],
    run: impl Fn(usize, &[u8]) -> Result<Option<Run>>,
) -> Result<Vec<Vec<Run>>> {
    let runs_of = |&index: &usize| {
        let mut runs = Vec::new();
        for input in inputs {
            let Some(run) = run(index, input)? else {
                break;
            };
            let is_late = run.exit == Exit::OutOfTime;
            runs.push(run);
            if is_late {
                break;
            }
        }
        Ok(runs)
    };
    indices.iter().map(runs_of).collect()
}

/// What the variant with this index is called, as a file, a module or a package.
pub fn variant_name(index: usize) -> String {
    format!("{NAME}{index}")
}

/// Variants that a compiler took together, and what it made of them.
pub struct Group<Output> {
    pub indices: Vec<usize>,
    pub output: Output,
}

/// Compiles variants together, leaving out those that the errors name. If they name none, each half
/// is tried by itself. `compile` is given some variants, and its inner error is the compiler's
/// messages.
pub fn compile_together<Output>(
    indices: Vec<usize>,
    mut compile: impl FnMut(&[usize]) -> Result<Result<Output, String>>,
) -> Result<Vec<Group<Output>>> {
    let mut groups = Vec::new();
    let mut waiting = vec![indices];
    for _ in 0..MOST_COMPILER_RUNS {
        let Some(mut indices) = waiting.pop().filter(|it| !it.is_empty()) else {
            break;
        };
        let messages = match compile(&indices)? {
            Ok(output) => {
                groups.push(Group { indices, output });
                continue;
            }
            Err(messages) => messages,
        };
        let count = indices.len();
        let named = named_in(&messages);
        indices.retain(|index| !named.contains(index));
        if indices.is_empty() || count == 1 {
            continue;
        }
        if indices.len() == count {
            waiting.push(indices.split_off(count / 2));
        }
        waiting.push(indices);
    }
    Ok(groups)
}

/// The variants that a compiler's messages name as the place of something.
fn named_in(messages: &str) -> BTreeSet<usize> {
    let after_names = messages.split(NAME).skip(1);
    let numbers = after_names.filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next());
    numbers.filter_map(|number| number.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn variants_that_do_not_compile_are_left_out_whether_or_not_the_errors_name_them() {
        let groups = compile_together((0..8).collect(), |indices| {
            Ok(match (indices.contains(&2), indices.contains(&5)) {
                (true, _) => Err(format!("{}:1:3: error", variant_name(2))),
                (_, true) => Err("ld returned 1".to_owned()),
                _ => Ok(()),
            })
        });
        let compiled = groups.unwrap().into_iter().flat_map(|it| it.indices);
        assert_eq!(Vec::from_iter(compiled), [0, 1, 3, 4, 6, 7]);
    }
}
