#![doc = include_str!("../README.md")]
#![forbid(unsafe_code)]

pub mod queue;
pub mod runs;
