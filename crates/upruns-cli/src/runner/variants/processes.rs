//! Variants of which each run is a process of its own.

use super::batch::Batch;
use crate::runner::build::Launch;
use anyhow::Result;
use upruns_core::program::{CHOICE, Group, Limits, Run, Variants, run_in_turn};

/// Variants, and how each is started. It finds its index in the variable [`CHOICE`].
pub struct Processes<'a> {
    batch: Batch<'a>,
    /// A variant that did not compile has none.
    launches: Vec<Option<Launch>>,
}

impl<'a> Processes<'a> {
    /// So many variants, of which those that compiled are in `programs`.
    pub fn new(
        batch: Batch<'a>,
        count: usize,
        programs: impl IntoIterator<Item = Group<Launch>>,
    ) -> Self {
        let mut launches = vec![None; count];
        for program in programs {
            for index in program.indices {
                launches[index] = Some(program.output.clone());
            }
        }
        Processes { batch, launches }
    }
}

impl Variants for Processes<'_> {
    fn run(&self, indices: &[usize], inputs: &[&[u8]], limits: Limits) -> Result<Vec<Vec<Run>>> {
        run_in_turn(indices, inputs, |index, input| {
            let Some(launch) = &self.launches[index] else {
                return Ok(None);
            };
            let mut command = launch.command();
            command.env(CHOICE, index.to_string());
            self.batch.start(command, input, limits).map(Some)
        })
    }
}
