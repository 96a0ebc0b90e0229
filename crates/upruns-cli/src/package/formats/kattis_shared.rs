//! What both editions of the Kattis format, and DOMjudge's dialect of it, have in common.

use crate::package::files::Files;
use crate::package::model::Package;

/// The output limit that judges assume, in MiB.
const USUAL_OUTPUT_LIMIT: usize = 8;

pub fn add_samples(files: &mut Files, package: &Package) {
    for sample in &package.samples {
        files.add_test(&format!("data/sample/{}", sample.number), "ans", sample);
    }
}

/// The part of `problem.yaml` that every edition spells alike. It ends inside `limits`.
pub fn metadata(package: &Package) -> String {
    let (facts, max_n) = (package.facts, package.max_n);
    // The same for every export of a problem, but another size makes another problem.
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
    value.map_or_else(String::new, |value| format!("{key}: {value}\n"))
}
