//! Starter files: what the coach has handed out is nobody's work.
//!
//! A download cannot show whether a program that several students have was handed out or passed
//! around. Unless the coach says, such a program is judged, but can only put a score in doubt.

use super::download::{Download, Links};
use super::hand_in::{Candidate, HandIn};
use super::listing::listed;
use super::work::CodeFile;
use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;
use upruns_core::syntax::Fingerprint;

/// Words in a path that point to the coach. `starter` and `template` do not: students fill those in.
const WORDS_FOR_GIVEN: [&str; 7] = [
    "example",
    "handout",
    "instructor",
    "provided",
    "reference",
    "teacher",
    "tests/",
];

/// Takes out the programs that consist of nothing but the files at `paths`.
pub fn remove_given(hand_ins: &mut [HandIn], paths: &[PathBuf]) -> Result<()> {
    let entries = Download::list(paths, Links::Followed)?.entries;
    let code = entries.iter().filter_map(|entry| entry.code());
    let given: BTreeSet<Fingerprint> = code.map(|code| code.fingerprint()).collect();
    ensure!(
        paths.is_empty() || !given.is_empty(),
        "--starter names no source file"
    );
    for hand_in in hand_ins.iter_mut().filter(|it| !it.candidates.is_empty()) {
        let is_own = |it: &Candidate| !it.fingerprints.iter().all(|file| given.contains(file));
        hand_in.candidates.retain(is_own);
        hand_in.why_none = "there is no program but what was handed out".into();
    }
    Ok(())
}

/// Those who have one program under one name, letter for letter.
#[derive(Default)]
struct Holders {
    all: BTreeSet<usize>,
    /// Those who have another program too.
    beside_another: BTreeSet<usize>,
    /// Whether anyone has it in a subfolder below another program, as in `tests`.
    is_below_another: bool,
    /// Whether anyone has it at a path that says that it was given.
    is_named_as_given: bool,
}

impl Holders {
    /// The only program of those who share it is their solution, whoever wrote it, unless its name
    /// says otherwise.
    fn suggest_starter(&self) -> bool {
        match self.beside_another.len() {
            0 => self.is_named_as_given && self.all.len() > 1,
            1 => self.is_named_as_given || self.all.len() > 1 && self.is_below_another,
            _ => true,
        }
    }
}

/// Marks the programs that may have been handed out, and gives a note on them if there are any.
pub fn mark_possible(hand_ins: &mut [HandIn]) -> Option<String> {
    let mut programs: BTreeMap<_, Holders> = BTreeMap::new();
    for (index, hand_in) in hand_ins.iter().enumerate() {
        let standalone = hand_in.work.standalone();
        for candidate in &hand_in.candidates {
            let file = hand_in.main_file(candidate);
            let holders = programs.entry((identity(hand_in, candidate), content(file)));
            let holders = holders.or_default();
            holders.all.insert(index);
            let path = file.given_path().to_lowercase();
            holders.is_named_as_given |= WORDS_FOR_GIVEN.iter().any(|it| path.contains(it));
            for other in &standalone {
                let is_another =
                    other.given_names != file.given_names && other.code.bytes != file.code.bytes;
                if is_another {
                    holders.beside_another.insert(index);
                    holders.is_below_another |= other.given_names.len() < file.given_names.len();
                }
            }
        }
    }
    programs.retain(|_, holders| holders.suggest_starter());
    // Without the content, so that it is still known with a comment added.
    let possible = BTreeSet::from_iter(programs.into_keys().map(|(identity, _)| identity));

    for hand_in in hand_ins {
        for index in 0..hand_in.candidates.len() {
            let identity = identity(hand_in, &hand_in.candidates[index]);
            hand_in.candidates[index].may_be_starter = possible.contains(&identity);
        }
    }
    let names = Vec::from_iter(BTreeSet::from_iter(possible.iter().map(|(name, _)| name)));
    (!names.is_empty()).then(|| {
        format!(
            "{} may have been handed out. A score that rests on such a file is left empty: \
             name what you handed out with --starter PATH, or pass --no-starter",
            listed(&names)
        )
    })
}

/// A file's bytes without carriage returns, which Git adds on Windows.
fn content(file: &CodeFile) -> Vec<u8> {
    let bytes = file.code.bytes.iter().copied();
    bytes.filter(|&byte| byte != b'\r').collect()
}

/// What two students' programs must share to be one: the main file's name, and all the code.
fn identity(hand_in: &HandIn, candidate: &Candidate) -> (String, Vec<Fingerprint>) {
    let name = hand_in.main_file(candidate).name.clone();
    (name, candidate.fingerprints.clone())
}
