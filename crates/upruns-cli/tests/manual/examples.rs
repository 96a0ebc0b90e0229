//! The `console` blocks, each page's in turn, in a shell at the root of a copy of the examples.
//!
//! A block reads as a terminal shows it. A line of `...` stands for any lines, and measured times
//! and sizes may differ.

use crate::{files, pages, root};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use tempfile::TempDir;

/// A shell in a scratch folder, with `upruns` on its path.
struct Terminal {
    _scratch: TempDir,
    folder: PathBuf,
}

impl Terminal {
    fn new() -> Self {
        let scratch = tempfile::tempdir().unwrap();
        for file in files() {
            let copy = scratch.path().join(file.strip_prefix(root()).unwrap());
            fs::create_dir_all(copy.parent().unwrap()).unwrap();
            fs::copy(file, copy).unwrap();
        }
        Terminal {
            folder: scratch.path().to_owned(),
            _scratch: scratch,
        }
    }

    /// What the command prints on both streams.
    fn enter(&mut self, command: &str) -> String {
        if let Some(folder) = command.strip_prefix("cd ") {
            self.folder.push(folder);
            return String::new();
        }
        let programs = Path::new(env!("CARGO_BIN_EXE_upruns")).parent().unwrap();
        let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
        let output = Command::new("sh")
            .args(["-c", &format!("exec 2>&1; {command}")])
            .envs([("PATH", &*path), ("COLUMNS", "80"), ("UPRUNS_CACHE", "off")])
            .current_dir(&self.folder)
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap()
    }
}

/// Each command in a page's `console` blocks, with the output that is shown below it.
pub fn examples(page: &str) -> Vec<(&str, String)> {
    let mut examples = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|&line| line != "```") {
            match line.strip_prefix("$ ") {
                Some(command) => examples.push((command, String::new())),
                None => examples.last_mut().unwrap().1 += &format!("{line}\n"),
            }
        }
    }
    examples
}

/// The text with each number that has a decimal point replaced by `#`.
fn without_measurements(text: &str) -> String {
    let mut plain = String::new();
    for word in text.split_inclusive([' ', '\n']) {
        let number = word.trim_end();
        if number.contains('.') && !number.ends_with('.') && number.parse::<f64>().is_ok() {
            plain += &word.replace(number, "#");
        } else {
            plain += word;
        }
    }
    plain
}

/// Whether the lines that were `printed` are those `shown`, where `...` stands for any lines.
fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown {
        [] => printed.is_empty(),
        ["...", rest @ ..] => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        [first, rest @ ..] => printed.first() == Some(first) && matches(rest, &printed[1..]),
    }
}

#[test]
#[ignore = "needs cc and python3"]
fn every_example_prints_what_the_manual_shows() {
    let mut count = 0;
    let mut differences = String::new();
    for (path, page) in pages() {
        let mut terminal = Terminal::new();
        for (command, shown) in examples(&page) {
            count += 1;
            let printed = terminal.enter(command);
            let texts = [&shown, &printed].map(|text| without_measurements(text));
            let [expected, actual] = texts.each_ref().map(|text| Vec::from_iter(text.lines()));
            if !matches(&expected, &actual) {
                differences += &format!("\n{}\n$ {command}\n{printed}", path.display());
            }
        }
    }
    assert!(count > 20, "only {count} examples were found");
    assert!(
        differences.is_empty(),
        "these print something else:\n{differences}"
    );
}
