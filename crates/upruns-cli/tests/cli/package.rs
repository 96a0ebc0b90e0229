//! The real judges' tools are run by `.ci/packages`. These tests need only Rust.

use crate::upruns;
use snapbox::{assert_data_eq, file};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use yaml_rust2::{Yaml, YamlLoader};

type Files = BTreeMap<String, String>;

/// Each problem with its groups' points.
const PROBLEMS: [(&str, [i64; 5]); 2] = [
    ("dictator", [15, 30, 10, 14, 31]),
    ("meow", [11, 16, 22, 17, 34]),
];

/// Packages into a new folder under `name`, and returns the files and the printed table.
fn package(arguments: &str, name: &str) -> (Files, String) {
    let folder = tempfile::tempdir().unwrap();
    let run = upruns(&format!("package {arguments} -o {name}")).current_dir(&folder);
    let table = run.assert().success().get_output().stdout.clone();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    let path = folder.path().join(name);
    let files = if path.is_dir() {
        in_folder(&path, name)
    } else {
        in_zip(&path)
    };
    (files, String::from_utf8(table).unwrap())
}

fn in_folder(path: &Path, name: &str) -> Files {
    let Ok(entries) = fs::read_dir(path) else {
        return Files::from([(name.to_owned(), fs::read_to_string(path).unwrap())]);
    };
    let inside = |entry: fs::DirEntry| {
        in_folder(
            &entry.path(),
            &format!("{name}/{}", entry.file_name().display()),
        )
    };
    entries.map(Result::unwrap).flat_map(inside).collect()
}

fn in_zip(path: &Path) -> Files {
    let folder = tempfile::tempdir().unwrap();
    zip::ZipArchive::new(File::open(path).unwrap())
        .unwrap()
        .extract(&folder)
        .unwrap();
    let files = in_folder(folder.path(), "").into_iter();
    files
        .map(|(name, text)| (name[1..].to_owned(), text))
        .collect()
}

fn yaml(text: &str) -> Yaml {
    YamlLoader::load_from_str(text).unwrap().remove(0)
}

