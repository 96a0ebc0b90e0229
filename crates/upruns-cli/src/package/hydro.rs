//! The layout that Hydro's importer reads. Hydro compares line by line, so it needs no validator.

use super::{Package, Tree};
use crate::statement::{self, Sample, Statement};

pub fn tree(package: &Package) -> Tree {
    let facts = package.problem.facts();
    let mut tree = Tree::default();
    tree.add("problem.yaml", format!("title: {}\n", facts.title));
    let statement = Statement::new(package.problem, package.max_n, facts.time_limit);
    // Hydro shows blocks with these names side by side.
    let markdown = statement::markdown(&statement, |number, Sample { input, answer }| {
        format!("```input{number}\n{input}```\n\n```output{number}\n{answer}```")
    });
    tree.add("problem.md", markdown);

    let mut config = format!(
        "type: default\ntime: {}ms\nmemory: {}m\nsubtasks:\n",
        facts.time_limit.as_millis(),
        facts.memory_limit_mib
    );
    for group in &package.groups {
        let (id, score) = (group.number, group.scoring.points);
        config += &format!("  - id: {id}\n    score: {score}\n    type: min\n    cases:\n");
        for test in &group.tests {
            let (number, name) = (test.number, test.case.name());
            config +=
                &format!("      - input: {number}.in # {name}\n        output: {number}.out\n");
            tree.add_case(
                &format!("testdata/{number}"),
                "out",
                package.problem,
                &test.case.values,
            );
        }
    }
    tree.add("testdata/config.yaml", config);
    tree
}
