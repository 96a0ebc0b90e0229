//! The legacy Kattis format, which problemtools reads. It has no time limit: the judge derives one
//! from the accepted submissions.

use super::kattis_shared::{
    add_input_validator, add_output_validator, add_samples, input_validator_argument,
    legacy_credits, metadata,
};
use crate::package::files::Files;
use crate::package::model::Package;
use crate::package::submissions;
use std::collections::HashMap;
use upruns_core::program::Language;
use upruns_core::statement;

/// The time limit, as a multiple of the slowest accepted submission's time. That submission is in
/// Python, so at the usual 5 a quadratic program in C++ would come near to passing.
const TIME_MULTIPLIER: u32 = 2;

pub fn files(package: &Package) -> Files {
    let mut files = Files::default();
    let mut yaml = format!(
        "type: scoring\n{}{}  time_multiplier: {TIME_MULTIPLIER}\n\
         grading:\n  show_test_data_groups: true\n",
        legacy_credits(package),
        metadata(package)
    );
    if package.facts.has_lines {
        yaml += "validation: custom\n";
        add_output_validator(&mut files, "output_validators/lines");
    }
    files.add("problem.yaml", yaml);
    let statement = statement::latex(&package.statement(), true);
    files.add("problem_statement/problem.en.tex", statement);
    add_input_validator(&mut files, package);
    add_samples(&mut files, package);
    add_secret_tests(&mut files, package);
    add_scoring(&mut files, package);

    for submission in submissions::all(package) {
        // problemtools builds Java only with JDK 21 or later, and fails the package without one.
        if submission.language == Language::Java {
            continue;
        }
        let folder = match submission.points {
            1..100 => "partially_accepted",
            _ => submission.folder(),
        };
        submission.add_to(&mut files, folder);
    }
    files
}

/// Adds a folder of tests for each group. A test that an earlier group has too is a link to it.
fn add_secret_tests(files: &mut Files, package: &Package) {
    let mut originals = HashMap::new();
    for group in &package.groups {
        for test in group.all_tests() {
            let stem = format!("data/secret/{}/{}", group.name(), test.name);
            if let Some(original) = originals.get(&test.number) {
                files.add_link(format!("{stem}.in"), &format!("{original}.in"));
                files.add_link(format!("{stem}.ans"), &format!("{original}.ans"));
            } else {
                files.add_test(&stem, "ans", test);
                originals.insert(test.number, stem);
            }
        }
    }
}

/// Adds the `testdata.yaml` files, which say how the results add up to a score.
fn add_scoring(files: &mut Files, package: &Package) {
    let sum_of_parts = |points: u32, flags: &str| {
        format!("on_reject: continue\nrange: 0 {points}\ngrader_flags: {flags}\n")
    };
    files.add("data/testdata.yaml", sum_of_parts(100, "ignore_sample"));
    let sample = sum_of_parts(0, "first_error") + "accept_score: 0\n";
    files.add("data/sample/testdata.yaml", sample);
    let secret = sum_of_parts(100, "first_error accept_if_any_accepted");
    files.add("data/secret/testdata.yaml", secret);

    for group in &package.groups {
        let points = group.scoring.points;
        let argument = input_validator_argument(group.scoring.limit);
        let yaml = format!(
            "on_reject: break\nrange: 0 {points}\ngrader_flags: min\naccept_score: {points}\n\
             input_validator_flags: '{argument}'\n"
        );
        files.add(format!("data/secret/{}/testdata.yaml", group.name()), yaml);
    }
}
