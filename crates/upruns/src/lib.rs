#![doc = include_str!("../README.md")]

#[macro_use]
mod machine;

pub mod queue;
pub mod runs;

mod decimal;
mod problems;
mod reader;
mod submission;

/// What the `upruns` command, the benchmarks and the fuzzer need. Not part of the API: it may
/// change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::machine::arena::{Arena, HUGE_PAGE};
    pub use crate::machine::{cores::Cores, isa::Isa, Machine};
    pub use crate::problems::{dictator, meow};
    pub use crate::queue::greedy::{choices, Choice};
    pub use crate::reader::fault::{Fault, ReadError};
    pub use crate::reader::{escape::escaped, place::Place, read_list, Input, Origin};

    pub mod submission {
        pub use crate::submission::{dictator, meow};
    }
}
