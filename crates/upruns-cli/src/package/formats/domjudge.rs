//! What DOMjudge's importer reads: the legacy Kattis format with a ready-made statement and a time
//! limit. It is pass or fail, since a contest of that kind refuses a scoring problem.

use super::kattis_shared::{add_output_validator, add_samples, legacy_credits, metadata};
use crate::package::files::Files;
use crate::package::model::Package;
use crate::package::submissions;
use upruns_core::program::Language;
use upruns_core::statement;

pub fn files(package: &Package) -> Files {
    let mut files = Files::default();
    let mut yaml = legacy_credits(package) + &metadata(package);
    if package.facts.has_lines {
        yaml += "validation: custom\n";
        add_output_validator(&mut files, "output_validators/lines");
    }
    files.add("problem.yaml", yaml);
    // Without this the limit is silently 10 s.
    let seconds = package.seconds();
    files.add("domjudge-problem.ini", format!("timelimit = {seconds}\n"));
    files.add("problem.html", statement::html(&package.statement(), false));

    add_samples(&mut files, package);
    for test in package.tests() {
        files.add_test(&format!("data/secret/{}", test.name), "ans", test);
    }
    // Rust is off by default, and the importer warns of each file that it cannot submit.
    submissions::add_by_verdict(&mut files, package, &[Language::Rust]);
    files
}