fn list(input: &str) -> Vec<i64> {
    input
        .split_whitespace()
        .skip(1)
        .map(|word| word.parse().unwrap())
        .collect()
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
fn every_dictator_mistake_loses_points() {
    assert_data_eq!(
        package("dictator --format kattis", "p").1,
        file!["snapshots/package-dictator-mistakes.txt"]
    );
}

#[test]
fn every_meow_mistake_loses_points() {
    assert_data_eq!(
        package("meow --format kattis", "p").1,
        file!["snapshots/package-meow-mistakes.txt"]
    );
}

/// Everything but the tests' own files.
fn layout(arguments: &str) -> String {
    let names = package(arguments, "p").0.into_keys();
    let names = names.filter(|name| !name.ends_with(".in") && !name.ends_with(".ans"));
    names.map(|name| name + "\n").collect()
}

#[test]
fn the_legacy_layout() {
    assert_data_eq!(
        layout("dictator --format kattis --max-n 200"),
        file!["snapshots/package-legacy-layout.txt"]
    );
}

#[test]
fn the_2025_layout() {
    assert_data_eq!(
        layout("meow --format kattis-2025"),
        file!["snapshots/package-2025-layout.txt"]
    );
}

#[test]
fn kattis_files_obey_the_formats_general_rules() {
    for (problem, points) in PROBLEMS {
        for format in ["kattis", "kattis-2025"] {
            let (files, _) = package(&format!("{problem} --format {format} --max-n 5500"), "p");
            for (name, text) in &files {
                let is_allowed = |c: char| c.is_ascii_alphanumeric() || "/_.-".contains(c);
                assert!(name.chars().all(is_allowed), "{name}");
                assert!(text.ends_with('\n') && !text.contains('\r'), "{name}");
                if name.ends_with(".yaml") {
                    assert!(yaml(text).is_hash(), "{name}");
                }
                if let Some(case) = name.strip_suffix(".in") {
                    assert!(files.contains_key(&format!("{case}.ans")), "{name}");
                }
            }
            let settings = |group| files.get(&format!("p/data/secret/group{group}/testdata.yaml"));
            let scores =
                (1..=5).filter_map(|group| yaml(settings(group)?)["accept_score"].as_i64());
            let expected = if format == "kattis" { &points[..] } else { &[] };
            assert_eq!(scores.collect::<Vec<_>>(), expected);
        }
    }
}

#[test]
fn the_hydro_zip_obeys_hydros_rules_and_default_limits() {
    for (problem, points) in PROBLEMS {
        let (files, _) = package(&format!("{problem} --format hydro --max-n 5500"), "p.zip");
        assert!(yaml(&files["p/problem.yaml"])["title"].as_str().is_some());
        assert!(files["p/problem.md"].contains("```input1\n"));
        let config = yaml(&files["p/testdata/config.yaml"]);
        assert_eq!(
            (config["time"].as_str(), config["memory"].as_str()),
            (Some("1000ms"), Some("256m"))
        );

        let subtasks = config["subtasks"].as_vec().unwrap();
        let scores: Vec<i64> = subtasks
            .iter()
            .filter_map(|task| task["score"].as_i64())
            .collect();
        assert_eq!(scores, points);
        let mut cases = 0;
        for (group, subtask) in subtasks.iter().enumerate() {
            assert_eq!(subtask["type"].as_str(), Some("min"));
            for case in subtask["cases"].as_vec().unwrap() {
                let [input, output] = ["input", "output"]
                    .map(|key| &files[&format!("p/testdata/{}", case[key].as_str().unwrap())]);
                assert!(is_within(problem, group, &list(input)), "{case:?}");
                upruns(&format!("validate {problem}"))
                    .stdin(input.as_str())
                    .assert()
                    .success();
                let solved = upruns(&format!("solve {problem}"))
                    .stdin(input.as_str())
                    .output();
                assert!(solved.unwrap().stdout == output.as_bytes(), "{case:?}");
                cases += 1;
            }
        }
        // No file is unused, there are at most 100, and the time limits add up to at most 60 s.
        assert_eq!(files.len(), 3 + 2 * cases);
        assert!(2 * cases < 100 && cases <= 60);
    }
}

#[test]
fn max_n_reaches_the_statement_the_validator_and_the_tests() {
    let (files, table) = package("meow --format kattis --max-n 1234", "p");
    assert!(files["p/problem_statement/problem.en.tex"].contains(r"$1 \le N \le 1\,234$"));
    assert!(files["p/input_validators/limits/bounds.h"].contains("MAX_N = 1234;"));
    let inputs = files.iter().filter(|(name, _)| name.ends_with(".in"));
    assert_eq!(inputs.map(|(_, text)| list(text).len()).max(), Some(1234));
    let uncaught = table
        .lines()
        .find(|line| line.starts_with("rescans"))
        .unwrap();
    assert!(uncaught.ends_with("none: it needs a larger --max-n"));
}

#[test]
fn a_zip_holds_the_folder_and_is_the_same_every_time() {
    let arguments = "dictator --format kattis --max-n 300";
    assert!(package(arguments, "p.zip") == package(arguments, "p"));
    let bytes = || -> io::Result<_> {
        let folder = tempfile::tempdir()?;
        upruns(&format!("package {arguments} -o p.zip"))
            .current_dir(&folder)
            .assert()
            .success();
        let mut zip = zip::ZipArchive::new(File::open(folder.path().join("p.zip"))?)?;
        assert_eq!(
            zip.by_index(1)?.last_modified().map(|time| time.year()),
            Some(1980)
        );
        fs::read(folder.path().join("p.zip"))
    };
    assert!(bytes().unwrap() == bytes().unwrap());
}

#[test]
fn a_refusal_names_its_cause_and_changes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file.zip"), "mine").unwrap();
    fs::create_dir(folder.path().join("empty")).unwrap();
    for (ending, error) in [
        (
            "10 -o file.zip",
            "error: cannot write file.zip: it already exists\n",
        ),
        (
            "10 -o empty",
            "error: cannot write empty: it already exists\n",
        ),
        (
            "10 -o none/p",
            "error: cannot write none/p: there is no folder none\n",
        ),
        (
            "10 -o -",
            "error: a package needs a path; it cannot go to standard output\n",
        ),
        ("9 -o p", "error: [..]9 is not in 10..=1000000\n...\n"),
    ] {
        let run = upruns(&format!("package meow --format kattis --max-n {ending}"));
        run.current_dir(&folder)
            .assert()
            .code(2)
            .stdout_eq("")
            .stderr_eq(error);
        assert_eq!(
            in_folder(folder.path(), ""),
            Files::from([("/file.zip".into(), "mine".into())])
        );
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
    }
}

#[test]
fn a_name_that_kattis_tools_refuse_draws_a_note() {
    let folder = tempfile::tempdir().unwrap();
    let run = upruns("package meow --format kattis --max-n 10 -o My-Cats").current_dir(&folder);
    run.assert()
        .success()
        .stderr_eq("note: [..]a-z and 0-9 only[..]\n");
}
