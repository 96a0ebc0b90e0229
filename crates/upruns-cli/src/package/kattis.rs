//! The Kattis problem package format, in two editions.

use super::programs::{self, Submission};
use super::{Package, Tree};
use crate::judge::facts::Group;
use crate::judge::{Problem, Verdict};
use crate::statement::{self, Statement};

/// The output limit that judges assume, in MiB.
const USUAL_OUTPUT_LIMIT: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Edition {
    Legacy,
    /// Pass or fail, since BAPCtools, the tool that reads this edition, refuses scoring problems.
    Of2025,
}
use Edition::{Legacy, Of2025};

pub fn tree(package: &Package, edition: Edition) -> Tree {
    let (statement_folder, validator_folder, settings_file) = match edition {
        Legacy => (
            "problem_statement",
            "output_validators/lines",
            "testdata.yaml",
        ),
        Of2025 => ("statement", "output_validator", "test_group.yaml"),
    };
    let mut tree = Tree::default();
    tree.add("problem.yaml", metadata(package, edition));
    tree.add(
        format!("{statement_folder}/problem.en.tex"),
        statement::latex(
            &Statement::new(
                package.problem,
                package.max_n,
                package.problem.facts().time_limit,
            ),
            edition == Legacy,
        ),
    );

    tree.add(
        "input_validators/limits/validate_input.cpp",
        programs::INPUT_VALIDATOR,
    );
    tree.add(
        "input_validators/limits/bounds.h",
        programs::bounds(package),
    );
    if package.problem.facts().has_lines {
        tree.add(
            format!("{validator_folder}/validate_output.cpp"),
            programs::OUTPUT_VALIDATOR,
        );
    }
    for submission in programs::submissions(package) {
        let folder = folder(&submission, edition);
        tree.add(
            format!("submissions/{folder}/{}", submission.file_name),
            submission.source,
        );
    }

    let mut settings = |folder: &str, text| tree.add(format!("{folder}/{settings_file}"), text);
    if edition == Legacy {
        settings("data", scored(100, "ignore_sample"));
        settings(
            "data/sample",
            scored(0, "first_error") + "accept_score: 0\n",
        );
        settings(
            "data/secret",
            scored(100, "first_error accept_if_any_accepted"),
        );
    }
    for group in &package.groups {
        let folder = format!("data/secret/{}", group.name());
        settings(&folder, group_settings(group.scoring, edition));
    }
    if edition == Of2025 {
        let (path, text) = for_bapctools(package.problem);
        tree.add(path, text);
    }

    for (number, sample) in (1..).zip(&package.samples) {
        tree.add_case(
            &format!("data/sample/{number}"),
            "ans",
            package.problem,
            &sample.values,
        );
    }
    for group in &package.groups {
        for test in &group.tests {
            let name = format!("data/secret/{}/{}", group.name(), test.name());
            tree.add_case(&name, "ans", package.problem, &test.case.values);
        }
    }
    tree
}

fn metadata(package: &Package, edition: Edition) -> String {
    let facts = package.problem.facts();
    let mut lines = match edition {
        Legacy => vec!["type: scoring".into()],
        Of2025 => vec![
            "problem_format_version: 2025-09".into(),
            "type: pass-fail".into(),
        ],
    };
    lines.push(format!("name: {}", facts.title));
    lines.push(format!("uuid: {}", uuid(package)));
    let author_key = if edition == Legacy {
        "author"
    } else {
        "credits"
    };
    lines.extend(facts.author.map(|author| format!("{author_key}: {author}")));
    lines.push(format!("source: {}", facts.origin));
    lines.push(format!(
        "license: {}",
        facts.license.unwrap_or("unknown").to_lowercase()
    ));

    // A value and its space take at most 8 bytes, and problemtools wants twice the room.
    let output_limit = (2 * 8 * package.max_n)
        .div_ceil(1 << 20)
        .max(USUAL_OUTPUT_LIMIT);
    lines.push(format!(
        "limits:\n  memory: {}\n  output: {output_limit}",
        facts.memory_limit_mib
    ));
    match edition {
        // This edition has no time limit: the judge derives one from the accepted submissions.
        Legacy => {
            lines.push("grading:\n  show_test_data_groups: true".into());
            lines.extend(
                package
                    .problem
                    .facts()
                    .has_lines
                    .then(|| "validation: custom".into()),
            );
        }
        Of2025 => lines.push(format!(
            "  time_limit: {:.1}",
            facts.time_limit.as_secs_f64()
        )),
    }
    lines.join("\n") + "\n"
}

/// The same for every export of a problem, but another size makes another problem.
fn uuid(package: &Package) -> String {
    let prefix = package.problem.facts().uuid_prefix;
    format!("{prefix}-{:012x}", package.max_n)
}

fn folder(submission: &Submission, edition: Edition) -> &'static str {
    match submission.verdict {
        Verdict::Accepted => "accepted",
        _ if edition == Legacy && submission.score > 0 => "partially_accepted",
        Verdict::TimeLimit => "time_limit_exceeded",
        Verdict::WrongAnswer | Verdict::OutputLimit => "wrong_answer",
        Verdict::RuntimeError | Verdict::MemoryLimit => "run_time_error",
    }
}

/// Legacy settings for a folder whose parts are all judged.
fn scored(points: u32, flags: &str) -> String {
    format!("on_reject: continue\nrange: 0 {points}\ngrader_flags: {flags}\n")
}

fn group_settings(Group { points, limit }: Group, edition: Edition) -> String {
    let argument = programs::validator_argument(limit).unwrap_or_default();
    match edition {
        Legacy => format!(
            "on_reject: break\nrange: 0 {points}\ngrader_flags: min\naccept_score: {points}\n\
             input_validator_flags: '{argument}'\n"
        ),
        Of2025 => format!(
            "# To score by groups, set `type: scoring` in problem.yaml and uncomment this:\n\
             # max_score: {points}\ninput_validator_args: [{argument}]\n"
        ),
    }
}

/// The file without which `bt validate` objects. The format itself asks for neither.
fn for_bapctools(problem: &'static dyn Problem) -> (&'static str, &'static str) {
    match problem.facts().answer_validator {
        // With the default output validator, it wants something else to check the answer files.
        Some(validator) => ("answer_validators/queue.ctd", validator),
        // Or else it expects an answer with its line breaks moved to pass.
        None => (
            "data/test_group.yaml",
            "output_validator_args: [space_change_sensitive]\n",
        ),
    }
}
