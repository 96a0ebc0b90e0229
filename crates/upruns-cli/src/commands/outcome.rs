//! How a verb ends.

use crate::system::output;
use anyhow::{Context, Result};
use std::io::Write;

/// How a verb ended that could do its job.
pub enum Outcome {
    /// Done, or a positive verdict.
    Done,
    /// A negative verdict.
    Rejected,
}

/// Prints a verdict's report. The exit status tells the verdict even if the reader has gone.
pub fn print_report(report: &str, is_positive: bool) -> Result<Outcome> {
    let mut out = anstream::stdout();
    let printed = out.write_all(report.as_bytes()).and_then(|()| out.flush());
    match printed.context("cannot write to standard output") {
        Err(error) if !output::is_closed_pipe(&error) => Err(error),
        _ if is_positive => Ok(Outcome::Done),
        _ => Ok(Outcome::Rejected),
    }
}
