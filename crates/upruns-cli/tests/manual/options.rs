//! Each verb's `--help` fits a screen, and agrees with that verb's page of the manual.

use crate::root;
use std::collections::BTreeSet;
use std::fs;
use std::process::Command;

/// The size of a small terminal window.
const COLUMNS: usize = 80;
const LINES: usize = 30;

const PAGES: [(&str, &str); 12] = [
    ("statement", "statement.md"),
    ("submission", "statement.md"),
    ("test", "testing.md"),
    ("hint", "hint.md"),
    ("explain", "explain.md"),
    ("grade", "grade.md"),
    ("package", "packages.md"),
    ("solve", "solve.md"),
    ("generate", "checking.md"),
    ("validate", "checking.md"),
    ("check", "checking.md"),
    ("completions", "command.md"),
];

fn help(verb: Option<&str>) -> String {
    let mut upruns = Command::new(env!("CARGO_BIN_EXE_upruns"));
    let output = upruns.args(verb).arg("--help").output().unwrap();
    String::from_utf8(output.stdout).unwrap()
}

/// The long options that a text names.
fn options(text: &str) -> BTreeSet<&str> {
    let words = text.split(|c: char| !c.is_ascii_lowercase() && c != '-');
    let options = words.filter(|word| word.starts_with("--") && !word.ends_with('-'));
    options.filter(|&option| option != "--help").collect()
}

#[test]
fn every_help_fits_a_screen() {
    let verbs = PAGES.iter().map(|&(verb, _)| Some(verb));
    for text in verbs.chain([None]).map(help) {
        assert!(text.lines().count() <= LINES, "{text}");
        assert!(
            text.lines().all(|it| it.chars().count() <= COLUMNS),
            "{text}"
        );
    }
}

#[test]
fn a_verbs_page_has_each_of_its_options() {
    for (verb, page) in PAGES {
        let page = fs::read_to_string(root().join("docs").join(page)).unwrap();
        let help = help(Some(verb));
        let missing = &options(&help) - &options(&page);
        assert!(missing.is_empty(), "{verb}: {missing:?}");
    }
}

#[test]
fn the_overview_lists_just_the_verbs_that_have_a_page() {
    let overview = help(None);
    let rows = overview.lines().filter_map(|line| line.strip_prefix("  "));
    let rows = rows.filter(|row| !row.starts_with(' '));
    let listed = BTreeSet::from_iter(rows.filter_map(|row| row.split(' ').next()));
    assert_eq!(listed, PAGES.map(|(verb, _)| verb).into());
}
