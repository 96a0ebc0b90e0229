//! A problem's folder on a DMOJ judge. The statement and the limits belong to the site.

use crate::package::files::Files;
use crate::package::model::Package;
use crate::package::submissions;
use upruns_core::program::Language;
use upruns_core::statement::{self, Sample};

pub fn files(package: &Package) -> Files {
    let mut files = Files::default();
    for test in package.tests() {
        files.add_test(&format!("tests/{}", test.name), "out", test);
    }
    // This checker respects line breaks. So does `linecount`, but it gives points for single lines.
    let mut init = String::from("checker: standard\ntest_cases:\n");
    for group in &package.groups {
        let points = group.scoring.points;
        let within = &group.within;
        init += &format!("  - points: {points}\n    dependencies: {within:?}\n    batched:\n");
        for name in group.own_tests().map(|test| &test.name) {
            init += &format!("      - {{in: tests/{name}.in, out: tests/{name}.out}}\n");
        }
    }
    files.add("init.yml", init);
    // DMOJ builds Rust against crates that its administrator must have fetched, and its
    // sandbox keeps Debian's javac from the settings that it needs in /etc.
    submissions::add_by_verdict(&mut files, package, &[Language::Rust, Language::Java]);
    files.add("problem.md", markdown(package));
    files
}

/// The statement, to paste into the site, which takes math between tildes.
fn markdown(package: &Package) -> String {
    let text = statement::markdown(&package.statement(), |number, Sample { input, answer }| {
        format!("### Input {number}\n\n```\n{input}```\n\n### Output {number}\n\n```\n{answer}```")
    });
    text.replace('$', "~")
}

/// The settings that the package cannot hold.
pub fn note(package: &Package) -> String {
    format!(
        "DMOJ's site holds the limits: set {} s and {} KB there, and allow partial points",
        package.seconds(),
        package.facts.memory_limit_mib << 10
    )
}
