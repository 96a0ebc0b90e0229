//! The layout that Hydro's importer reads. Hydro compares line by line, so it needs no validator.

use crate::package::cases::{Test, TestGroup};
use crate::package::files::Files;
use crate::package::model::Package;
use std::time::Duration;
use upruns_core::statement::{self, Sample};

/// The most that all tests' time limits may add up to. Above it, a default installation cancels
/// the submission.
const TOTAL_TIME_LIMIT: Duration = Duration::from_secs(60);

/// Hydro multiplies the limits by this for Java and Kotlin, before it adds them up.
const JAVA_FACTOR: u32 = 2;

pub fn files(package: &Package) -> Files {
    let facts = package.facts;
    let mut files = Files::default();
    files.add("problem.yaml", format!("title: {}\n", facts.title));
    // Hydro shows blocks with these names side by side.
    let markdown = statement::markdown(&package.statement(), |number, Sample { input, answer }| {
        format!("```input{number}\n{input}```\n\n```output{number}\n{answer}```")
    });
    files.add("problem.md", markdown);
    for test in package.tests() {
        files.add_test(&format!("testdata/{}", test.number), "out", test);
    }

    let mut config = format!(
        "type: default\ntime: {}ms\nmemory: {}m\nsubtasks:\n",
        package.time_limit.as_millis(),
        facts.memory_limit_mib
    );
    for group in &package.groups {
        config += &format!(
            "  - id: {}\n    score: {}\n    type: min\n    if: {:?}\n    cases:\n",
            group.number, group.scoring.points, group.within
        );
        for test in group.own_tests() {
            let Test { number, name, .. } = test;
            config += &format!("      - {{input: {number}.in, output: {number}.out}} # {name}\n");
        }
    }
    files.add("testdata/config.yaml", config);
    files
}

/// A warning, if the time limit is too long for a default installation.
pub fn note(package: &Package) -> Option<String> {
    let tests = package.groups.iter().flat_map(TestGroup::own_tests).count();
    let total = package.time_limit * tests as u32;
    let total_for_java = total * JAVA_FACTOR;
    let cancelled = if total > TOTAL_TIME_LIMIT {
        "every submission"
    } else if total_for_java > TOTAL_TIME_LIMIT {
        "Java and Kotlin submissions, which get twice the time"
    } else {
        return None;
    };
    Some(format!(
        "a default Hydro allows {} s for all {tests} tests together, so at this time limit it \
         cancels {cancelled}; set its judge's total_time_limit to {} or more",
        TOTAL_TIME_LIMIT.as_secs(),
        total_for_java.as_millis().div_ceil(1000)
    ))
}
