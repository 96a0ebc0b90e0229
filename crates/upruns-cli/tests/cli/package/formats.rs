//! Each format, read as its judge reads it.

use super::{Files, list, package, yaml};
use crate::upruns;
use snapbox::{assert_data_eq, file};
use std::collections::BTreeSet;
use yaml_rust2::Yaml;

/// Each problem with its groups' points.
const PROBLEMS: [(&str, [i64; 5]); 2] = [
    ("dictator", [15, 30, 10, 14, 31]),
    ("meow", [11, 16, 22, 17, 34]),
];

const FORMATS: [&str; 7] = [
    "kattis",
    "kattis-2025",
    "hydro",
    "domjudge",
    "dmoj",
    "luogu",
    "plain",
];

/// Inputs, each with its answer.
type Tests = BTreeSet<(String, String)>;

/// Each group's points, and the tests that a program must pass for them.
type Groups = Vec<(i64, Tests)>;

/// At a size past every group's own limit, so that no two tests fall together.
fn files(problem: &str, format: &str) -> Files {
    package(
        &format!("{problem} --format {format} --max-n 5500"),
        "p.zip",
    )
    .0
}

/// The tests whose paths start with `prefix`.
fn tests(files: &Files, prefix: &str) -> Tests {
    let stems = files.keys().filter_map(|name| name.strip_suffix(".in"));
    let test = |stem| {
        let file = |extension| files.get(&format!("{stem}.{extension}")).cloned();
        (file("in").unwrap(), file("ans").or(file("out")).unwrap())
    };
    stems
        .filter(|it| it.starts_with(prefix))
        .map(test)
        .collect()
}

fn kattis_groups(files: &Files) -> Groups {
    let group = |number| {
        let folder = format!("p/data/secret/group{number}/");
        let settings = yaml(&files[&format!("{folder}testdata.yaml")]);
        (
            settings["accept_score"].as_i64().unwrap(),
            tests(files, &folder),
        )
    };
    (1..=5).map(group).collect()
}

/// Hydro and DMOJ list the groups alike, under keys of their own.
fn listed_groups(files: &Files, folder: &str, list: &Yaml, keys: [&str; 5]) -> Groups {
    let [points, needs, cases, input, output] = keys;
    let file = |name: &Yaml| files[&format!("{folder}{}", name.as_str().unwrap())].clone();
    let mut groups = Groups::new();
    for group in list.as_vec().unwrap() {
        let cases = group[cases].as_vec().unwrap().iter();
        let mut tests = Tests::from_iter(cases.map(|it| (file(&it[input]), file(&it[output]))));
        for number in group[needs].as_vec().unwrap() {
            tests.extend(groups[number.as_i64().unwrap() as usize - 1].1.clone());
        }
        groups.push((group[points].as_i64().unwrap(), tests));
    }
    groups
}

fn hydro_groups(files: &Files) -> Groups {
    let config = yaml(&files["p/testdata/config.yaml"]);
    let keys = ["score", "if", "cases", "input", "output"];
    listed_groups(files, "p/testdata/", &config["subtasks"], keys)
}

fn dmoj_groups(files: &Files) -> Groups {
    let keys = ["points", "dependencies", "batched", "in", "out"];
    listed_groups(files, "", &yaml(&files["init.yml"])["test_cases"], keys)
}

fn luogu_groups(files: &Files) -> Groups {
    let mut groups = vec![(i64::MAX, Tests::new()); 5];
    for (name, settings) in yaml(&files["config.yml"]).as_hash().unwrap() {
        let (points, members) = &mut groups[settings["subtaskId"].as_i64().unwrap() as usize - 1];
        *points = settings["score"].as_i64().unwrap().min(*points);
        members.extend(tests(files, name.as_str().unwrap().trim_end_matches(".in")));
    }
    groups
}

fn plain_groups(files: &Files) -> Groups {
    let mut groups = vec![(0, Tests::new()); 5];
    for row in csv::Reader::from_reader(files["groups.csv"].as_bytes()).deserialize() {
        let (group, points, test): (usize, i64, String) = row.unwrap();
        groups[group - 1].0 = points;
        groups[group - 1].1.extend(tests(files, &test));
    }
    groups
}

/// The limit of each scoring group, as the contests state it.
fn is_within(problem: &str, group: usize, values: &[i64]) -> bool {
    let (n, largest) = (values.len(), *values.iter().max().unwrap());
    let has_peak = values
        .windows(3)
        .any(|three| three[0] < three[1] && three[1] > three[2]);
    match problem {
        "dictator" => [n <= 100, n <= 5_000, largest <= 2, largest <= 10, true][group],
        _ => [n <= 3, n <= 16, n <= 2_000, !has_peak, true][group],
    }
}

