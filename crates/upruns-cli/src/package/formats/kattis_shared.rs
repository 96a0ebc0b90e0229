//! What both editions of the Kattis format, and DOMjudge's dialect of it, have in common:
//! the samples, most of `problem.yaml`, and the validators.

use crate::package::files::Files;
use crate::package::model::Package;
use upruns_core::judge::facts::Limit;

/// The output limit that judges assume, in MiB.
const USUAL_OUTPUT_LIMIT: usize = 8;

pub fn add_samples(files: &mut Files, package: &Package) {
    for sample in &package.samples {
        files.add_test(&format!("data/sample/{}", sample.number), "ans", sample);
    }
}

/// The part of `problem.yaml` that every edition spells alike. It ends inside `limits`.
pub fn metadata(package: &Package) -> String {
    let facts = package.facts;
    let max_n = package.max_n;
    // Every export of a problem has the same UUID, unless its largest N differs.
    let uuid = format!("{}-{max_n:012x}", facts.uuid_prefix);
    let license = facts.license.unwrap_or("unknown").to_lowercase();
    // A value and its space take at most 8 bytes, and problemtools wants twice the room.
    let output = (2 * 8 * max_n).div_ceil(1 << 20).max(USUAL_OUTPUT_LIMIT);
    format!(
        "name: {}\nuuid: {uuid}\nlicense: {license}\n{}\
         limits:\n  memory: {}\n  output: {output}\n",
        facts.title,
        optional("rights_owner", facts.rights_owner),
        facts.memory_limit_mib
    )
}

/// The credits in the legacy edition's `problem.yaml`.
pub fn legacy_credits(package: &Package) -> String {
    let facts = package.facts;
    optional("author", facts.author)
        + &format!("source: {}\nsource_url: {}\n", facts.origin, facts.link)
}

/// A line of YAML, if there is a value.
pub fn optional(key: &str, value: Option<&str>) -> String {
    match value {
        Some(value) => format!("{key}: {value}\n"),
        None => String::new(),
    }
}

/// Adds the input validator, with a header that gives it the problem's limits.
pub fn add_input_validator(files: &mut Files, package: &Package) {
    let max_n = package.max_n;
    let max_value = package.facts.values.largest(max_n);
    let is_permutation = !package.facts.values.can_tie();
    let bounds = format!(
        "constexpr long long MAX_N = {max_n};\n\
         constexpr long long MAX_VALUE = {max_value};\n\
         constexpr bool IS_PERMUTATION = {is_permutation};\n"
    );
    let source = include_str!("../assets/validate_input.cpp");
    files.add("input_validators/limits/bounds.h", bounds);
    files.add("input_validators/limits/validate_input.cpp", source);
}

/// The argument that makes the input validator hold a group to its limit.
pub fn input_validator_argument(limit: Limit) -> String {
    match limit {
        Limit::Length(most) => format!("max_n={most}"),
        Limit::Value(most) => format!("max_value={most}"),
        Limit::Valley => "valley".into(),
        Limit::None => String::new(),
    }
}

/// Adds the output validator for an answer whose line breaks matter. The default one ignores them.
pub fn add_output_validator(files: &mut Files, folder: &str) {
    let source = include_str!("../assets/validate_output.cpp");
    files.add(format!("{folder}/validate_output.cpp"), source);
}
