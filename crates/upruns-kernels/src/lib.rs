//! The tuned inner loops of `upruns`. Any release may change this API.
//!
//! Nothing here starts a thread or needs another crate, so that [`submission`] can bundle these
//! same files into a program for a judge.
#![allow(unsafe_code, missing_docs)]

// First, because a macro must stand before its uses.
#[macro_use]
pub mod isa;

pub mod arena;
pub mod decimal;
mod prefetch;
pub mod queue;
pub mod runs;
pub mod submission;

#[cfg(test)]
mod tests;
