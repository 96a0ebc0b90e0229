//! What the verbs that judge have in common.

use super::Outcome;
use crate::output;
use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use std::io::Write;

/// A hundred million values take a few GB to make, and far longer than any contest allows to read.
const LONGEST: u64 = 100_000_000;

/// Parses a number of values.
pub fn length() -> RangedU64ValueParser<usize> {
    (1..=LONGEST).into()
}

/// Prints a verdict's report. The exit status tells the verdict even if the reader has gone.
pub fn pronounce(report: &str, is_positive: bool) -> Result<Outcome> {
    let mut out = anstream::stdout();
    let printed = out.write_all(report.as_bytes()).and_then(|()| out.flush());
    match printed.context("cannot write to standard output") {
        Err(error) if !output::is_closed_pipe(&error) => Err(error),
        _ if is_positive => Ok(Outcome::Done),
        _ => Ok(Outcome::Rejected),
    }
}
