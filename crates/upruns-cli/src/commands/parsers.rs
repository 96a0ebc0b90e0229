//! Parsers for the values of options that several verbs take.

use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};
use std::time::Duration;
use upruns_core::judge::Problem;
use upruns_core::problems;
use upruns_core::program::Language;

/// A hundred million values take a few GB to make, and far longer than any contest allows to read.
const LONGEST: u64 = 100_000_000;

/// Parses a problem's name.
pub fn problem() -> impl TypedValueParser<Value = &'static dyn Problem> {
    let names = problems::ALL.map(|problem| problem.facts().name);
    PossibleValuesParser::new(names)
        .map(|name| problems::named(&name).expect("clap allows only these names"))
}

/// Parses the name of a language that has a plain solution.
pub fn language() -> impl TypedValueParser<Value = Language> {
    let names = [
        PossibleValue::new("rust"),
        PossibleValue::new("cpp").alias("c++"),
        PossibleValue::new("python"),
        PossibleValue::new("java"),
    ];
    PossibleValuesParser::new(names).map(|name| match name.to_ascii_lowercase().as_str() {
        "rust" => Language::Rust,
        "python" => Language::Python,
        "java" => Language::Java,
        _ => Language::Cpp,
    })
}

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
