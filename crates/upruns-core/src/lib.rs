//! All of upruns that needs no process, file, terminal, environment or clock. The command and the
//! web page are both built on it. Any release may change this API.
//!
//! The judge reaches the outside through one trait, [`program::Runner`].

#![allow(
    missing_docs,
    reason = "items are public for the two front ends, not as an API"
)]

pub mod generate;
pub mod input;
pub mod judge;
pub mod parallel;
pub mod problems;
pub mod program;
pub mod render;
pub mod repair;
pub mod report;
pub mod shell;
pub mod statement;
pub mod syntax;
