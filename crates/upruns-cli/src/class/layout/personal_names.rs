//! Telling a name that may be a person's from one that only says what a file is.
//!
//! `7A/{a.py, b.py}` and `a/{main.py, old.py}` have the same shape. Only the names show that the
//! second is one student's work. So an unknown word counts as a person's, and can at worst cause a
//! question.

use crate::class::file_kinds;
use crate::forms::Form;
use std::collections::{BTreeMap, BTreeSet};
use upruns_core::judge::facts::Facts;

/// Words for a program, or for a part of a project. A plural counts too.
#[rustfmt::skip]
const WORDS_FOR_WORK: &[&str] = &[
    "answer", "app", "assignment", "backup", "bad", "better", "bin", "brute", "bruteforce", "c",
    "check", "checker", "code", "copy", "correct", "cpp", "debug", "draft", "example", "exercise",
    "fast", "final", "first", "fix", "fixed", "force", "gen", "generate", "generator", "good",
    "grader", "greedy", "handout", "helper", "homework", "hw", "init", "java", "lab", "latest",
    "lib", "main", "my", "naive", "new", "notebook", "old", "optimised", "optimized", "problem",
    "prog", "program", "project", "py", "python", "ref", "reference", "right", "run", "runner",
    "rust", "sample", "scratch", "second", "setup", "slow", "sol", "solution", "solve", "solver",
    "source", "src", "starter", "statement", "stress", "submission", "task", "temp", "template",
    "tester", "third", "tmp", "untitled", "util", "work", "wrong",
];

/// Words after which a number counts one person's tries. After any other, it may be a seat's.
const WORDS_FOR_TRIES: &[&str] = &["attempt", "part", "test", "try", "v", "ver", "version"];

pub struct PersonalNames {
    /// The words of the problem's name and title, after which students name their files.
    words_for_problem: Vec<String>,
}

impl PersonalNames {
    pub fn new(facts: &Facts) -> Self {
        PersonalNames {
            words_for_problem: words(&format!("{} {}", facts.name, facts.title)),
        }
    }

    /// Whether a file or folder may be named after a person.
    pub fn is_personal(&self, name: &str) -> bool {
        !self
            .personal_words(&words(without_extension(name)))
            .is_empty()
    }

    /// Whether the programs at these paths, within the folder `folder`, may be several people's:
    /// two of them part at names that could be two persons'.
    pub fn are_several(&self, folder: &str, paths: &[&[String]]) -> bool {
        let mut children: BTreeMap<&str, Vec<&[String]>> = BTreeMap::new();
        for (name, rest) in paths.iter().filter_map(|path| path.split_first()) {
            children.entry(name).or_default().push(rest);
        }
        let names = BTreeSet::from_iter(children.keys().map(|name| words(without_extension(name))));
        // `main2` is another version of `main`, if that is there too.
        let is_version = |name: &[String]| match name {
            [first @ .., last] => is_digit(last) && names.contains(first),
            [] => false,
        };
        let of_folder = words(folder);
        let mut persons = BTreeSet::new();
        for name in names.iter().filter(|name| !is_version(name)) {
            persons.insert(self.personal_words(&without(name, &of_folder)));
        }
        persons.remove(&Vec::new());
        persons.len() > 1 || children.values().any(|it| self.are_several(folder, it))
    }

    /// Those of a name's words that may tell a person.
    fn personal_words(&self, all: &[String]) -> Vec<String> {
        let mut personal = Vec::new();
        let mut follows_try = false;
        for word in all {
            let is_try = WORDS_FOR_TRIES.contains(&word.trim_end_matches('s'));
            let counts_tries = follows_try && word.len() <= 2 && word.parse::<u8>().is_ok();
            // One letter alone is an initial, even if it is also a language or means "version".
            let is_initial = all.len() == 1 && word.len() == 1;
            if is_initial || !(is_try || counts_tries || self.is_for_work(word)) {
                personal.push(word.clone());
            }
            follows_try = is_try;
        }
        personal
    }

    fn is_for_work(&self, word: &str) -> bool {
        let is_it = |other: &str| other.trim_end_matches('s') == word.trim_end_matches('s');
        WORDS_FOR_WORK.iter().copied().any(is_it)
            || self.words_for_problem.iter().any(|it| is_it(it))
    }
}

fn without_extension(name: &str) -> &str {
    let is_file = file_kinds::is_archive(name) || Form::of_name(name).is_some();
    if is_file {
        file_kinds::stem(name)
    } else {
        name
    }
}

/// The words of `name` without those of `part`, if it has them all in a row.
fn without(name: &[String], part: &[String]) -> Vec<String> {
    match (0..name.len()).find(|&start| name[start..].starts_with(part)) {
        Some(start) => [&name[..start], &name[start + part.len()..]].concat(),
        None => name.to_vec(),
    }
}

fn is_digit(word: &str) -> bool {
    matches!(word.as_bytes(), [b'0'..=b'9'])
}

/// A name's words and numbers in small letters: `my`, `cats`, `v` and `2` for `MyCats_v2`.
fn words(name: &str) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    let mut previous = ' ';
    for c in name.chars() {
        let goes_on = previous.is_alphanumeric()
            && previous.is_numeric() == c.is_numeric()
            && !(previous.is_lowercase() && c.is_uppercase());
        match words.last_mut() {
            _ if !c.is_alphanumeric() => {}
            Some(word) if goes_on => word.extend(c.to_lowercase()),
            _ => words.push(c.to_lowercase().collect()),
        }
        previous = c;
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;
    use upruns_core::problems;

    #[test]
    fn only_names_that_could_be_two_persons_are_several() {
        let meow = problems::ALL
            .into_iter()
            .find(|it| it.facts().name == "meow");
        let names = PersonalNames::new(meow.unwrap().facts());
        for (paths, are_several) in [
            ("main.py old/main.py tests/test_cats.py", false),
            ("MyCats_v2.py cats.py.txt meow.cpp", false),
            ("main.py main2.py main(3).py try_10.py", false),
            ("u7.py u7_final.py zigzag.py zigzag2.py", false),
            ("a.py b.py", true),
            ("c.py v.py", true),
            ("u.py b.py", true),
            ("main.py 1.py 2.py", true),
            ("a/main.py b/main.py", true),
            ("cats1.py cats2.py", true),
            ("main_01.py main_02.py", true),
            ("main.py new/a.py new/b.py", true),
            ("u7_甲.py u7_乙.py", true),
        ] {
            let split = |path: &str| Vec::from_iter(path.split('/').map(String::from));
            let owned = Vec::from_iter(paths.split(' ').map(split));
            let borrowed = Vec::from_iter(owned.iter().map(Vec::as_slice));
            assert_eq!(names.are_several("u7", &borrowed), are_several, "{paths}");
        }
    }
}
