//! The layout that Hydro's importer reads. Hydro compares line by line, so it needs no validator.

use crate::package::files::Files;
use crate::package::model::Package;
use std::time::Duration;
use upruns_core::statement::{self, Sample};

/// A default installation cancels a submission if its tests' time limits add up to more.
const TOTAL_TIME_LIMIT: Duration = Duration::from_secs(60);

/// By how much it multiplies the limits for Java and Kotlin, before it adds them up.
const JAVA_FACTOR: u32 = 2;

pub fn files(package: &Package) -> Files {
    let (facts, mut files) = (package.facts, Files::default());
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
            let (number, name) = (test.number, &test.name);
            config += &format!("      - {{input: {number}.in, output: {number}.out}} # {name}\n");
        }
    }
    files.add("testdata/config.yaml", config);
    files
}

/// Says so if the time limit is too long for a default installation.
pub fn note(package: &Package) -> Option<String> {
    let tests = package.groups.iter().flat_map(|it| it.own_tests()).count();
    let total = package.time_limit * tests as u32;
    let for_java = total * JAVA_FACTOR;
    let cancelled = match total > TOTAL_TIME_LIMIT {
        true => "every submission",
        false => "Java and Kotlin submissions, which get twice the time",
    };
    (for_java > TOTAL_TIME_LIMIT).then(|| {
        format!(
            "a default Hydro allows {} s for all {tests} tests together, so at this time limit it \
             cancels {cancelled}; set its judge's total_time_limit to {} or more",
            TOTAL_TIME_LIMIT.as_secs(),
            for_java.as_millis().div_ceil(1000)
        )
    })
}
