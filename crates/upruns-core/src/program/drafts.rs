//! Drafts: many changed forms of one source, built cheaply so that `hint` can rule most of them
//! out. A draft never gets a verdict: one that seems right is built again as a judge would.

use super::run::{Limits, Run};
use anyhow::Result;

/// A changed form of a source.
#[derive(Clone, Debug)]
pub struct Draft {
    pub text: String,
    /// The same change as a patch, if it lies within a function.
    pub patch: Option<Patch>,
}

/// Statements that run in place of some neighbouring ones of the unchanged source. With these, one
/// program can hold many drafts, and choose among them when it starts.
#[derive(Clone, Debug)]
pub struct Patch {
    /// The byte at which each of the old statements starts.
    pub starts: Vec<usize>,
    /// If they declare something, they run to the end of their block, which is at this byte.
    pub scope_end: Option<usize>,
    pub text: String,
}

/// What a runner has built from some drafts.
pub trait Drafts: Send + Sync {
    /// Runs the drafts with these indices in turn. One that did not compile gives `None`.
    /// Of a run, only the exit, the time and standard output need be filled in.
    fn run(&self, indices: &[usize], input: &[u8], limits: Limits) -> Result<Vec<Option<Run>>>;
}
