//! The real judges' tools are run by `.ci/packages`. These tests need only Rust. The tables at
//! the contests' sizes are in `docs/packages.md`, which the test of the manual runs.

mod formats;

use crate::upruns;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use yaml_rust2::{Yaml, YamlLoader};

type Files = BTreeMap<String, String>;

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
fn the_time_limit_reaches_every_format_that_has_one() {
    for (format, file, text) in [
        (
            "kattis-2025",
            "p/problem.yaml",
            "  time_limit: 1.25\n  time_resolution: 0.001\n",
        ),
        ("hydro", "p/testdata/config.yaml", "\ntime: 1250ms\n"),
        ("hydro", "p/problem.md", "1.25 s"),
        ("domjudge", "domjudge-problem.ini", "timelimit = 1.25\n"),
        ("domjudge", "problem.html", "1.25 s"),
        ("luogu", "config.yml", "  timeLimit: 1250\n"),
    ] {
        let arguments = format!("meow --format {format} --max-n 10 --time-limit 1.2501");
        assert!(
            package(&arguments, "p.zip").0[file].contains(text),
            "{file}"
        );
    }
}

#[cfg(unix)]
#[test]
fn a_kattis_folder_shares_a_test_by_a_relative_link() {
    let folder = tempfile::tempdir().unwrap();
    let run = upruns("package meow --format kattis --max-n 10 -o p").current_dir(&folder);
    run.assert().success();
    let link = fs::read_link(folder.path().join("p/data/secret/group4/01-rising-1.in"));
    let original = Path::new("../../../data/secret/group1/01-rising-1.in");
    assert_eq!(link.unwrap(), original);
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
            "error: file.zip already exists, [..]\nhint: [..]--force[..]\n",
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
fn what_the_user_must_still_do_draws_a_note() {
    let more_time = "note: the table's slow mistakes are stopped at 1 s; [..]\n";
    let hydro = |cancelled: &str, total: u32| {
        format!("{more_time}note: [..]cancels {cancelled}[..]total_time_limit to {total} or more\n")
    };
    for (arguments, notes) in [
        ("kattis -o cats", String::new()),
        (
            "kattis -o My-Cats",
            "note: [..]a-z and 0-9 only[..]\n".into(),
        ),
        ("plain -o My-Cats", String::new()),
        (
            "kattis -o p --time-limit 1",
            "note: [..]no place for --time-limit[..]\n".into(),
        ),
        ("domjudge -o p", "note: [..]pass or fail[..]\n".into()),
        ("dmoj -o p", "note: [..]set 1 s and 262144 KB[..]\n".into()),
        ("luogu -o p", "note: [..]scored by its minimum\n".into()),
        ("hydro -o p", "note: [..]name ends in .zip[..]\n".into()),
        ("hydro -o p.zip --time-limit 1", String::new()),
        (
            "hydro -o p.zip --time-limit 1.01",
            hydro("Java and Kotlin", 61),
        ),
        (
            "hydro -o p.zip --time-limit 2",
            hydro("Java and Kotlin", 120),
        ),
        (
            "hydro -o p.zip --time-limit 3",
            hydro("every submission", 180),
        ),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let run = upruns(&format!("package meow --max-n 2500 --format {arguments}"));
        run.current_dir(&folder).assert().success().stderr_eq(notes);
    }
}
