//! What the processor and the operating system offer: vector instructions, a second core and
//! huge pages.
#![allow(missing_docs)]

pub mod cores;
pub mod helper;
mod placement;
pub mod populate;
pub mod relay;

#[cfg(test)]
mod tests;

use self::cores::Cores;
use upruns_kernels::isa::Isa;

/// What a job runs on. Tests and benchmarks force each choice.
#[derive(Clone, Copy, Debug)]
pub struct Machine {
    /// The kernels.
    pub isa: Isa,
    /// The threads, or `None` to choose by the job's size.
    pub cores: Option<Cores>,
}

impl Machine {
    /// The fastest kernels, and a second core where it pays.
    pub fn detect() -> Machine {
        let isa = Isa::detect();
        Machine { isa, cores: None }
    }

    /// The threads for a step over about this many values.
    pub fn cores_for(self, values: usize) -> Cores {
        self.cores.unwrap_or_else(|| Cores::for_job(values))
    }
}
