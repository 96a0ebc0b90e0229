//! Parsers for the values of options that several verbs take.

use clap::builder::RangedU64ValueParser;
use std::time::Duration;

/// A hundred million values take a few GB to make, and far longer than any contest allows to read.
const LONGEST: u64 = 100_000_000;

/// Parses a number of values.
pub fn length() -> RangedU64ValueParser<usize> {
    (1..=LONGEST).into()
}

/// Parses a time limit.
pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds @ 0.001..=86_400.0) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("expected a number of seconds from 0.001 to 86400"),
    }
}
