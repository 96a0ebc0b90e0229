//! The 2025-09 Kattis format. It is pass or fail here, since BAPCtools, the tool that reads it,
//! refuses scoring problems.

use super::kattis_shared::{
    add_input_validator, add_output_validator, add_samples, input_validator_argument, metadata,
    optional,
};
use crate::package::cases::TestGroup;
use crate::package::files::Files;
use crate::package::model::Package;
use crate::package::submissions;
use upruns_core::statement;

pub fn files(package: &Package) -> Files {
    let facts = package.facts;
    let mut files = Files::default();
    files.add("problem.yaml", problem_yaml(package));
    let statement = statement::latex(&package.statement(), false);
    files.add("statement/problem.en.tex", statement);
    submissions::add_by_verdict(&mut files, package, &[]);

    add_input_validator(&mut files, package);
    if facts.has_lines {
        add_output_validator(&mut files, "output_validator");
        // Without this flag, `bt validate` expects an answer with its line breaks moved to pass.
        let yaml = "output_validator_args: [space_change_sensitive]\n";
        files.add("data/test_group.yaml", yaml);
    }
    // Without an output validator, `bt validate` wants something else to check the answer files.
    if let Some(validator) = facts.answer_validator {
        files.add("answer_validators/answer.ctd", validator);
    }

    add_samples(&mut files, package);
    for group in &package.groups {
        let folder = format!("data/secret/{}", group.name());
        files.add(format!("{folder}/test_group.yaml"), group_yaml(group));
        for test in group.new_tests() {
            files.add_test(&format!("{folder}/{}", test.name), "ans", test);
        }
    }
    files
}

fn problem_yaml(package: &Package) -> String {
    let facts = package.facts;
    let mut yaml = format!(
        "problem_format_version: 2025-09\ntype: pass-fail\n{}\
         source:\n  name: {}\n  url: {}\n{}  time_limit: {:?}\n",
        optional("credits", facts.author),
        facts.origin,
        facts.link,
        metadata(package),
        package.seconds(),
    );
    // The limit must be a multiple of the resolution, which is a second by default.
    if package.time_limit.subsec_millis() != 0 {
        yaml += "  time_resolution: 0.001\n";
    }
    yaml
}

fn group_yaml(group: &TestGroup) -> String {
    let within: Vec<String> = group
        .within
        .iter()
        .map(|number| format!("secret/group{number}"))
        .collect();
    format!(
        "input_validator_args: [{}]\n\
         # To score by groups, set `type: scoring` in problem.yaml and uncomment these:\n\
         # max_score: {}\n# require_pass: [{}]\n",
        input_validator_argument(group.scoring.limit),
        group.scoring.points,
        within.join(", ")
    )
}