#[test]
fn every_format_has_the_same_right_tests_in_the_same_groups() {
    for (problem, points) in PROBLEMS {
        let [kattis, kattis_2025, hydro, domjudge, dmoj, luogu, plain] =
            FORMATS.map(|format| files(problem, format));
        let groups = kattis_groups(&kattis);
        assert_eq!(Vec::from_iter(groups.iter().map(|group| group.0)), points);
        assert!(hydro_groups(&hydro) == groups);
        assert!(dmoj_groups(&dmoj) == groups);
        assert!(luogu_groups(&luogu) == groups);
        assert!(plain_groups(&plain) == groups);
        for (group, (_, tests)) in groups.iter().enumerate() {
            assert!(
                tests
                    .iter()
                    .all(|it| is_within(problem, group, &list(&it.0)))
            );
        }
        assert!(groups[0].1.is_subset(&groups[1].1));

        let all = &groups[4].1;
        assert!(tests(&kattis_2025, "p/data/secret/") == *all);
        assert!(tests(&domjudge, "data/secret/") == *all);
        assert!(tests(&plain, "") == *all && plain.len() == 2 * all.len() + 1);
        for (input, answer) in all.union(&tests(&kattis, "p/data/sample/")) {
            let run = |verb| upruns(&format!("{verb} {problem}")).stdin(input.as_str());
            run("validate").assert().success();
            assert!(run("solve").output().unwrap().stdout == answer.as_bytes());
        }
    }
}

#[test]
fn the_layouts() {
    let mut layouts = String::new();
    for format in FORMATS {
        for (problem, _) in PROBLEMS {
            layouts += &format!("== {problem} {format}\n");
            for (name, text) in files(problem, format) {
                let is_allowed = |c: char| c.is_ascii_alphanumeric() || "/_.-".contains(c);
                assert!(name.chars().all(is_allowed), "{name}");
                assert!(text.ends_with('\n') && !text.contains('\r'), "{name}");
                match name.rsplit('.').next().unwrap() {
                    "in" | "ans" | "out" => continue,
                    "yaml" | "yml" => assert!(yaml(&text).is_hash(), "{name}"),
                    _ => {}
                }
                layouts += &format!("{name}\n");
            }
        }
    }
    assert_data_eq!(layouts, file!["../snapshots/package-layouts.txt"]);
}

#[test]
fn hydro_has_time_for_java() {
    for (problem, _) in PROBLEMS {
        let files = files(problem, "hydro");
        assert!(files["p/problem.md"].contains("```input1\n"));
        let config = yaml(&files["p/testdata/config.yaml"]);
        let limits = [config["time"].as_str(), config["memory"].as_str()];
        assert_eq!(limits, [Some("1000ms"), Some("256m")]);
        let subtasks = config["subtasks"].as_vec().unwrap();
        assert!(subtasks.iter().all(|it| it["type"].as_str() == Some("min")));
        let cases = subtasks.iter().flat_map(|it| it["cases"].as_vec().unwrap());
        // Java gets 2 s a test, and a submission 60 s in all.
        assert!(2 * cases.count() <= 60);
    }
}

#[test]
fn luogu_gets_one_run_of_digits_a_name_and_settings_for_each_input() {
    let mut files = files("meow", "luogu");
    let config = yaml(&files.remove("config.yml").unwrap());
    assert_eq!(files.len(), 2 * config.as_hash().unwrap().len());
    for name in files.keys() {
        let (stem, _) = name.split_once('.').unwrap();
        assert!(stem.parse::<u32>().is_ok(), "{name}");
        let settings = &config[format!("{stem}.in").as_str()];
        let limits = ["timeLimit", "memoryLimit"].map(|key| settings[key].as_i64());
        assert_eq!(limits, [Some(1_000), Some(256 * 1024)]);
    }
}

#[test]
fn domjudge_gets_a_pass_or_fail_problem_with_its_validator_and_credits() {
    let files = files("dictator", "domjudge");
    let metadata = yaml(&files["problem.yaml"]);
    assert!(metadata["type"].is_badvalue());
    assert_eq!(metadata["validation"].as_str(), Some("custom"));
    let owner = metadata["rights_owner"].as_str();
    assert_eq!(owner, Some("Programmeringsolympiaden"));
    assert_eq!(files["domjudge-problem.ini"], "timelimit = 1\n");
    assert!(!files["problem.html"].contains("Scoring"));
}
